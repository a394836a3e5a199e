"""The pages, each AppTest being one visitor."""

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.desk.editing import save_grant, versions_of
from rightsdesk.desk.proposals import Proposal
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.desk.typed_rows import typed_row
from rightsdesk.llm.usage import Usage
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.ui.navigation import page_path
from rightsdesk.ui.saved import reading_form
from tests.store.shelf import G1, G2, IN_DOUBT, as_csv, contents, findings, put, queue, sale, stored


class Visitor:
    def __init__(self, page, name=""):
        self.app = AppTest.from_string("from app import main\nmain()", default_timeout=120).run()
        self.go(page)
        if name:
            self.fill("Your name", name)

    def _run(self, widget):
        widget.run()
        assert not self.app.exception
        return self

    def _widget(self, kinds, label):
        return next(widget for kind in kinds for widget in getattr(self.app, kind) if widget.label.startswith(label))

    def go(self, page):
        return self._run(self.app.switch_page(page_path(page)))

    def view(self, name):
        return self._run(self.app.segmented_control[0].set_value(name))

    def fill(self, label, value):
        """In a form, the value goes with the next click."""
        widget = self._widget(("text_input", "text_area", "radio", "number_input", "checkbox"), label).set_value(value)
        return self if widget.form_id else self._run(widget)

    def click(self, label):
        return self._run(self._widget(["button"], label).click())

    def upload(self, *rows):
        return self._run(self.app.file_uploader[0].upload("ours.csv", as_csv(rows), "text/csv"))

    @property
    def sees(self):
        tables = [table.value.to_csv() for table in self.app.dataframe]
        typed = [box.value for box in (*self.app.text_area, *self.app.text_input)]
        return " ".join([*(element.proto.body for element in self.app.get("html")), *tables, *typed])


def test_with_nothing_stored_the_pages_show_the_demo_and_store_nothing(home):
    visitor = Visitor("review_queue")
    assert "the demo catalogue" in visitor.sees and all(b.disabled for b in visitor.app.button if b.form_id)
    assert "Checked against the demo" in visitor.go("new_deal").view("An example").sees
    assert "Nothing has been recorded" in visitor.go("audit").sees
    assert not home.exists()


def test_an_import_is_previewed_and_rejected_rows_need_a_yes():
    ada = Visitor("catalogue", "Ada").upload(G1, sale("Bad", end="soon"))
    assert "1 added, 0 changed, 0 unchanged, 1 rejected" in ada.sees
    assert ada._widget(["button"], "Import").disabled and contents() == {}
    assert "Imported: 1 added" in ada.fill("Go on", True).click("Import").sees
    assert len(stored_ledger().rejected) == 1
    assert "Ada,Imported a file,ours.csv" in ada.go("audit").sees


@pytest.mark.parametrize("has_store", [False, True])
def test_one_visitors_paste_or_upload_never_shows_to_another(has_store):
    if has_store:
        put(G1, G2)
    before = contents()
    secret = [sale(name, title="Hush Harbour") for name in ("S1", "S2")]
    ada = Visitor("catalogue", "Ada Quiet").view("Import a file").upload(*secret)
    assert "Hush Harbour" in ada.go("dashboard").sees
    ada.go("new_deal").view("Paste rows").fill("Rows copied", as_csv(secret).decode()).click("Check this deal")
    assert "Hush Harbour" in ada.sees
    bea = Visitor("new_deal").view("Paste rows")
    seen = bea.sees + "".join(bea.go(page).sees for page in ("dashboard", "review_queue", "catalogue", "audit"))
    assert "Hush" not in seen and "Ada Quiet" not in seen
    assert contents() | {"sweeps": []} == before | {"sweeps": []}


def test_two_people_with_one_finding_open():
    put(G1, G2)
    ada, bea = Visitor("review_queue", "Ada"), Visitor("review_queue", "Bea")
    ada.click("Send to a lawyer")
    assert "Ada changed this" in bea.fill("Reason", "Trivial").click("Accept the risk").sees
    assert queue()[0].state == "lawyer"
    assert "Nothing is waiting" in bea.fill("Reason", "Counsel agrees").click("Accept the risk").sees


def test_a_clause_is_corrected_in_the_form_and_the_reading_undone():
    put(*IN_DOUBT)
    ada = Visitor("review_queue", "Ada").view("doubt").fill("What does it say", "Give the right reading")
    assert "46 days" in ada.fill("How long", 60).sees
    ada.click("Save this reading")
    assert [finding.section for finding in findings()] == ["conflict"]
    ada.view("settled").click("Undo")
    assert [finding.section for finding in findings()] == ["doubt"]


def test_a_models_reading_counts_only_once_a_person_saves_it(monkeypatch):
    def says_harmless(desk, grant, clause):
        return Proposal(clause, "a stand-in", Usage(), "", harmless=True)

    monkeypatch.setattr(reading_form, "is_configured", lambda: True)
    monkeypatch.setattr(reading_form, "propose_reading", says_harmless)
    put(*IN_DOUBT)
    ada = Visitor("review_queue", "Ada").view("doubt").fill("What does it say", "Ask the model")
    assert "Suggested by a stand-in" in ada.click("Send it to the model").sees
    assert len(findings()) == 1
    ada.click("Save this reading")
    assert findings() == []


def test_an_amendment_shows_its_flips_and_only_what_was_previewed_is_saved():
    put(G1, G2)
    ada = Visitor("review_queue", "Ada").click("Amend Grant B").go("catalogue")
    assert "would change 1 finding" in ada.fill("Start", "1 Jan 2028").click("See what would change").sees
    assert "changed after the preview" in ada.fill("Start", "2 Jan 2028").click("Save this change").sees
    assert len(versions_of("G2")) == 1
    ada.fill("Source", "Letter of 3 May").click("Save this change")
    assert (stored("G2").grant.start.day, versions_of("G2")[-1].basis) == (2, "Letter of 3 May")


def test_a_pasted_deal_shows_the_titles_options_and_is_saved_as_an_offer_once():
    save_grant(typed_row(G1), "Ada", "deal.pdf", [Encumbrance("first_refusal", "9", "Licensee may match any offer.")])
    bea = Visitor("new_deal").view("Paste rows")
    bea.fill("Rows copied", as_csv([sale("N1", territory="Spain")]).decode()).click("Check this deal")
    assert "Clear: this deal" in bea.sees and "Licensee may match any offer." in bea.sees
    assert "Saved as an offer: N1" in bea.fill("Your name", "Bea").click("Save as an offer").sees
    assert "Save as an offer" not in [button.label for button in bea.app.button]


def test_behind_a_login_a_visitor_cannot_type_a_name(monkeypatch):
    put(G1, G2)
    monkeypatch.setenv("USER_HEADER", "X-Forwarded-User")
    visitor = Visitor("review_queue").click("Send to a lawyer")
    assert "Your name" not in [box.label for box in visitor.app.text_input]
    assert "The login gave no name" in visitor.sees and queue()[0].state == "open"
