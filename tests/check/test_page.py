"""The Check page's logic. What needs a real browser is in tests/browser/test_rights_manager.py."""

import re
from datetime import date
from html import unescape

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.ui.navigation import HANDED_OVER, page_path
from tests.requests.pages import CLEAN, SUMMARIES, with_clauses


def opened(text=None):
    app = AppTest.from_file(page_path("check"), default_timeout=120)
    if text is not None:
        app.session_state[HANDED_OVER] = text
    return app.run()


def markup(app):
    assert not app.exception
    return "\n".join(element.proto.body for element in app.get("html"))


def words(app):
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup(app))).split())


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def test_a_conflict_from_top_to_bottom():
    shown = words(opened(CLEAN))
    expected = [
        "Conflict: 46 days blocked, 18 Oct to 2 Dec 2027, by Grant A's holdback (A-4.2(b)). Send to a rights lawyer.",
        "CONFLICT_HOLDBACK",
        "Platform EST EST ✕ Collides",
        "Start on 3 Dec 2027 The window is 46 days shorter. ✓ Clear",
        "Dates only Clear Different dates ≠ Misses the conflict",
        "A-4.2(b) (Holdback) Read Decides the answer",
        "R-8 Holdbacks",
        "Raised after the autumn market.",
        "not legal advice",
    ]
    assert sorted(expected, key=shown.index) == expected


def test_nothing_is_green_while_something_is_in_review():
    assert "rd-clear" in markup(opened(SUMMARIES))
    assert "rd-clear" not in markup(opened(with_clauses("Licensor will not license others.")))


def test_a_missing_window_is_named_and_not_drawn():
    shown = words(opened(SUMMARIES.replace("2027-10-18 to 2029-05-15", "TBD")))
    assert "Incomplete: Grant B lacks its start date and end date." in shown
    assert "Grant B is not drawn" in shown


def test_other_dates_are_tried_beside_the_real_answer():
    app = opened(CLEAN)
    shown = words(app.date_input[0].set_value(date(2027, 12, 1)).run())
    assert "Conflict: 46 days blocked" in shown and "Conflict: 2 days blocked" in shown
    assert "before it starts" in words(app.date_input[0].set_value(date(2030, 1, 1)).run())
    assert app.text_area(key="check.text").value == CLEAN


def test_bad_input_gets_one_message_and_stays_in_the_box():
    app = opened()
    assert "The request is empty." in words(press(app, "Check"))
    bad = CLEAN.replace("2027-10-03", "2027-02-31")
    app.text_area(key="check.text").set_value(bad).run()
    assert markup(app).count("rd-notice") == 1 and "Line 16" in words(app)
    assert "a.pdf: This is a PDF" in words(app.file_uploader[0].upload("a.pdf", b"%PDF-1.7").run())
    assert app.text_area(key="check.text").value == bad


def test_an_upload_lands_in_the_box():
    app = opened().file_uploader[0].upload("request.txt", CLEAN.encode("utf-16")).run()
    assert "46 days blocked" in words(app) and app.text_area(key="check.text").value == CLEAN


def test_the_page_asks_how_the_dates_are_written():
    app = opened(SUMMARIES.replace("2027-10-18", "04/10/2027"))
    assert "could be day first or month first" in words(app) and "--date-order" not in words(app)
    question = next(radio for radio in app.radio if radio.label.startswith("How"))
    assert "Conflict: 177 days blocked, 10 Apr" in words(question.set_value("mdy").run())


@pytest.mark.parametrize(("end", "shown"), [("31 Dec 2027", "10 days blocked"), ("soon", "Grant A's End date")])
def test_the_form(end, shown):
    app = opened()
    for side, dates in (("A", ("1 Jan 2027", end)), ("B", ("1 Jan 2028", "open"))):
        labels = ("Territory", "Platform", "Languages", "Start date", "End date")
        for label, value in zip(labels, ("France", "SVOD", "French", *dates), strict=True):
            app.text_input(key=f"form.{side}.{label}").set_value(value)
        app.radio(key=f"form.{side}.Exclusivity").set_value("Exclusive")
    app.text_area(key="form.A.Clauses").set_value("4.2 (Holdback) CLAUSE: HOLDBACK 4.2 GRANT A 10d")
    assert shown in words(press(app, "Check these two deals"))
