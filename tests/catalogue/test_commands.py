import json

import pytest

from rightsdesk.cli.main import main

HEADER = "grant_id,title,licensee,territory,platform,languages,start,end,exclusivity,holdback_days,fee,currency"
FIRST = "G1,Salt Road,Ash,Mexico,EST,All languages,2026-10-08,2027-10-03,Exclusive,60,1000,USD"
SECOND = "G2,Salt Road,Birch,Mexico,EST,All languages,2027-10-18,2029-05-15,Exclusive,,250.50,USD"
ASK = ["--territory", "Mexico", "--platform", "EST", "--from", "2026-01-01", "--to", "2029-12-31"]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(name, rows, *flags):
        (tmp_path / "ledger.csv").write_text("\n".join([HEADER, *rows]), encoding="utf-8")
        code = main([name, "ledger.csv", "--as-of", "2026-08-25", *flags])
        out, err = capsys.readouterr()
        return code, json.loads(out) if "--json" in flags else out + err

    return command


def test_a_sweep_as_json(run):
    code, found = run("sweep", [FIRST, SECOND], "--json", "--dashboard")
    expected = {"a": "G1", "b": "G2", "verdict": "CONFLICT_HOLDBACK", "blocked_days": 46, "escalate": "YES"}
    assert (code, found["pairs"], found["exposure"]) == (1, {"possible": 1, "examined": 1}, {"USD": 1250.5})
    assert found["conflicts"][0].items() >= expected.items()
    assert found["dashboard"]["calendar_only"]["missed"] == [{"a": "G1", "b": "G2", "title": "Salt Road"}]


def test_a_sweep_for_a_person_and_as_a_file(run, tmp_path):
    _, printed = run("sweep", [FIRST, SECOND.replace("Birch", "Bir\x1bch")], "--out", "report.csv", "--dashboard")
    for words in ("1 live conflict", "18 Oct to 2 Dec 2027", "USD 1,250.50", "wholly owned", "would miss 1"):
        assert words in printed
    assert "\x1b" not in printed
    assert "18 Oct to 2 Dec 2027" in (tmp_path / "report.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("row", "code"), [(FIRST, 0), (FIRST.replace("2027-10-03", "TBD"), 3), (FIRST.replace("10-03", "02-31"), 3)]
)
def test_what_is_unsettled_exits_with_3(run, row, code):
    assert [run("sweep", [row])[0], run("avails", [row], *ASK)[0]] == [code, code]


def test_avails_as_json_and_as_files(run, tmp_path):
    files = ["--out", "all.csv", "--buyer-out", "buyer.csv", "--ema-out", "ema.xlsx"]
    _, answer = run("avails", [FIRST, SECOND], *ASK, "--title", "salt road", "--json", *files)
    assert [(piece["from"], piece["to"]) for piece in answer["free"]] == [
        ("2026-01-01", "2026-10-07"),
        ("2029-05-16", "2029-12-31"),
    ]
    assert [b"Birch" in (tmp_path / name).read_bytes() for name in ("all.csv", "buyer.csv")] == [True, False]
    assert (tmp_path / "ema.xlsx").read_bytes().startswith(b"PK")


def test_a_repeated_flag_adds_to_the_question_even_after_an_exclusion(run):
    flags = ["--territory", "Benelux excluding Belgium", *ASK, "--from", "2020-01-01", "--to", "2020-12-31", "--json"]
    assert run("avails", [FIRST], *flags)[1]["free"][0]["territories"] == ["LU", "MX", "NL"]


@pytest.mark.parametrize(
    ("name", "flags", "message"),
    [
        ("sweep", ["--as-of", "soon"], "--as-of"),
        ("sweep", ["--out", "report.pdf"], "must end in .xlsx"),
        ("sweep", ["--out", "./ledger.csv"], "another file"),
        ("avails", [*ASK, "--out", "a.csv", "--buyer-out", "a.csv"], "another file"),
        ("avails", [*ASK, "--ema-out", "a.csv"], "must end in .xlsx"),
        ("avails", [*ASK, "--from", "03/04/2027"], "--from"),
        ("avails", [*ASK, "--title", "Salt Raod"], 'Did you mean "Salt Road"'),
    ],
)
def test_bad_input_gets_one_message(run, name, flags, message):
    code, printed = run(name, [FIRST], *flags)
    assert (code, len(printed.splitlines())) == (2, 1)
    assert message in printed
