"""A ledger as a file that reads back the same, and the blank template."""

from collections.abc import Iterator
from datetime import date

from rightsdesk.formats.ledger.columns import STAND_INS
from rightsdesk.formats.tables import LONGEST_XLSX_CELL, Cell, Table, to_bytes
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.ledger import Ledger, Row
from rightsdesk.rights.ledger_cells import row_cells

_USUAL = tuple(row_cells(Row(Grant(), "")))
_GUIDE = (
    ("grant_id", "Unique. Leave it blank and the desk makes one up.", "G-1001"),
    ("deal_id", "The contract that several rows come from. Its fee counts once.", "D-204"),
    ("title", "Needed, unless there is a title_id.", "Salt Road"),
    ("title_id", "Rows with one id are one title, whatever its name.", "T-017"),
    ("content", "Blank is the whole title.", "Season 1, episodes 1-6"),
    ("licensee", "The other party.", "Greyling Networks"),
    ("direction", "out (a sale; the default) or in (rights acquired).", "out"),
    ("status", "signed (the default), offer or void.", "signed"),
    ("offer_expires", "The last day of an offer.", "2027-03-31"),
    ("parent_grant", "For a sublicence, the id of the grant that it is cut from.", "G-1000"),
    ("territory", "Needed. Countries, codes or groups.", "Worldwide excluding US and Canada"),
    ("platform", "Needed.", "SVOD, Pay TV"),
    ("languages", "Needed.", "English, French (dubbed)"),
    ("start", "Needed. The first day.", "2027-01-01"),
    ("end", "Needed. The last day, or open.", "2028-12-31"),
    ("exclusivity", "Needed. Exclusive or Non-exclusive.", "Exclusive"),
    ("exclusivity_clause", "The number of the clause that makes it exclusive.", "3.1"),
    ("signed", "The day of signature.", "2026-10-08"),
    ("fee", "An amount.", "330000"),
    ("currency", "Its three-letter code.", "USD"),
    ("holdback_days", "For how many days after the end nobody else may have these rights.", "60"),
    ("holdback_clause", "The number of the clause that says so.", "4.2"),
    ("clauses", "The contract's words, one clause a line.", "4.2 (Holdback) For 60 days after the Term, Licensor ..."),
)


def write_ledger(ledger: Ledger, kind: str) -> bytes:
    """Rejected rows come last, and stay rejected until their `rejected_because` cell is cleared."""
    others = {header: None for row in ledger.rows for header, _ in row.extra}
    others |= {header: None for bad in ledger.rejected for header, _ in _held(bad.cells, bad.title).items()}
    marks = ["wholly_owned"] * bool(ledger.owned) + ["rejected_because"] * bool(ledger.rejected)
    headers = list(dict.fromkeys([*_USUAL, *marks, *others]))
    rows = ([record.get(header) or None for header in headers] for record in _records(ledger, kind))
    return to_bytes([Table("Ledger", headers, rows)], kind)


def template(kind: str) -> bytes:
    """The headers alone. A workbook explains them on a second sheet."""
    tables = [Table("Ledger", _USUAL, ()), Table("Guide", ("Column", "What goes in it", "Example"), _GUIDE)]
    return to_bytes(tables if kind == "xlsx" else tables[:1], kind)


def _held(cells: tuple[tuple[str, str], ...], title: str) -> dict[str, str]:
    """A column that only stood in for another would not be read beside it, so it goes by a new name."""
    renamed = {f"{name} as written" if name in STAND_INS else name: cell for name, cell in cells}
    return {"title": title} | renamed


def _records(ledger: Ledger, kind: str) -> Iterator[dict[str, Cell]]:
    for row in ledger.rows:
        record: dict[str, Cell] = {**row_cells(row), "wholly_owned": "yes" * (row.title_key in ledger.owned)}
        if kind == "xlsx":
            grant = row.grant
            if any(len(str(cell)) > LONGEST_XLSX_CELL for cell in record.values()):
                raise InputError(f"Grant {grant.reference} has more text than a spreadsheet cell holds. Choose CSV.")
            days: dict[str, date | None] = {"start": grant.start, "end": grant.end, "signed": grant.signed}
            record |= {name: day for name, day in days.items() if day != OPEN_END}
            record["offer_expires"] = row.offer_expires
            if grant.fee and grant.fee == round(grant.fee, 2) < 10**12:
                record["fee"] = grant.fee
        yield record
    for bad in ledger.rejected:
        owned = "yes" * (bad.title_key in ledger.owned)
        yield {**_held(bad.cells, bad.title), "wholly_owned": owned, "rejected_because": bad.reason}
