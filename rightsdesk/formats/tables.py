"""Tables to CSV and XLSX, so that no cell can act as a formula."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple

from rightsdesk.rights.errors import InputError

Cell = str | int | float | Decimal | date | None
MIME = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
LONGEST_XLSX_CELL = 32_767
_ROWS_PER_SHEET = 1_000_000
_CUT = " [cut short: too long for a spreadsheet cell]"
# Quote marks already in front count too, or `unguard` couldn't tell them from ours.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[-=+@\uff1d\uff0b\uff0d\uff20])")


class Table(NamedTuple):
    name: str
    headers: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def guard(text: str) -> str:
    """A spreadsheet shows a CSV cell with an apostrophe in front as text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text, 1) else text


def kind_of(path: str | Path) -> str:
    if (kind := Path(path).suffix.lower().removeprefix(".")) not in MIME:
        raise InputError(f"{path}: the file's name must end in .xlsx, .csv or .tsv.")
    return kind


def to_bytes(tables: Sequence[Table], kind: str) -> bytes:
    """A workbook has a sheet for each table. A CSV has room for only one, so there they are stacked."""
    if kind == "xlsx":
        return to_xlsx(tables)
    return to_csv(tables[0] if len(tables) == 1 else _stacked(tables), "\t" if kind == "tsv" else ",")


def to_csv(table: Table, delimiter: str = ",") -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    out = io.StringIO()
    # Excel splits on semicolons in much of Europe, where an unquoted "a;=b" would begin a new cell.
    csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in chain([table.headers], table.rows)
    )
    return out.getvalue().encode("utf-8-sig", "replace")


def to_xlsx(tables: Sequence[Table]) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    book = xlsxwriter.Workbook(out, {"constant_memory": True, "default_date_format": "d mmm yyyy"})
    bold = book.add_format({"bold": True, "bottom": 1})
    for table in tables:
        name, rows = re.sub(r"[][:*?/\\']", " ", table.name)[:27], iter(table.rows)
        for part in count(1):
            sample = list(islice(rows, min(200, _ROWS_PER_SHEET)))
            if part > 1 and not sample:
                break
            sheet = book.add_worksheet(name if part == 1 else f"{name} {part}")
            sheet.freeze_panes(1, 0)
            for column, header in enumerate(table.headers):
                widest = max(len(str(row[column] or "")) for row in ([*table.headers], *sample))
                sheet.set_column(column, column, min(max(widest + 3, 12), 60))
                _write(sheet, 0, column, header, bold)
            number = 0
            for number, row in enumerate(islice(chain(sample, rows), _ROWS_PER_SHEET), 1):
                for column, cell in enumerate(row):
                    _write(sheet, number, column, cell)
            sheet.autofilter(0, 0, number, len(table.headers) - 1)
    book.close()
    return out.getvalue()


def save(path: str | Path, data: bytes) -> None:
    """A write that fails leaves the old file as it was."""
    target = Path(path)
    partial = target.parent / f".{target.name}.{os.urandom(4).hex()}"
    try:
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} can't be written: {error.strerror}.") from None


def _write(sheet: Any, row: int, column: int, cell: Cell, style: Any = None) -> None:
    if isinstance(cell, date):
        # Spreadsheets count days wrongly before March 1900.
        if cell.year > 1900:
            sheet.write_datetime(row, column, cell)
        else:
            sheet.write_string(row, column, cell.isoformat())
    elif isinstance(cell, str):
        text = cell if len(cell) <= LONGEST_XLSX_CELL else cell[: LONGEST_XLSX_CELL - len(_CUT)] + _CUT
        if text.startswith("<r>") and text.endswith("</r>"):
            text += " "  # XlsxWriter would take it for its own markup, and not escape it
        if text:
            sheet.write_string(row, column, text.encode("utf-8", "replace").decode(), style)
    elif cell is not None:
        sheet.write_number(row, column, cell)


def _stacked(tables: Sequence[Table]) -> Table:
    headers = list(dict.fromkeys(header for table in tables for header in table.headers))
    rows = (
        [table.name, *map(dict(zip(table.headers, row, strict=True)).get, headers)]
        for table in tables
        for row in table.rows
    )
    return Table("", ["Section", *headers], rows)
