"""XLSX workbooks to rows, after making sure that they are safe to open."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rightsdesk.formats.ledger import limits
from rightsdesk.formats.ledger.sheet import Sheet
from rightsdesk.rights.errors import InputError

_DAMAGED = "is a damaged workbook. Open it in a spreadsheet program and save it again."
_FROM_1904 = re.compile(rb"""date1904=["'](?:1|true)""")
# The addresses of cells that hold something: those past column Z, and those past row 9,999.
_FAR_RIGHT = re.compile(rb"""r=["']([A-Z]{2,7})\d+["'][^>/]{0,200}>""")
_FAR_DOWN = re.compile(rb"""r=["'][A-Z]+(\d{5,10})["'][^>/]{0,200}>""")
_BATCH = 500


def workbook_sheets(name: str, data: bytes) -> Iterator[Sheet]:
    try:
        day_zero = _inspect(name, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                batches = _batches(book.get_sheet_by_name(about.name))
                yield Sheet(about.name, next(batches, []), batches, about.visible != SheetVisibleEnum.Visible, day_zero)
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
        raise InputError(f"{name} {_DAMAGED}") from None


def _inspect(name: str, data: bytes) -> date:
    """Refuses what would exhaust the memory, and finds the workbook's day zero."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        unpacked = sum(member.file_size for member in members)
        if unpacked > min(limits.MOST_UNPACKED_BYTES, max(limits.ANY_GROWTH_BELOW, limits.MOST_GROWTH * len(data))):
            raise InputError(
                f"{name} unpacks to {unpacked // 2**20:,} MB, which is too much for a workbook of its size. "
                "If it is a ledger, save it as CSV."
            )
        if any(member.flag_bits & 1 for member in members):
            raise InputError(f"{name} is password-protected. Save a copy without the password.")
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(
                f"{name} is an archive or a document, not an XLSX workbook. Save the ledger as XLSX or CSV."
            )
        for member in members:
            _inspect_part(name, archive, member)
        return date(1904, 1, 1) if _FROM_1904.search(archive.read("xl/workbook.xml")) else date(1899, 12, 30)


def _inspect_part(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    """Reading a part through proves its declared size. A sheet is held as a full rectangle, however empty."""
    columns, rows = 26, 9_999
    for piece in _pieces(archive, member):
        if b"<!ENTITY" in piece and member.filename.endswith((".xml", ".rels")):
            raise InputError(f"{name} has XML entity declarations, which no workbook needs. It was not opened.")
        if "sheet" in member.filename:
            columns = max([columns, *map(_column_number, set(_FAR_RIGHT.findall(piece)))])
            rows = max([rows, *map(int, _FAR_DOWN.findall(piece))])
    if columns > limits.MOST_COLUMNS or rows * columns > limits.MOST_CELLS:
        far = f"column {columns:,}" if columns > limits.MOST_COLUMNS else f"row {rows:,} and column {columns:,}"
        raise InputError(f"{name} has a sheet that reaches {far}, which is too large. Delete any stray cells.")


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    with archive.open(member) as part:
        overlap = b""
        while piece := part.read(2**20):
            yield overlap + piece
            overlap = piece[-256:]


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))


def _batches(sheet: Any) -> Iterator[list[list[str]]]:
    rows, size = _rows(sheet), limits.HEADER_WITHIN_ROWS
    while batch := list(islice(rows, size)):
        yield batch
        size = _BATCH


def _rows(sheet: Any) -> Iterator[list[str]]:
    """From row 1. A cell that is merged downwards gives its value to each row."""
    if sheet.start is None:
        return
    merged: dict[int, list[tuple[int, int]]] = {}
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if last > first and 0 <= column - sheet.start[1] < sheet.width:
            merged.setdefault(first, []).append((column - sheet.start[1], last))
    carried: dict[int, tuple[str, int]] = {}
    for index, cells in enumerate(sheet.iter_rows()):
        row = [cell if type(cell) is str else _text(cell) for cell in cells]
        for column, (value, last) in carried.items():
            if index <= last:
                row[column] = row[column] or value
        for column, last in merged.get(index, ()):
            carried[column] = (row[column], last)
        yield row


@lru_cache(maxsize=2**16, typed=True)
def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as many digits as a spreadsheet shows, and 1917 without ".0"
    if isinstance(cell, datetime):
        return cell.date().isoformat()
    return f"{cell:%H:%M}" if isinstance(cell, time) else str(cell)
