"""What a ledger leaves unclear reaches both the sweep and avails."""

import json

import pytest

from rightsdesk.cli.main import main
from rightsdesk.desk.mappings import remember_labels
from tests.ledgers.samples import table

FIRST = {"territory": "Canada", "platform": "SVOD", "start": "2027-01-01", "end": "2027-12-31", "licensee": "Ash"}
SECOND = FIRST | {"start": "2028-01-15", "end": "2028-12-31", "licensee": "Elm"}
ASK = ["--territory", "Canada", "--platform", "SVOD", "--from", "2028-01-15", "--to", "2028-12-31"]


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, rows, *flags):
        (tmp_path / "ledger.csv").write_bytes(table(*rows))
        code = main([name, str(tmp_path / "ledger.csv"), "--json", "--as-of", "2026-08-25", *flags])
        return code, json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ({"Holdback end": "2028-03-01"}, 3),
        ({"Hold-back notes": "60 days after the term"}, 3),
        ({"holdback_clause": "Nobody else gets it for 60 days after the term"}, 3),
        ({"territory": "US excluding Guam; Canada", "end": "2028-12-31"}, 3),
        ({"territory": "US", "Excluded territories": "Guam, Canada", "end": "2028-12-31"}, 0),
        ({"Holdback notes": "None"}, 0),
        ({"Holdback notes": "a week", "holdback_days": "7"}, 0),
        ({"Holdback amount": "5000"}, 0),
    ],
)
def test_what_may_block_a_sale_is_never_taken_as_absent(run, cells, code):
    assert run("sweep", [FIRST | cells, SECOND])[0] == code
    found, answer = run("avails", [FIRST | cells], *ASK)
    assert (found, answer["available"]) == (code, "NONE" if code else "ALL")


def test_a_remembered_meanings_exclusion_ends_with_it(run):
    remember_labels("territory", {"Intl": "Worldwide excluding US, Canada"})
    assert run("sweep", [FIRST | {"territory": "Intl, Canada"}, FIRST | {"licensee": "Elm"}])[0] == 1


def test_a_rejected_acquisition_does_not_make_other_titles_owned(run):
    bad = FIRST | {"title": "Tin", "direction": "in", "end": "2027-02-31"}
    code, answer = run("avails", [bad, FIRST | {"title": "Lead"}], "--title", "Lead", *ASK)
    assert (code, answer["free"]) == (3, [])


def test_avails_points_out_a_title_that_is_spelt_two_ways(run):
    _, answer = run("avails", [FIRST | {"title": "Amelie"}, SECOND | {"title": "Amélie"}], "--title", "Amelie", *ASK)
    assert answer["close_titles"] == [["Amelie", "Amélie"]]
