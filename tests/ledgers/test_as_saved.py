"""A ledger gives the same grants however it was saved."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from rightsdesk.formats.dates import AmbiguousDate
from rightsdesk.formats.ledger import bulk, delimited
from rightsdesk.formats.ledger.bulk import read_bulk
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Grant
from tests.ledgers.samples import HEADER, SALE, grants, line, read, table, workbook

TEXT = f"{HEADER}\n{line(title='Été')}\n"
EXPECTED = Grant(
    "G1", "Été", "Fenwick", "", "France", "SVOD", "All languages", date(2027, 1, 25), date(2027, 12, 31), True
)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT,
        *(TEXT.replace(",", mark) for mark in (";", "\t", "|", ", ")),
        *(TEXT.replace("\n", end) for end in ("\r\n", "\r", ",,\n", "\n\n,,,\n , ,\n")),
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        "sep=;\n" + TEXT.replace(",", ";"),
        "Rights, as of August, all regions\n\n" + TEXT.replace(",", ";"),
        TEXT + f"{HEADER}\nTotal,,,,,,,,\nExported by Finance\n",
        TEXT.replace(HEADER, "Ref,Film,Counterparty,COUNTRIES,Media,Language,Start date,License_End,Exclusive?"),
        *(TEXT.replace("2027-01-25", day) for day in ("25/01/2027", "1/25/27", "25-Jan-2027", "46412")),
        workbook({"Notes": [["Read me"]], "Deals": [[], ["", *SALE], ["", *line(title="Été").split(",")]]}),
    ],
    ids=lambda _: "",
)
def test_the_same_grant_however_it_is_saved(saved):
    ledger = read(saved)
    assert (grants(ledger), ledger.rejected) == ([EXPECTED], ())


@pytest.mark.parametrize(
    ("cells", "field", "value"),
    [
        ({"title": "007"}, "title", "007"),
        ({"title": "Unknown"}, "title", "Unknown"),
        ({"territory": "NA"}, "territory", "NA"),
        ({"territory": "France\nSpain"}, "territory", "France, Spain"),
        ({"territory": "Worldwide", "Excluded territories": "US, CA"}, "territory", "Worldwide excluding US, CA"),
        ({"territory": "TBD, see side letter"}, "missing", ("territory",)),
        ({"end": "in perpetuity"}, "end", OPEN_END),
        ({"end": "TBC", "exclusivity": ""}, "missing", ("end", "exclusivity")),
        ({"Season": "2", "Episodes": "1-6"}, "content", "Season 2, episodes 1-6"),
        ({"fee": "1.250.000,50"}, "fee", Decimal("1250000.50")),
        ({"fee": "1.25E+06"}, "fee", 1_250_000),
        ({"Fee (000s)": "125"}, "fee", None),
        ({"fee": "£900"}, "currency", "GBP"),
        ({"fee": "$900", "currency": "cad"}, "currency", "CAD"),
        ({"Fee (EUR)": "900"}, "currency", "EUR"),
        ({"Rights": "Pay TV"}, "platform", "SVOD"),
    ],
)
def test_cells(cells, field, value):
    assert getattr(read(table(cells)).rows[0].grant, field) == value


def test_a_window_in_one_column():
    (grant,) = grants(read("Title,Territory,Licence period\nSalt Road,France,1 Feb 2027 to 31 Jan 2029"))
    assert (grant.start, grant.end) == (date(2027, 2, 1), date(2029, 1, 31))


def test_unknown_columns_are_kept_and_named():
    ledger = read(table({"Sales agent": "Noor"}))
    assert ledger.rows[0].extra == (("Sales agent", "Noor"),)
    assert '"Sales agent"' in ledger.assumptions[0]


def test_the_order_of_columns_changes_no_row():
    assert read(table({"A": "1", "B": "2"})).rows == read(table({"B": "2", "A": "1"})).rows


def test_one_date_settles_the_order_of_a_whole_workbook():
    def sheet(**changes):
        return [list(SALE), line(**changes).split(",")]

    ledger = read(workbook({"A": sheet(start="03/04/2027"), "B": sheet(grant_id="G2", end="01/26/2028")}), "l.xlsx")
    assert ledger.rows[0].grant.start == date(2027, 3, 4)
    assert [row.source for row in ledger.rows] == ["l.xlsx (A)", "l.xlsx (B)"]


def test_an_unsettled_order_is_asked_for():
    data = table({}, {"start": "03/04/2027"})
    with pytest.raises(AmbiguousDate, match='row 3, column start: "03/04/2027"'):
        read(data)
    assert read(data, date_order="dmy").rows[1].grant.start == date(2027, 4, 3)
    assert read(data.replace(b'"start"', b"Start (MM/DD/YYYY)")).rows[1].grant.start == date(2027, 3, 4)


def test_two_orders_are_refused_until_one_is_chosen():
    data = table({"start": "25/01/2027"}, {"start": "01/26/2027"})
    with pytest.raises(AmbiguousDate, match=r"25/01/2027.*01/26/2027"):
        read(data)
    assert [bad.number for bad in read(data, date_order="dmy").rejected] == [3]


@pytest.mark.parametrize(("in_1904", "serial"), [(False, 46752), (True, 45290)])
def test_a_workbooks_own_numbers_and_dates(in_1904, serial):
    def choose_system(book):
        if in_1904:
            book.epoch = CALENDAR_MAC_1904

    row = [1, 1917, "Fenwick", "NO", "EST", "en", datetime(2027, 1, 25, 9, 30), serial, False]
    (grant,) = grants(read(workbook({"S": [list(SALE), row]}, choose_system)))
    assert (grant.reference, grant.title, grant.exclusive) == ("1", "1917", False)
    assert (grant.start, grant.end) == (date(2027, 1, 25), date(2027, 12, 31))


def test_a_title_merged_down_a_column_belongs_to_each_row():
    rows = [[], [None, *SALE], *([None, *line(grant_id=name).split(",")] for name in ("G1", "G2"))]
    ledger = read(workbook({"S": rows}, lambda book: book["S"].merge_cells("C3:C4")))
    assert [(row.number, row.grant.title) for row in ledger.rows] == [(3, "Salt Road"), (4, "Salt Road")]


def test_a_hidden_sheet_is_named_but_not_read():
    rows = [list(SALE), line().split(",")]
    ledger = read(workbook({"Now": rows, "Old": rows}, lambda book: setattr(book["Old"], "sheet_state", "hidden")))
    assert (len(ledger.rows), ledger.rejected) == (1, ())
    assert '"Old" was not read' in ledger.assumptions[0]


ODD_LINES = [
    "",
    ",,,,,,,,",
    line(title='"A, ""B""\r\nC"'),
    line(title='12" Single'),
    line(title=' "A, B"'),
    line(end="x"),
]
ODD_LINES += [line(title='"Open'), line(title='"A" B'), line() + ",more", "G9,Salt Road", line(title=" 'Été ")]


@given(st.lists(st.sampled_from(ODD_LINES), max_size=3), st.sampled_from(["\n", "\r\n"]), st.sampled_from([0, 45, 55]))
def test_the_quick_way_through_a_large_file_changes_nothing(odd, end, at):
    lines = [line(grant_id=f"R{n}") for n in range(60)]
    text = end.join([HEADER, *lines[:at], *odd, *lines[at:]])
    careful = read(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(delimited, "_WORTH_BULK", 0)
        patch.setattr(bulk, "_BLOCK", 600)
        assert read(text) == careful


def test_the_quick_way_is_taken_for_regular_rows_only():
    rows = read_bulk(b'a,"b,""c"""\n\nd,\n', 0, ",", 2)
    assert (rows.places, [cells for _, cells in rows.columns]) == ([0, 2], [["a", "d"], ['b,"c"', ""]])
    assert read_bulk(b'a,"b\nc,"d"\n', 0, ",", 2) is None
