"""The rows under a header, turned into columns. Equal cells share one string, which is what lets a million rows fit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from rightsdesk.formats.ledger.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS
from rightsdesk.formats.ledger.sheet import BrokenRow, Bulk, Sheet
from rightsdesk.formats.tables import unguard
from rightsdesk.rights.errors import InputError

Progress = Callable[[str], None]
RUN_TOGETHER = "A stray quotation mark has run this row together with the next."
_DATE_CELL = re.compile(r"[,;\t|][^,;\t|\n]{0,14}\d\d[,;\t|\r\n]")
_REPORT_EVERY = 100_000


@dataclass
class Column:
    header: str
    cells: list[str] = field(default_factory=list)
    distinct: dict[str, str] = field(default_factory=dict)

    def extend(self, cells: Sequence[str]) -> "Column":
        self.cells += map(self.distinct.setdefault, cells, cells)
        return self


@dataclass
class Grid:
    numbers: list[int]
    """Each row's number as a spreadsheet shows it. Blank rows are left out."""
    columns: list[Column]
    misshapen: dict[int, str]
    """Why the cells of some rows, by index, may not be under the right headers."""


def read_grid(source: str, sheet: Sheet, header_at: int, progress: Progress | None = None) -> Grid:
    headers = [" ".join(header.split()) for header in sheet.top[header_at]]
    if (width := len(headers)) > MOST_COLUMNS:
        raise InputError(f"{source} has {width:,} columns. The most that the desk reads is {MOST_COLUMNS}.")
    grid = Grid([], [Column(header or f"Column {n}") for n, header in enumerate(headers, 1)], {})
    last = header_at + 1
    bulk = sheet.in_bulk(width) if sheet.in_bulk else None
    for batch in chain([sheet.top[last:]], () if bulk else sheet.rest):
        numbers = range(last + 1, last + 1 + len(batch))
        last += len(batch)
        if set(map(len, batch)) == {width} and set(map(type, batch)) == {list} and all(map(any, batch)):
            grid.numbers += numbers
        else:
            batch = [_fit(grid, number, row) for number, row in zip(numbers, batch, strict=True) if any(row)]
        for column, cells in zip(grid.columns, zip(*batch, strict=True), strict=False):
            column.extend(cells)
        if len(grid.numbers) > min(MOST_ROWS, MOST_CELLS // width):
            raise InputError(
                f"{source} is too large: the desk reads up to {MOST_ROWS:,} rows and {MOST_CELLS:,} cells from a file."
            )
        if progress and last // _REPORT_EVERY > (last - len(numbers)) // _REPORT_EVERY:
            progress(f"Read {last // _REPORT_EVERY * _REPORT_EVERY:,} rows of {source}")
    if bulk:
        _add_bulk(grid, bulk, last + 1)
        if progress:
            progress(f"Read {len(grid.numbers):,} rows of {source}")
    return grid


def _add_bulk(grid: Grid, bulk: Bulk, first_number: int) -> None:
    grid.numbers += map(first_number.__add__, bulk.places)
    for column, (distinct, cells) in zip(grid.columns, bulk.columns, strict=True):
        top = column.cells
        column.cells, column.distinct = [], dict(zip(distinct, distinct, strict=True))
        cells[:0] = column.extend(top).cells
        column.cells = cells


def _fit(grid: Grid, number: int, row: list[str]) -> list[str]:
    width = len(grid.columns)
    if isinstance(row, BrokenRow):
        grid.misshapen[len(grid.numbers)] = "A quotation mark in this row is never closed, or a cell is far too long."
    elif any(map(str.strip, row[width:])):
        grid.misshapen[len(grid.numbers)] = (
            f"It has {len(row)} cells but the header has {width}. A cell with a separator in it needs quotation marks."
        )
    grid.numbers.append(number)
    if any(row[width:]):
        return [*row[: width - 1], ", ".join(filter(str.strip, row[width - 1 :]))]
    return row[:width] + [""] * (width - len(row))


def undo_csv_quirks(grid: Grid) -> None:
    """Takes off the apostrophes that guard against formulas, and finds rows that have run together."""
    for at, column in enumerate(grid.columns):
        column.header = unguard(column.header)
        everything = "\0" + "\0".join(column.distinct)
        if "\n" in everything and (merged := {c for c in column.distinct if _holds_a_row(c, len(grid.columns))}):
            grid.misshapen |= {index: RUN_TOGETHER for index, cell in enumerate(column.cells) if cell in merged}
        if "\0'" in everything:
            plain = {cell: unguard(cell) for cell in column.distinct}
            grid.columns[at] = Column(column.header).extend(list(map(plain.__getitem__, column.cells)))


def _holds_a_row(cell: str, width: int) -> bool:
    """Two ditto marks, one above the other, quote all that is between them. Prose puts a space after its commas."""
    if "\n" not in cell or "CLAUSE" in cell or not _DATE_CELL.search(cell):
        return False
    return any(cell.count(mark) - cell.count(f"{mark} ") >= width - 1 for mark in ",;\t|")
