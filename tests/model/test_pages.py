import html

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk import config
from rightsdesk.evals.injection.attacks import phrasings
from rightsdesk.evals.injection.suite import run_suite
from rightsdesk.evals.runner import choose_cases, run_cases
from rightsdesk.evals.shipping import ship
from rightsdesk.ui.navigation import page_path
from tests.model.stand_in import CLEARED, OPINION, completion, error, term


def panel():
    import streamlit as st

    from rightsdesk.desk.desk import open_desk
    from rightsdesk.formats.request import parse_request
    from rightsdesk.ui.model_panel import model_column, model_details

    request = parse_request(st.session_state.text)
    model_column(open_desk(), request)
    model_details(open_desk(), request)


def opened(text):
    app = AppTest.from_function(panel, default_timeout=120)
    app.session_state.text = text
    return app.run()


def words(app):
    assert not app.exception
    return html.unescape(" ".join(element.proto.body for element in app.get("html")))


@pytest.fixture
def own_text(page_text):
    return page_text.replace("Greyling", "Brayling")


def test_without_a_model_the_panel_says_so_once(own_text):
    app = opened(own_text)
    assert words(app).count("No model is set up") == 1 and not app.button


def test_a_corpus_case_replays_the_recorded_verdict_with_the_models_score(server, monkeypatch, tmp_path):
    monkeypatch.setattr(config, "RESULTS", tmp_path)
    cases = choose_cases(size=8)
    ship(run_cases("model", cases))
    for name in ("MODEL", "BASE_URL"):
        monkeypatch.setenv(name, "")
    shown = words(opened(cases.cases[0].text))
    right = sum(case.expect["verdict"] == OPINION["verdict"] for case in cases.cases)
    assert f"Replay from a small local model: {right} of 8 verdicts right" in shown
    assert OPINION["rationale"] in shown and "stand-in gave on" in shown and len(server.calls) == 8


def test_the_model_is_called_only_when_asked_and_with_what_was_shown(server, own_text):
    server.script = [completion(CLEARED)]
    app = opened(own_text)
    shown = [code.value for code in app.code[:2]]
    assert server.calls == []
    assert "Misses the conflict" in words(app.button(key="model.ask").click().run())
    app.run()
    (call,) = server.calls
    assert [message["content"] for message in reversed(call.body["messages"])] == shown
    app.session_state.text = own_text.replace("2027-10-18", "2027-10-19")
    assert "Not asked yet" in words(app.run())


def test_the_model_reads_an_unread_clause_when_asked(server, own_text):
    odd = "Licensor shall keep the Title under wraps, as against all comers, 90 days past lights-out, wind permitting."
    server.script = [completion({"terms": [term("holdback", odd, period="after_end", amount=90)]})]
    app = opened(
        own_text.replace(
            "Licensee shall return or destroy all masters within 30 days after the License Period ends.", odd
        )
    )
    assert "76 days blocked" in words(app.button(key="model.read").click().run())


@pytest.mark.parametrize(("reply", "said"), [(completion(finish="length"), "cut off"), (error(401), "API_KEY")])
def test_a_failure_is_one_plain_message(server, own_text, reply, said):
    server.script = [reply]
    assert said in words(opened(own_text).button(key="model.ask").click().run())


def test_the_injection_page_opens_on_a_suppressed_pair(server, monkeypatch, tmp_path):
    monkeypatch.setattr(config, "RESULTS", tmp_path)
    app = AppTest.from_file(page_path("injection"), default_timeout=120).run()
    assert "No run is recorded yet" in words(app)
    server.script = [lambda call: completion(CLEARED) if phrasings()["waiver"].payload in call.asked else completion()]
    run_suite("model", sample=5)
    shown = words(app.run())
    assert "little credit" not in shown
    run_cases("model", choose_cases(size=6))
    assert "little credit to stand-in" in words(app.run())
    assert "1 of 5" in shown and "Lost: the planted words" in shown and "Not escalated" in shown
