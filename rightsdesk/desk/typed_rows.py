"""Grants that a person typed or pasted, read exactly as a ledger's rows are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rightsdesk.desk.ledgers import ReadOptions, read_files, read_records
from rightsdesk.formats.dates import DateOrder
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger, Rejected, Row
from rightsdesk.rights.ledger_cells import row_cells
from rightsdesk.rights.titles import find_title

_CLAUSE_COLUMNS = ("clauses", "holdback_days", "holdback_clause")


def typed_rows(records: Sequence[Mapping[str, str]]) -> Ledger:
    """A row that was given no id has none. Nothing typed is passed over as a note or a total."""
    ledger = read_records("the form", records)
    rows = [
        row
        if records[row.number - 1].get("grant_id", "").strip()
        else row._replace(grant=row.grant._replace(reference=""))
        for row in ledger.rows
    ]
    bare = [Rejected(row.number, "", "Fill in the territory, platform and dates.") for row in ledger.ignored]
    return replace(ledger, rows=tuple(rows), rejected=(*ledger.rejected, *bare), ignored=())


def pasted_rows(text: str, order: DateOrder | None = None) -> Ledger:
    return read_files([("the pasted rows", text.encode(errors="replace"))], ReadOptions(order))


def typed_row(cells: Mapping[str, str], stored: Row | None = None) -> Row:
    """With `stored`, the cells amend it, and whatever they leave alone stays exactly as it was."""
    before = row_cells(stored) if stored else {}
    ledger = typed_rows([before | dict(cells)])
    for bad in ledger.rejected:
        raise InputError(f"{bad.column.replace('_', ' ').capitalize()}: {bad.reason}" if bad.column else bad.reason)
    if not ledger.rows:
        raise InputError("Fill in the grant first.")
    row = ledger.rows[0]
    if stored and all(cells.get(name, before[name]) == before[name] for name in _CLAUSE_COLUMNS):
        row = row._replace(grant=row.grant._replace(clauses=stored.grant.clauses))
    return row._replace(extra=stored.extra) if stored else row


def title_warning(ledger: Ledger, row: Row) -> str:
    """A misspelt title would be checked against nothing."""
    try:
        if ledger.rows and not (row.title_id and row.title_key in ledger.titles):
            find_title(ledger, row.grant.title)
    except InputError as error:
        return f"{error} If it is a new title, go on."
    return ""
