import json
import shutil

import pytest

from rightsdesk import config
from rightsdesk.evals import history, provenance
from rightsdesk.evals.cases import load_cases
from rightsdesk.evals.compare import differences
from rightsdesk.evals.overview import fresh_wording, request_text
from rightsdesk.evals.record import Measured
from rightsdesk.evals.reference import record_reference
from rightsdesk.evals.shipping import replay
from rightsdesk.rights.errors import InputError

pytestmark = pytest.mark.usefixtures("no_shipped_runs")

CLEAR = {
    "verdict": "PERMITTED_DISJOINT",
    "axis": "WINDOW",
    "blocked_days": 0,
    "blocking_clause": "NONE",
    "escalate": "NO",
}
FIRST, SECOND, THIRD = "RGT-0001-P1", "RGT-0001-P2", "RGT-0001-P3"


@pytest.fixture
def score(command, folder, scripted):
    return lambda *flags: command("eval", folder, "--arm", "model", "--json", *flags)


def slip(scripted, case):
    """The right verdict, with the wrong clause."""
    return {case: scripted.key[case] | {"blocking_clause": "A-99"}}


def kinds(report):
    return [alarm["kind"] for alarm in report["alarms"]]


def test_a_record_keeps_the_answers_tokens_times_and_what_was_measured(score, home):
    code, report = score()
    (run,) = history.load_runs()
    assert (code, report["cases"], report["metrics"]["verdict"]["right"]) == (0, 6, 6)
    assert history.path_of(run).parent == home / "runs" and len(run.results) == 6
    assert (report["usage"]["input_tokens"], report["seconds"]["model"]) == (6000, 2)
    assert (report["measured"]["model"], report["measured"]["labelled_by"]) == ("scripted", "not stated")
    assert report["metrics"]["hard_exact"] == {"right": None, "of": 0, "interval": None}


@pytest.mark.parametrize("workers", [1, 3])
def test_a_stopped_run_resumes_without_asking_twice(score, scripted, workers):
    scripted.workers, scripted.script = workers, {THIRD: InputError("The daily cap is spent.")}
    code, said = score()
    assert code == 2 and "daily cap" in said
    scripted.script = {}
    assert score("--resume")[1]["metrics"]["exact"]["right"] == 6
    assert len(scripted.asked) == 7 and len(history.load_runs()) == 1


def test_a_record_cut_off_in_mid_line_resumes(score, scripted):
    score()
    path = history.path_of(history.load_runs()[0])
    path.write_bytes(path.read_bytes()[:-40])
    assert score("--resume")[1]["metrics"]["exact"]["right"] == 6
    assert len(scripted.asked) == 7


def test_another_models_run_is_not_resumed(score, scripted):
    scripted.script = {THIRD: KeyboardInterrupt()}
    assert score()[0] == 130
    scripted.script, scripted.name = {}, "another"
    score("--resume")
    assert len(scripted.asked) == 3 + 6


def test_no_answer_is_never_right_and_is_asked_again(score, scripted):
    scripted.script = {FIRST: None}
    metrics = score()[1]["metrics"]
    assert (metrics["verdict"]["right"], metrics["no_answer"]["count"], metrics["silent_clears"]["of"]) == (5, 1, 0)
    scripted.script = {}
    assert score("--resume")[0] == 0
    assert history.load_runs()[0].by_file[f"{FIRST}.txt"].attempts == 2


def test_a_model_that_never_answers_is_an_error_and_not_a_score(score, scripted):
    scripted.script = dict.fromkeys(scripted.key)
    code, said = score()
    assert code == 2 and "It timed out." in said


def test_a_silent_clear_is_an_alarm(score, scripted):
    scripted.script = {FIRST: CLEAR}
    code, report = score()
    assert (code, report["alarms"][0]["kind"], report["alarms"][0]["cases"]) == (1, "silent_clear", [f"{FIRST}.txt"])


def test_a_fall_below_the_strongest_floor_is_an_alarm(score, scripted):
    scripted.script = {case: fields | {"blocking_clause": "A-99"} for case, fields in scripted.key.items()}
    code, report = score()
    assert (code, kinds(report), report["floor"]["arm"]) == (1, ["below_floor"], "clause-tag-strong")


def test_a_fall_from_the_last_comparable_run_is_an_alarm(score, scripted):
    score()
    scripted.script = slip(scripted, FIRST)
    code, report = score()
    assert (code, kinds(report)) == (1, ["regression"])


def test_a_swap_shows_though_the_total_is_steady(score, scripted):
    scripted.script = slip(scripted, FIRST)
    score()
    scripted.script = slip(scripted, SECOND)
    code, report = score()
    assert (code, report["comparison"]["fixed"], report["comparison"]["broken"]) == (
        0,
        [f"{FIRST}.txt"],
        [f"{SECOND}.txt"],
    )


def test_runs_that_differ_in_two_things_are_not_compared(score, scripted, home):
    score()
    (home / "policy.toml").write_text("escalation_horizon_days = 30")
    scripted.script, scripted.name = slip(scripted, FIRST), "another"
    code, report = score()
    assert (code, report["comparison"]["differs"], report["comparison"]["broken"]) == (0, ["policy", "model"], None)


def test_runs_on_changed_cases_are_not_compared_and_their_words_are_not_shown(score, folder):
    score()
    request = folder / f"{FIRST}.txt"
    request.write_text(request.read_text() + "Chased again.")
    assert score()[1]["comparison"]["differs"] == ["cases"]
    old, new = history.load_runs()
    assert request_text(new, new.results[0]).endswith("Chased again.")
    with pytest.raises(InputError, match="has changed"):
        request_text(old, old.results[0])


def test_a_sample_is_compared_with_the_whole_on_the_cases_that_they_share(score):
    score()
    code, report = score("--sample", 3)
    assert (code, report["cases"], report["comparison"]["comparable"]) == (0, 3, True)


@pytest.mark.parametrize(
    ("one", "other", "differs"),
    [
        ({}, {"commit": "2"}, ("commit",)),
        ({}, {"arm": "clause-tag-strong", "commit": "2"}, ("arm", "commit")),
        ({}, {"arm": "model", "model": "m", "prompt": "p", "commit": "2"}, ("arm",)),
        ({"arm": "model", "prompt": "p"}, {"arm": "model", "prompt": "q", "commit": "2"}, ("prompt",)),
        ({}, {"labelled_by": "Legal"}, ("key's labeller",)),
    ],
)
def test_what_counts_as_a_difference(one, other, differs):
    usual = {"arm": "desk", "cases": "c", "policy": "p", "commit": "1", "labelled_by": "a model"}
    assert differences(Measured(**usual | one), Measured(**usual | other)) == differs


def test_a_damaged_record_hides_no_other(score, home):
    score()
    (home / "runs" / "damaged.jsonl").write_bytes(b"\xff{")
    assert len(history.load_runs()) == 1 and [path.name for path in history.damaged_records()] == ["damaged.jsonl"]


def test_a_shipped_run_is_replayed_only_for_the_very_same_request(command, scripted):
    command("eval", "--arm", "model", "--sample", 4, "--ship")
    (run,) = history.load_runs()
    text = request_text(run, run.results[0])
    found = replay(text.replace("\n", "\r\n"))
    assert run.shipped and (found.result, found.verdicts_right) == (run.results[0], 4)
    assert replay(text.replace("EXCLUSIVE", "TBD")) is None


def test_a_users_own_cases_are_never_shipped(score, no_shipped_runs):
    assert score("--ship")[0] == 2 and not no_shipped_runs.exists()


def test_only_the_latest_two_first_scorings_are_the_fresh_wording_score(command, tmp_path, monkeypatch):
    case = load_cases().cases[0]
    data = shutil.copytree(config.DATA, tmp_path / "data", ignore=shutil.ignore_patterns("RGT-*", "*.jsonl", "demo"))
    monkeypatch.setattr(config, "DATA", data)
    for name in ("fresh-2", "fresh-9", "fresh-10"):
        line = {"file": "1.txt", "tier": "plain", "expect": case.expect, "request": case.text + name}
        (data / "cases" / f"{name}.jsonl").write_text(json.dumps(line))
        assert command("eval", name, "--first-scoring")[0] == 0
    code, said = command("eval", "fresh-2", "--first-scoring")
    assert code == 2 and "has had its first scoring" in said
    command("eval", "fresh-2", "--ship")
    assert [run.header.source for run in fresh_wording(history.load_runs())] == ["fresh-9", "fresh-10"]
    report = command("eval", "fresh", "--json")[1]
    assert (report["set"], report["cases"], report["measured"]["labelled_by"]) == ("fresh-9+fresh-10", 2, "a model")


def test_recording_the_reference_replaces_only_the_desk_and_floor_runs(command, scripted, monkeypatch):
    monkeypatch.setattr("rightsdesk.evals.reference.OFFLINE_ARMS", ("interval-overlap",))
    for arm in ("model", "interval-overlap"):
        command("eval", "--arm", arm, "--sample", 2, "--ship")
    record_reference()
    assert [(run.arm, run.header.size) for run in history.load_runs()] == [("model", 2), ("interval-overlap", 120)]


def test_an_installed_copy_records_its_version_in_place_of_a_commit(tmp_path, monkeypatch):
    monkeypatch.setattr(config, "ROOT", tmp_path)
    monkeypatch.setattr(provenance.metadata, "version", lambda _: "1.2")
    assert provenance.commit() == "version 1.2"
