import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.desk.stored import stored_ledger
from rightsdesk.ui.navigation import page_path
from tests.contracts.files import MEMO


@pytest.fixture
def app():
    return (
        AppTest.from_string("from app import main\nmain()", default_timeout=60)
        .run()
        .switch_page(page_path("contracts"))
        .run()
    )


def labelled(widgets, label):
    return next((widget for widget in widgets if widget.label == label), None)


def shown(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def test_nothing_is_saved_until_the_draft_is_confirmed(app):
    labelled(app.button, "Try a sample: a Pay TV licence").click().run()
    assert labelled(app.button, "Save to the catalogue") is None
    labelled(app.button, "Confirm this grant").click().run()
    assert labelled(app.button, "Save to the catalogue")

    labelled(app.text_input, "Territory").input("Norway").run()
    assert labelled(app.button, "Save to the catalogue") is None
    assert stored_ledger() is None

    labelled(app.button, "Confirm this grant").click().run()
    labelled(app.text_input, "Your name").input("Ines").run()
    labelled(app.button, "Save to the catalogue").click().run()
    assert "Saved in the catalogue" in shown(app)
    assert [row.grant.territory for row in stored_ledger().rows] == ["Norway"]


def test_a_window_that_hangs_on_an_event_asks_for_the_date(app):
    app.file_uploader[0].upload("memo.txt", MEMO.encode()).run()
    assert "The window starts on an event" in shown(app)
    labelled(app.text_input, "Start date").input("1 Oct 2028").run()
    assert labelled(app.text_input, "End date").value == "31 Mar 2030"

    labelled(app.text_input, "Start date").input("31 February 2028").run()
    labelled(app.button, "Confirm this grant").click().run()
    assert "Start date: " in shown(app)
    assert labelled(app.button, "Save to the catalogue") is None


def test_a_damaged_file_gets_one_message(app):
    app.file_uploader[0].upload("deal.pdf", b"%PDF-1.7 cut short").run()
    assert "deal.pdf: This is damaged" in shown(app)
