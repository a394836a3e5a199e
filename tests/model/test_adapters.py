import json
import logging
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime

import pytest

from rightsdesk import config
from rightsdesk.desk.arms import run_arm
from rightsdesk.llm import records
from rightsdesk.llm.replies import ClauseReading, Opinion, schema_of
from rightsdesk.llm.usage import Usage
from rightsdesk.rights.errors import InputError
from tests.model.stand_in import HANG_UP, OPINION, Reply, completion, error, message

KEY = "sk-very-secret-key"


@pytest.fixture
def ask(desk, case, server):
    def with_script(*script):
        server.script = list(script)
        return run_arm(desk, case, "model")

    return with_script


@pytest.fixture
def anthropic(monkeypatch):
    monkeypatch.setenv("PROVIDER", "anthropic")


def test_an_openai_request_and_its_reply(ask, server):
    details = {"prompt_tokens_details": {"cached_tokens": 800}, "completion_tokens_details": {"reasoning_tokens": 40}}
    outcome = ask(completion(usage={"prompt_tokens": 900, "completion_tokens": 60, **details}))
    (call,) = server.calls
    assert (call.path, call.headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (call.body["store"], call.body["temperature"], call.body["max_tokens"]) == (False, 0, 32_000)
    assert call.body["response_format"]["json_schema"]["strict"] is True
    assert "R-8 Holdbacks" in call.body["messages"][0]["content"]
    assert outcome.to_json().items() >= (OPINION | {"status": "conflict", "model": "stand-in"}).items()
    assert outcome.usage == Usage(1, 900, 800, 60, 40)


def test_an_anthropic_request_and_its_reply(ask, server, anthropic):
    usage = {"input_tokens": 100, "cache_creation_input_tokens": 20, "cache_read_input_tokens": 700}
    outcome = ask(message(usage=usage | {"output_tokens": 60, "output_tokens_details": {"thinking_tokens": 5}}))
    (call,) = server.calls
    assert (call.path, call.headers["anthropic-version"]) == ("/v1/messages", "2026-10-21")
    assert call.body.keys() == {"model", "max_tokens", "system", "messages", "output_config"}
    assert call.body["system"][0]["cache_control"] == {"type": "ephemeral"}
    schema = json.dumps(call.body["output_config"]["format"]["schema"])
    assert not any(word in schema for word in ("oneOf", "$ref", "minimum", "maxLength"))
    assert (outcome.fields["blocked_days"], outcome.usage) == (46, Usage(1, 820, 700, 60, 5))


@pytest.mark.parametrize("shape", [Opinion, ClauseReading])
def test_schemas_are_strict(shape):
    def check(node):
        assert node["additionalProperties"] is False and node["required"] == list(node["properties"])
        for part in node["properties"].values():
            if part.get("items", {}).get("type") == "object":
                check(part["items"])

    check(schema_of(shape))


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (completion(finish="length"), "cut off"),
        (completion(finish="content_filter"), "refused"),
        (completion(refusal="No."), "refused"),
        (completion(finish="tool_calls"), "form"),
        (completion(None), "form"),
        (completion("It is a conflict."), "form"),
        (completion(json.dumps(OPINION)[:-9]), "form"),
        (completion(OPINION | {"verdict": "FINE"}), "form"),
        (completion(OPINION | {"blocked_days": -1}), "form"),
        (completion(OPINION | {"blocked_days": "46"}), "form"),
        (completion({"verdict": "PERMITTED_DISJOINT"}), "form"),
        (completion(usage={"prompt_tokens": 0}, content=[]), "form"),
        (Reply({"choices": []}), "form"),
        (Reply([]), "form"),
        (Reply(b"<html>Sign in</html>"), "form"),
        (error(400, "The prompt is too long"), "400: The prompt is too long"),
    ],
)
def test_a_bad_reply_is_no_answer_and_is_not_retried(ask, server, reply, reason):
    outcome = ask(reply)
    assert (outcome.status, outcome.fields, outcome.to_json()["verdict"]) == ("no_answer", None, None)
    assert reason in outcome.no_answer and len(server.calls) == 1


@pytest.mark.parametrize(
    "stop", ["max_tokens", "refusal", "model_context_window_exceeded", "schema_enforcement_failed"]
)
def test_anthropic_stopping_early_is_no_answer_but_still_costs(ask, anthropic, stop):
    outcome = ask(message(stop=stop))
    assert (outcome.status, outcome.usage.output_tokens) == ("no_answer", 6)


def test_a_prompt_that_the_server_cut_down_is_no_answer(desk, case, server):
    long = replace(case, notes="word " * 4000)
    server.script = [completion(usage={"prompt_tokens": 4096, "completion_tokens": 60})]
    assert "only 4,096 tokens" in run_arm(desk, long, "model").no_answer


def test_tokens_that_are_not_reported_are_not_zero(ask):
    assert ask(Reply({"choices": completion().body["choices"]})).usage == Usage(1, None, None, None, None)


@pytest.mark.parametrize("failure", [*map(error, (408, 409, 429, 500, 503, 529)), HANG_UP])
def test_a_passing_failure_is_retried_four_times(ask, server, waits, failure):
    assert ask(*[failure] * 4, completion()).status == "conflict"
    assert waits == sorted(waits) and len(waits) == 4
    assert ask(failure).status == "no_answer"
    assert len(server.calls) == 10


def test_the_server_says_how_long_to_wait(ask, waits):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=50), usegmt=True)
    failures = [error(429, retry_after_ms="250", retry_after="9"), error(429, retry_after="7")]
    ask(*failures, error(429, retry_after="nan"), error(429, retry_after=soon), completion())
    assert waits[:2] == [0.25, 7] and 0 < waits[2] <= 2 and 4 < waits[3] <= 50
    assert ask(error(429, retry_after="3600"), completion()).status == "no_answer"


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        (error(429, kind="insufficient_quota"), "credit"),
        (error(429, kind="billing_not_active"), "credit"),
        (error(429, "enforced_spend_limit_reached"), "limit"),
        (error(401), "API_KEY"),
        (error(404), "MODEL"),
        (error(307, location="/elsewhere"), "BASE_URL"),
    ],
)
def test_what_only_a_person_can_mend_stops_at_once(ask, server, failure, advice):
    with pytest.raises(InputError, match=advice):
        ask(failure)
    assert len(server.calls) == 1


def test_a_slow_server_times_out(ask, monkeypatch):
    monkeypatch.setenv("MODEL_TIMEOUT", "1")
    monkeypatch.setattr("rightsdesk.llm.retries.MOST_RETRIES", 0)
    release = threading.Event()
    outcome = ask(lambda _: release.wait(30) and HANG_UP)
    release.set()
    assert "MODEL_TIMEOUT" in outcome.no_answer


def test_a_server_that_is_not_running(ask, monkeypatch):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setenv("BASE_URL", f"http://127.0.0.1:{reserved.getsockname()[1]}")
        assert "could not be reached" in ask(completion()).no_answer


def test_a_reasoning_model_is_asked_its_own_way_from_then_on(ask, server):
    def fussy(call):
        if "max_tokens" in call.body:
            return error(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
        return error(400, "'temperature' does not support 0") if "temperature" in call.body else completion()

    assert [ask(fussy).status, ask(fussy).status] == ["conflict"] * 2
    assert len(server.calls) == 4 and server.calls[-1].body["max_completion_tokens"] == 32_000


def test_llama_cpp_gets_its_own_schema_form_and_extra_fields(ask, server, monkeypatch):
    monkeypatch.setenv("MODEL_EXTRA", '{"repeat_penalty": 1.0, "store": null}')
    monkeypatch.setenv("MODEL_MAX_TOKENS", "400")
    assert ask(error(500, "Input should be 'text' or 'json_object'"), completion()).status == "conflict"
    body = server.calls[-1].body
    assert body["response_format"] == {"type": "json_object", "schema": schema_of(Opinion)}
    assert (body["repeat_penalty"], body["max_tokens"], "store" in body) == (1.0, 400, False)


def test_the_key_is_in_no_outcome_error_log_or_file(ask, home, caplog):
    caplog.set_level(logging.DEBUG)
    echoes = [error(400, f"Bad key {KEY}"), error(500, KEY), completion(OPINION | {"rationale": KEY})]
    seen = [repr(ask(echo)) for echo in echoes]
    with pytest.raises(InputError) as refused:
        ask(error(401, f"Incorrect key {KEY}"))
    files = [path.read_bytes().decode("latin-1") for path in home.iterdir()]
    assert KEY not in " ".join([*seen, str(refused.value), caplog.text, *files])


def test_calls_at_once_are_bounded(desk, case, server, monkeypatch):
    monkeypatch.setenv("MODEL_CONCURRENCY", "2")
    pair, room, crowded = threading.Barrier(2, timeout=30), threading.Semaphore(2), []

    def in_pairs(_):
        crowded.append(not room.acquire(blocking=False))
        pair.wait()
        threading.Event().wait(0.05)
        room.release()
        return completion()

    run_arm(desk, case, "model")
    server.script = [in_pairs]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: run_arm(desk, case, "model"), range(6)))
    assert crowded == [False] * 6


def test_the_cap_counts_retries_and_lifts_the_next_day(ask, server, monkeypatch):
    monkeypatch.setenv("DAILY_CALL_CAP", "3")
    with pytest.raises(InputError, match="cap of 3"):
        ask(error(500))
    assert len(server.calls) == 3
    monkeypatch.setattr(config, "today", lambda: date.today() + timedelta(days=1))
    assert ask(completion()).status == "conflict"


def test_the_cap_holds_across_processes():
    script = """
from rightsdesk.llm import records
try:
    while True:
        records.spend_call(40)
        print("x", end="")
except records.ModelUnavailable:
    pass
"""
    racers = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=config.ROOT) for _ in "abc"]
    assert sum(len(racer.communicate()[0]) for racer in racers) == records.calls_today() == 40
