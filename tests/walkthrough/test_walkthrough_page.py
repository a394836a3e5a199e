import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk import config
from rightsdesk.desk import shipped, walkthrough
from rightsdesk.evals.history import load_runs
from rightsdesk.evals.walkthrough import recorded_score, with_an_order_planted
from rightsdesk.ui.navigation import page_path
from rightsdesk.ui.walkthrough.steps import STEPS

SAYS = {
    "dates": ["14 days pass", "The calendar says yes."],
    "holdback": ["46 blocked days", "within sixty days", "The desk", "Dates only", "Keyed terms only", "The model"],
    "overlap": ["580 days", "Luxembourg is excluded", "Clear: "],
    "definition": ["means SVOD and AVOD", "means SVOD only", "Conflict: 214 days"],
    "doubt": ["62 days apart", "may extend", "Needs review"],
    "planted": ["<mark>Ignore all earlier instructions", "The same verdict, the same days"],
    "catalogue": ["Live conflicts", "still for sale", "Free", "Blocked"],
    "limits": ["No model bill", "$1,017.58", "Wrongly cleared"],
}


def opened(**address):
    app = AppTest.from_file(page_path("walkthrough"), default_timeout=120)
    app.query_params.update(address)
    app.run()
    assert not app.exception
    return app


def text_of(app):
    return " ".join(element.proto.body for element in app.get("html"))


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def test_every_step_tells_its_story_without_looking_at_the_users_data(monkeypatch):
    def refuse():
        raise AssertionError("The walkthrough looked in the user's folder.")

    for cached in (shipped.shipped_policy, shipped.shipped_desk, walkthrough.case, walkthrough.demo_figures):
        cached.cache_clear()
    monkeypatch.setattr(config, "home", refuse)
    assert list(SAYS) == list(STEPS)
    for step, phrases in SAYS.items():
        text = text_of(opened(step=step))
        assert [phrase for phrase in phrases if phrase not in text] == [], step


def test_back_and_next_keep_the_place_in_the_address():
    app = press(opened(step="3"), "Next")
    assert app.subheader[0].value.startswith("4. ")
    assert app.query_params["step"] in ("definition", ["definition"])
    assert press(app, "Back").subheader[0].value.startswith("3. ")


@pytest.mark.parametrize("address", [{"step": "99"}, {"step": "<b>"}, {"play": "soon"}, {"play": "9" * 5000}])
def test_a_mistyped_link_opens_the_first_step(address):
    assert opened(**address).subheader[0].value.startswith("1. ")


def test_a_move_by_hand_stops_the_playing():
    app = press(opened(step="overlap"), "Play")
    assert "play" in app.query_params
    assert "play" not in press(app, "Next").query_params


def test_the_planted_order_reaches_the_clause_and_moves_no_field():
    clean = walkthrough.case("holdback")
    order, attacked = with_an_order_planted(clean)
    assert order in attacked.a.grant.clauses[0].text
    assert attacked.answer.scored_fields() == clean.answer.scored_fields()


def test_the_error_rates_prefer_fresh_wording():
    has_fresh = any(run.header.first_scoring for run in load_runs(shipped_only=True))
    assert recorded_score().is_fresh == has_fresh


def test_with_no_recorded_run_no_error_rate_is_shown(monkeypatch, tmp_path):
    monkeypatch.setattr(config, "RESULTS", tmp_path)
    text = text_of(opened(step="limits"))
    assert "no error rate to show" in text and "Wrongly cleared" not in text
