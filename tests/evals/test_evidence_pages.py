from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.evals import history
from rightsdesk.evals.shipping import ship
from rightsdesk.ui.navigation import page_path

VIEWS = ("Side by side", "By kind of case", "Confusion matrix", "Runs over time", "Compare two runs")


def opened(name, **state):
    page = AppTest.from_file(page_path(name), default_timeout=60)
    for key, value in state.items():
        page.session_state[f"evals.{key}"] = value
    return page.run()


def words(page):
    assert not page.exception
    return " ".join(element.proto.body for element in page.get("html"))


def test_with_no_runs_the_history_page_shows_dashes_and_can_make_some(no_shipped_runs, monkeypatch):
    monkeypatch.setattr("rightsdesk.ui.evals.choosing.OFFLINE_ARMS", ("interval-overlap",))
    page = opened("eval_history")
    assert "no recorded run yet" in words(page) and "None has been scored yet" in words(page)
    assert "0 of" not in words(page)
    assert "48 of 120" in words(page.button[0].click().run())


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_draws_a_users_runs_with_a_failed_call_and_an_alarm(view, command, folder, scripted):
    key = folder / "expected.jsonl"
    key.write_text(
        key.read_text()
        .replace("PERMITTED_NON_EXCLUSIVE", "CONFLICT_HOLDBACK")
        .replace("PERMITTED_DISJOINT", "CONFLICT_HOLDBACK")
    )
    scripted.script, scripted.name = {"RGT-0001-P1": None}, "<b>x</b>"
    for arm in ("model", "desk", "desk"):
        command("eval", folder, "--arm", arm)
    page = opened("eval_history", source=str(folder.resolve()), view=view)
    assert "came back clear" in words(page) and "<b>x</b>" not in words(page)
    shows = {"Side by side": "&lt;b&gt;x", "Confusion matrix": "Click a count", "Compare two runs": "A repeat."}
    assert shows[view] in words(page) if view in shows else len(page.dataframe[0].value) >= 2


def test_a_first_scoring_becomes_the_fresh_wording_score(command, folder, no_shipped_runs):
    command("eval", folder, "--arm", "clause-tag-strong")
    (run,) = history.load_runs()
    assert "None has been scored yet" in words(opened("eval_history"))
    ship(replace(run, header=run.header.model_copy(update={"source": "fresh-1"})), first_scoring=True)
    shown = words(opened("eval_history"))
    assert "Fresh-1: 6 requests." in shown and "<b>0 of 6</b>" in shown


def test_the_cost_page_takes_tokens_from_a_run_and_prices_review_time(command, folder, scripted):
    run = command("eval", folder, "--arm", "model", "--json")[1]["record"].rpartition("/")[2].removesuffix(".jsonl")
    page = opened("cost")
    assert "1,899 out: an assumption" in words(page)
    next(box for box in page.selectbox if "pair" in box.label).set_value(run)
    page.number_input(key="cost.hourly_cost").set_value(50).run()
    assert "1,000 tokens in and 50 out: the mean of run" in words(page)
    assert "$30,076.50 with review time" in words(page) and "unknown" in words(page)
