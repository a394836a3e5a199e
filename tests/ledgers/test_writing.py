import csv
import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rightsdesk.desk.ledgers import demo_ledger
from rightsdesk.formats import tables
from rightsdesk.formats.ledger.writing import template, write_ledger
from rightsdesk.formats.tables import Table, guard, save, to_bytes, to_csv, to_xlsx, unguard
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.ledger_clauses import clauses_cell, parse_clauses
from tests.ledgers.samples import cells_of, read, table

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "{=1}", "'=1", "<r><f>1</f></r>", "http://a.example"]
KINDS = ["csv", "tsv", "xlsx"]
WORDS = st.lists(st.sampled_from(["4.2", "(a)", "(Term)", "60", "days", "No", "end.", "=", "[x]", "é", "\n", "\t"]))
TEXTS = WORDS.map(lambda words: " ".join(["Go", *words][len(words) % 2 :]).replace(" \n", "\n").strip()).filter(bool)
CLAUSES = st.tuples(
    st.sampled_from(["", "4.2", "3(c)", "12", "Schedule A", "p. 2"]), TEXTS, st.sampled_from(["", "Term (1)"])
).map(lambda parts: Clause(*parts))


def content(ledger):
    return [row._replace(source="", number=0) for row in ledger.rows], ledger.owned


@pytest.mark.parametrize("kind", KINDS)
def test_the_demo_reads_back_unchanged(kind):
    assert content(read(write_ledger(demo_ledger(), kind))) == content(demo_ledger())


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_rows_read_back_unchanged(kind):
    ledger = read(
        table(
            {"title": "=1+1", "licensee": "'=x", "=Note": "-3", "fee": "0.1255", "title_id": "007", "end": "open"},
            {"grant_id": "", "start": "1899-01-01", "end": "", "Rights": "kept", "holdback_days": "3 months"},
            {
                "title": "1917",
                "fee": "rev share",
                "status": "void",
                "exclusivity_clause": "3.10",
                "holdback_days": "TBD",
            },
        )
    )
    assert len(ledger.rows) == 3
    assert content(read(write_ledger(ledger, kind))) == content(ledger)


@pytest.mark.parametrize("kind", KINDS)
def test_rejected_rows_stay_rejected(kind):
    ledger = read(table({"end": "31/12/2027"}, {"start": "03/04/2027", "end": "soon"}, {"grant_id": "G1"}))
    again = read(write_ledger(ledger, kind))
    assert [(bad.reason, bad.title) for bad in again.rejected] == [(bad.reason, bad.title) for bad in ledger.rejected]
    assert dict(again.rejected[0].cells)["start"] == "2027-04-03"


@settings(max_examples=300)
@given(st.lists(CLAUSES, max_size=3))
def test_clauses_read_back_unchanged(clauses):
    assert parse_clauses(clauses_cell(clauses)) == tuple(clauses)


def test_a_workbook_never_cuts_a_ledgers_clauses_short():
    ledger = read(table({"clauses": "1.1 " + "Word " * 9000}))
    with pytest.raises(InputError, match=r"G1.*CSV"):
        write_ledger(ledger, "xlsx")
    assert content(read(write_ledger(ledger, "csv"))) == content(ledger)


@pytest.mark.parametrize("kind", KINDS)
def test_the_template_is_an_empty_ledger(kind):
    ledger = read(template(kind))
    assert (ledger.rows, ledger.rejected) == ((), ())


def test_no_csv_cell_is_a_formula():
    rows = list(csv.reader(io.StringIO(to_csv(Table("T", FORMULAS, [FORMULAS])).decode("utf-8-sig"), newline="")))
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]
    assert [list(map(unguard, row)) for row in rows] == [FORMULAS, FORMULAS]


def test_no_workbook_cell_is_a_formula_or_a_link():
    data = to_xlsx([Table("T", FORMULAS, [FORMULAS])])
    xml = zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")
    assert b"<f" not in xml and b"hyperlink" not in xml
    assert cells_of(data)["T"][1][:4] == FORMULAS[:4]


@given(st.text("'=- a\t"))
def test_the_guard_comes_off_exactly(text):
    assert unguard(guard(text)) == text


def test_tables_are_stacked_in_a_csv_and_run_on_in_a_workbook(monkeypatch):
    both = [Table("A", ["x"], [[1], [2], [3]]), Table("B", ["y", "x"], [[date(2027, 1, 2), -4]])]
    assert to_bytes(both, "csv").decode().split()[-2:] == ['"A",3,""', '"B",-4,"2027-01-02"']
    monkeypatch.setattr(tables, "_ROWS_PER_SHEET", 2)
    sheets = cells_of(to_bytes(both[:1], "xlsx"))
    assert sheets == {"A": [["x"], [1], [2]], "A 2": [["x"], [3]]}


def test_a_failed_save_names_the_file_and_leaves_nothing(tmp_path):
    (tmp_path / "out.csv").mkdir()
    with pytest.raises(InputError, match=r"out\.csv can't be written"):
        save(tmp_path / "out.csv", b"x")
    assert [path.name for path in tmp_path.iterdir()] == ["out.csv"]
