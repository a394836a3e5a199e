import json

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.cli.main import main
from rightsdesk.ui.navigation import page_path
from tests.contracts.files import OPENING
from tests.model.stand_in import completion, stand_in, term

ODD = "Licensor shall keep the Picture off SVOD for as long as the swallows are away"
CONTRACT = f"{OPENING}1. Licensee shall pay the fee on signature.\n\n2. {ODD}."


@pytest.fixture
def model(monkeypatch):
    with stand_in() as server:
        monkeypatch.setenv("BASE_URL", server.url)
        monkeypatch.setenv("MODEL", "stand-in")
        server.script = [completion({"terms": [term("harmless", ODD)]})]
        yield server


def test_assisted_proposes_readings_for_unread_clauses_only_and_applies_none(model, tmp_path, capsys):
    (path := tmp_path / "deal.txt").write_text(CONTRACT)
    assert main(["read", "--json", "--arm", "assisted", str(path)]) == 0
    result = json.loads(capsys.readouterr().out)
    assert [(proposal["clause"], proposal["model"]) for proposal in result["proposals"]] == [("2", "stand-in")]
    assert ("unread", "2") in {(found["kind"], found["clause"]) for found in result["terms"]}
    assert len(model.calls) == 1


def test_the_page_sends_a_clause_only_when_asked(model):
    app = AppTest.from_file(page_path("contracts"), default_timeout=60).run()
    app.file_uploader[0].upload("deal.txt", CONTRACT.encode()).run()
    assert not model.calls
    next(button for button in app.button if button.label == "Ask the model").click().run()
    assert any("no bearing on rights" in element.proto.body for element in app.get("html"))
