"""No row vanishes, and a bad one never stops the rest."""

import pytest

from rightsdesk.desk.ledgers import read_files, read_records
from rightsdesk.formats.ledger import delimited
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.ledger import title_key
from rightsdesk.rights.ledger_clauses import parse_clauses
from tests.ledgers.samples import HEADER, SALE, grants, line, read, table


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        ("start", "2027-02-31", "not a real date"),
        ("end", "2026-01-01", "before it starts"),
        ("end", "soon", "not a date"),
        ("exclusivity", "co-exclusive", "neither exclusive"),
        ("direction", "sideways", "neither"),
        ("status", "terminated", "is not"),
        ("holdback_days", "-60", "whole number of days"),
        ("grant_id", "G1", "in row 2 and in row 3"),
    ],
)
def test_a_bad_row_is_rejected_with_its_place_and_title(column, cell, reason):
    ledger = read(table({"clauses": "1.1 One.\n1.2 Two."}, {column: cell, "title": "Low Tide"}, {}))
    (bad,) = ledger.rejected
    assert (bad.number, bad.column, bad.title_key) == (3, column, title_key("Low Tide"))
    assert reason in bad.reason
    assert [row.number for row in ledger.rows] == [2, 4]


@pytest.mark.parametrize(
    ("middle", "title"),
    [
        (line(grant_id="G2", licensee='"Unclosed'), "Salt Road"),
        (line(grant_id="G2", territory="France, Spain"), "Salt Road"),
        (line(grant_id="G2", title="Last Dance, The"), ""),
        (line(grant_id="G2", title=""), ""),
        (f'"{line(grant_id="G2")}"', ""),
    ],
)
def test_a_garbled_row_spoils_only_itself(middle, title):
    ledger = read("\n".join([HEADER, line(), middle, line(grant_id="G3", territory='"Peru, Chile"')]))
    assert [(bad.number, bad.title) for bad in ledger.rejected] == [(3, title)]
    assert [(row.number, row.grant.territory) for row in ledger.rows] == [(2, "France"), (4, "Peru, Chile")]


def test_ditto_marks_cannot_hide_a_row():
    ditto = [line(grant_id=name, licensee='"') for name in ("G2", "G3")]
    ledger = read("\n".join([HEADER, line(), *ditto]))
    assert (len(ledger.rows), [(bad.number, bad.title_key) for bad in ledger.rejected]) == (1, [(3, "")])


def test_hopeless_quoting_is_read_a_line_at_a_time(monkeypatch):
    monkeypatch.setattr(delimited, "_MOST_READ_AGAIN", 10)
    ledger = read("\n".join([HEADER, *['x",y,"'] * 21]))
    assert [row.number for row in sorted([*ledger.rejected, *ledger.ignored])] == list(range(2, 23))


def test_a_made_up_id_survives_a_default():
    data = table({"grant_id": "", "exclusivity": "", "languages": ""})
    assumed = read(data, defaults={"exclusivity": "yes", "languages": "all"})
    assert assumed.rows[0].grant.reference == read(data).rows[0].grant.reference


def test_a_fee_that_cannot_be_read_hides_no_grant():
    ledger = read(table({"fee": "revenue share"}))
    assert (ledger.rows[0].grant.fee, ledger.rows[0].extra) == (None, (("fee as written", "revenue share"),))
    assert "row 2" in ledger.assumptions[0]


def test_totals_notes_and_faulty_void_rows_are_listed_as_ignored():
    ledger = read(table({"status": "void", "end": "never mind"}, {"title": "Total Recall"}) + b",Total\nSee over\n")
    assert [row.number for row in ledger.ignored] == [2, 4, 5]
    assert ([grant.title for grant in grants(ledger)], ledger.rejected) == (["Total Recall"], ())


def test_a_repeated_id_names_both_files():
    (bad,) = read_files([("a.csv", table({})), ("b.csv", table({}))]).rejected
    assert (bad.source, bad.grant_id) == ("b.csv", "G1")
    assert "row 2 of a.csv" in bad.reason


def test_a_void_row_gives_up_its_id():
    ledger = read(table({"status": "void"}, {"grant_id": "G1"}))
    assert ([row.status for row in ledger.rows], ledger.rejected) == (["signed"], ())


def test_made_up_ids_are_unique_and_survive_sorting():
    def ids(*territories):
        ledger = read(table(*({"grant_id": "", "territory": territory} for territory in territories)))
        return {(grant.reference, grant.territory) for grant in grants(ledger)}

    assert len(ids("FR", "DE", "FR")) == 3
    assert ids("FR", "DE", "FR") < ids("IT", "DE", "FR", "FR")


def test_a_default_fills_blanks_only_and_is_recorded():
    ledger = read(table({"languages": ""}, {"languages": "TBD"}, {}), defaults={"languages": "French"})
    assert [grant.languages for grant in grants(ledger)] == ["French", "", "All languages"]
    assert ledger.assumptions == ('A blank languages cell was taken as "French" in 1 row of ledger.csv.',)


@pytest.mark.parametrize("defaults", [{"exclusivity": "maybe"}, {"title": "X"}, {"territory": ""}])
def test_a_bad_default_is_refused(defaults):
    with pytest.raises(InputError, match="default"):
        read(table({}), defaults=defaults)


def test_typed_rows_read_like_a_file():
    assert grants(read_records("the form", [SALE])) == grants(read(table({})))


@pytest.mark.parametrize(
    ("cells", "tail"),
    [
        ({"holdback_days": "60", "holdback_clause": "4.2"}, [Clause("4.2", "CLAUSE: HOLDBACK 4.2 GRANT A 60d")]),
        ({"Holdback (months)": "3"}, [Clause("", "CLAUSE: HOLDBACK GRANT A 3m")]),
        ({"holdback_days": "0"}, []),
        ({"holdback_days": "n/a"}, []),
    ],
)
def test_keyed_tails(cells, tail, desk):
    (grant,) = grants(read(table(cells)))
    assert list(grant.clauses) == tail
    assert len(desk.position(grant).deal.holdbacks) == len(tail)


@pytest.mark.parametrize("cells", [{"holdback_days": "TBD"}, {"holdback_clause": "4.2"}])
def test_a_tail_with_no_length_is_a_doubt(desk, cells):
    (doubt,) = desk.read(read(table(cells)).rows[0].grant).doubts
    assert "its length is not known" in doubt.reason


@pytest.mark.parametrize(
    ("cell", "clauses"),
    [
        ("4.2 (Holdback) For 60 days.", [("4.2", "For 60 days.", "Holdback")]),
        ("Clause 3(c): No sales.\r\n12. Pay on time.", [("3(c)", "No sales.", ""), ("12", "Pay on time.", "")]),
        ("A-4.2 No sales for\n60 days after.", [("A-4.2", "No sales for\n60 days after.", "")]),
        ("4 Licensor shall not:\n(a) sell.\n(b) lend.", [("4", "Licensor shall not:\n(a) sell.\n(b) lend.", "")]),
        ("No sales.\nNo loans.", [("", "No sales.", ""), ("", "No loans.", "")]),
        ("CLAUSE: HOLDBACK 5.1 GRANT B 30d", [("5.1", "CLAUSE: HOLDBACK 5.1 GRANT B 30d", "")]),
    ],
)
def test_a_clauses_cell(cell, clauses):
    assert parse_clauses(cell) == tuple(Clause(*clause) for clause in clauses)
