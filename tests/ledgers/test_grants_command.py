import json

import pytest

from rightsdesk.cli.main import main
from tests.ledgers.samples import read, table


@pytest.fixture
def run(tmp_path, capsys):
    def go(data, *flags):
        (tmp_path / "ledger.csv").write_bytes(data)
        code = main(["grants", str(tmp_path / "ledger.csv"), *flags])
        out, err = capsys.readouterr()
        return code, json.loads(out) if "--json" in flags and out else out + err

    return go


def test_json(run):
    cells = {"territory": "World excluding US and Canada", "platform": "FTA/pay tv", "languages": "French (dubbed)"}
    code, got = run(table(cells | {"end": "open"}, {"status": "void"}, {"end": "x"}), "--json")
    expected = {
        "grant_id": "G1",
        "territories": ["WORLD"],
        "territories_excluded": ["CA", "US"],
        "platforms": ["FREE_TV", "PAY_TV"],
        "languages": ["fr:dubbed"],
        "start": "2027-01-25",
        "end": None,
        "exclusivity": "EXCLUSIVE",
        "missing": [],
    }
    assert [{key: grant[key] for key in expected} for grant in got["grants"]] == [expected]
    assert (code, got["ignored"][0]["row"], got["rejected"][0]["row"], got["rejected"][0]["column"]) == (3, 3, 4, "end")


def test_flags_complete_a_grant(run):
    data = table({"languages": "", "exclusivity": "", "start": "03/04/2027"})
    assert run(data)[0] == 2
    assert run(data, "--date-order", "MDY")[0] == 3
    flags = ["--date-order", "mdy", "--assume-exclusivity", "NON_EXCLUSIVE", "--default", "Language=all", "--json"]
    code, got = run(data, *flags)
    assert (code, got["grants"][0]["languages"], len(got["assumptions"])) == (0, ["ALL"], 2)


def test_words_for_a_person(run):
    _, said = run(table({"territory": "Frnace", "licensee": "A\x1b[2J"}, {"title": "Salt Roads", "end": ""}))
    assert "Did you mean France?" in said and '"Salt Road" and "Salt Roads"' in said and "MISSING: end" in said
    assert "\x1b" not in said


def test_with_no_file_it_shows_the_stored_catalogue(tmp_path, capsys):
    assert main(["grants"]) == 2
    (tmp_path / "ledger.csv").write_bytes(table({"exclusivity": ""}))
    main(["import", str(tmp_path / "ledger.csv")])
    capsys.readouterr()
    assert main(["grants", "--assume-exclusivity", "exclusive", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["grants"][0]["exclusivity"] == "EXCLUSIVE"


def test_the_template_overwrites_nothing(tmp_path):
    path = tmp_path / "new.xlsx"
    assert main(["grants", "--template", str(path)]) == 0
    assert read(path.read_bytes()).rows == ()
    assert main(["grants", "--template", str(path)]) == 2
