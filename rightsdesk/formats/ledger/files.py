"""A file's bytes to drafts. What kind of file it is comes from its content, never from its name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rightsdesk.formats.ema.avails import draft_of_avails
from rightsdesk.formats.ema.sheet import avails_in_grid, is_ema_header
from rightsdesk.formats.ledger.columns import Layout, is_ledger_header, match_columns
from rightsdesk.formats.ledger.delimited import delimited_sheet
from rightsdesk.formats.ledger.draft import Draft, draft_of_grid
from rightsdesk.formats.ledger.grid import Progress, read_grid, undo_csv_quirks
from rightsdesk.formats.ledger.limits import MOST_BYTES, MOST_COLUMNS
from rightsdesk.formats.ledger.sheet import Sheet
from rightsdesk.formats.text import decode, refuse_over, shorten
from rightsdesk.rights.errors import InputError

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_MARKUP = re.compile(r"\s*<(?:[?!]|[\w:]+[\s>])")


class UnknownColumns(InputError):
    """A table whose headers aren't recognised. A page can ask the user to map them, and try again."""


class Header(NamedTuple):
    """A table's likeliest header row, for a person to map."""

    sheet: str
    headers: list[str]
    columns: list[str]
    sample: list[list[str]]


def read_drafts(name: str, data: bytes, layouts: Sequence[Layout], progress: Progress | None = None) -> list[Draft]:
    """One for each sheet that holds grants."""
    content = _open(name, data, layouts)
    if isinstance(content, str):
        from rightsdesk.formats.ema.xml import avails_in_xml

        return [draft_of_avails(name, avails_in_xml(name, content))]
    drafts: dict[str, Draft] = {}
    skipped: dict[str, str] = {}
    hidden: set[str] = set()
    seen: list[str] = []
    for sheet in content:
        at = _header_at(sheet, layouts)
        if at is not None:
            drafts[sheet.name] = _draft(name, sheet, at, layouts, progress)
            hidden |= {sheet.name} if sheet.hidden else set()
        elif any(map(any, sheet.top)):
            skipped[sheet.name] = "it has no ledger's header row"
            seen = seen or sheet.top[_likeliest(sheet)]
    if not drafts:
        raise _no_ledger(name, seen)
    if drafts.keys() - hidden:
        skipped |= dict.fromkeys(sorted(hidden), "it is hidden")
    kept = {sheet: draft for sheet, draft in drafts.items() if sheet not in skipped}
    for sheet_name, draft in kept.items() if len(kept) > 1 else ():
        draft.source = f"{name} ({sheet_name})"
        draft.ignored = [row._replace(source=draft.source) for row in draft.ignored]
    notes = [f'{name}: the sheet "{sheet}" was not read, since {why}.' for sheet, why in skipped.items()]
    next(iter(kept.values())).assumptions += notes
    return list(kept.values())


def read_headers(name: str, data: bytes, layouts: Sequence[Layout]) -> list[Header]:
    """Empty for an EMA file, whose columns are fixed."""
    content = _open(name, data, layouts)
    found = []
    for sheet in () if isinstance(content, str) else content:
        if any(map(is_ema_header, sheet.top)):
            return []
        if any(map(any, sheet.top)):
            at = _header_at(sheet, layouts)
            at = _likeliest(sheet) if at is None else at
            headers = [" ".join(header.split()) for header in sheet.top[at][:MOST_COLUMNS]]
            sample = [row + [""] * len(headers) for row in sheet.top[at + 1 :] if any(row)]
            found.append(Header(sheet.name, headers, match_columns(headers, layouts), sample))
    return found


def _open(name: str, data: bytes, layouts: Sequence[Layout]) -> Iterator[Sheet] | str:
    """Its tables, or its text if it is XML."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if _ENCRYPTED in data:
            raise InputError(f"{name} is password-protected. Save a copy without the password.")
        raise InputError(
            f"{name} is an old or password-protected Office file. Save it as XLSX or CSV, with no password."
        )
    try:
        refuse_over(len(data), MOST_BYTES)
        text = None if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else decode(data)
    except InputError as error:
        raise InputError(f"{name} can't be read as a ledger (CSV, TSV, XLSX or EMA Avails). {error}") from None
    if text is None:
        from rightsdesk.formats.ledger.workbook import workbook_sheets

        return workbook_sheets(name, data)
    if _MARKUP.match(text):
        return text
    # Plain ASCII needs no second copy, which counts with a million rows.
    utf8 = data if text.isascii() and len(text) == len(data) else text.encode()
    return iter([delimited_sheet(utf8.removesuffix(b"\x1a"), lambda row: _known(row, layouts))])


def _draft(name: str, sheet: Sheet, at: int, layouts: Sequence[Layout], progress: Progress | None) -> Draft:
    grid = read_grid(name, sheet, at, progress)
    if sheet.day_zero is None:
        undo_csv_quirks(grid)
    if is_ema_header(sheet.top[at]):
        draft = draft_of_avails(name, avails_in_grid(grid), sheet.name)
        draft.day_zero = sheet.day_zero
        return draft
    return draft_of_grid(name, grid, match_columns(sheet.top[at], layouts), sheet.day_zero)


def _known(row: Sequence[str], layouts: Sequence[Layout]) -> int:
    return len(set(match_columns(row[:MOST_COLUMNS], layouts)) - {""})


def _header_at(sheet: Sheet, layouts: Sequence[Layout]) -> int | None:
    for at, row in enumerate(sheet.top):
        if is_ema_header(row):
            return at
    fitting = [at for at, row in enumerate(sheet.top) if is_ledger_header(match_columns(row[:MOST_COLUMNS], layouts))]
    return max(fitting, key=lambda at: _known(sheet.top[at], layouts), default=None)


def _likeliest(sheet: Sheet) -> int:
    """The first row that is nearly as full as any."""
    filled = [sum(map(bool, map(str.strip, row))) for row in sheet.top]
    return next(at for at, count in enumerate(filled) if count >= 0.7 * max(filled))


def _no_ledger(name: str, seen: list[str]) -> InputError:
    if not (headers := [shorten(header, 25) for header in seen if header.strip()]):
        return InputError(f"{name} is empty.")
    needs = "A ledger has a header row with a title and such columns as licensee, territory, platform, start and end."
    if len(headers) < 3:
        return InputError(f"{name} is not a ledger or an EMA Avails file. {needs}")
    return UnknownColumns(
        f"{name} is not a ledger that the desk recognises: its columns seem to be {', '.join(headers[:8])}. {needs} "
        "Rename the columns, or upload the file in the app and map them there."
    )
