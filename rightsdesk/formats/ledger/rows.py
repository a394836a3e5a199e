"""A draft to a ledger. Every row ends up as a grant, as rejected or as ignored."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import compress, repeat
from operator import attrgetter

from rightsdesk.formats.dates import AmbiguousDate, DateOrder, parse_date
from rightsdesk.formats.ledger import cells
from rightsdesk.formats.ledger.draft import Draft
from rightsdesk.formats.ledger.grants import parse_grants
from rightsdesk.formats.ledger.grid import RUN_TOGETHER
from rightsdesk.formats.ledger.parsing import Parser
from rightsdesk.formats.text import shorten
from rightsdesk.formats.values import parse_day, parse_text
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ignored, Ledger, Rejected, Row, title_key

_TOTAL = re.compile(r"(?:grand |sub-? ?)?(?:totals?|sum)(?: fees?)?:?(?: \(.*\))?", re.IGNORECASE)
_FACTS = {"title", "title_id", "licensee", "territory", "platform", "languages", "start", "end", "window", "clauses"}
_WHOLE_ROW = re.compile(r"([,;\t|])(?:[^\n]{0,200}?\1){4}")


def build_ledger(draft: Draft, order: DateOrder | None, defaults: Mapping[str, str], made_up: Counter[str]) -> Ledger:
    parser = Parser(draft, defaults)
    if "rejected_because" in draft.columns:
        reasons = enumerate(parser.column("rejected_because", str.strip))
        parser.faults |= {index: ("", reason) for index, reason in reasons if reason}
    set_aside = set(parser.faults)
    no_grants = dict(_no_grants(draft))
    rows = _rows(parser, order, made_up)
    owned = frozenset(row.title_key for row in compress(rows, parser.optional("wholly_owned", cells.parse_yes)))
    no_grants |= {at: "Void" for at in parser.faults if rows[at].status == "void" and at not in draft.misshapen}
    if unsettled := parser.ambiguous.keys() - no_grants.keys() - set_aside:
        raise AmbiguousDate(f"{draft.source}, row {draft.numbers[min(unsettled)]}, {parser.ambiguous[min(unsettled)]}")

    left_out = parser.faults.keys() | no_grants.keys()
    good = [row for at, row in enumerate(rows) if at not in left_out] if left_out else rows
    rejected = tuple(_rejected(parser, rows, good, parser.faults.keys() - no_grants.keys(), order))
    ignored = [Ignored(draft.numbers[at], reason, draft.source) for at, reason in no_grants.items() if reason]
    assumptions = (*draft.assumptions, *parser.assumptions, *_serial_dates(draft))
    return Ledger(tuple(good), rejected, tuple(sorted(draft.ignored + ignored)), assumptions, owned)


def _rows(parser: Parser, order: DateOrder | None, made_up: Counter[str]) -> list[Row]:
    draft = parser.draft
    title_ids = parser.column("title_id", parse_text)
    grants = parse_grants(parser, order, title_ids, made_up)
    columns = (
        grants,
        map(cache(title_key), map(attrgetter("title"), grants), title_ids),
        draft.numbers,
        repeat(draft.source),
        title_ids,
        parser.optional("deal_id", parse_text),
        parser.optional("direction", cells.parse_direction),
        parser.optional("status", cells.parse_status),
        parser.optional("offer_expires", cells.day_parser(parse_day, order, draft.day_zero)),
        parser.optional("parent_grant", parse_text),
        _extras(draft),
    )
    return list(map(tuple.__new__, repeat(Row), zip(*columns, strict=False)))


def _extras(draft: Draft) -> Iterable[tuple[tuple[str, str], ...]]:
    """In order of header, so that a row is the same however its columns were arranged."""
    columns = []
    for column in sorted(draft.extra, key=attrgetter("header")):
        pairs = {cell: (column.header, cell.strip()) for cell in column.distinct if cell.strip()}
        columns.append(map(pairs.get, column.cells))
    return (tuple(filter(None, row)) for row in zip(*columns, strict=True)) if columns else repeat(())


def _no_grants(draft: Draft) -> Iterator[tuple[int, str]]:
    """Totals, notes and repeated headers, each with the reason for passing over it; "" for a row of spaces."""
    name = next((name for name in ("territory", "platform", "start", "end") if name in draft.columns), "title")
    if name in draft.columns:
        for index in draft.where(name, {draft.columns[name].header}):
            if sum(draft.cell(other, index) == column.header for other, column in draft.columns.items()) > 2:
                yield index, "The header, repeated"
    for index in set(draft.blank(name)) - draft.misshapen.keys():
        filled = draft.cells(index)
        facts = {other for other, cell in filled.items() if other in _FACTS and not _TOTAL.fullmatch(cell)}
        first = next(iter(filled.values()), "")
        if (len(filled) == 1 and _WHOLE_ROW.search(first)) or "rejected_because" in filled:
            continue
        if not facts or (len(filled) == 1 and "clauses" not in filled):
            yield index, first and f'No grant, only a heading, a note or a total: "{shorten(first)}"'


def _rejected(
    parser: Parser, rows: list[Row], good: list[Row], faulty: set[int], order: DateOrder | None
) -> Iterator[Rejected]:
    draft = parser.draft
    known = {row.title_key for row in good} if draft.misshapen else set()
    for index in sorted(faulty):
        row, held = rows[index], draft.cells(index)
        for name in held.keys() & {"start", "end", "signed", "offer_expires"}:
            with suppress(InputError):  # away from its file, 03/04/2027 would lose its order
                held[name] = parse_date(held[name], order).isoformat()
        held.pop("rejected_because", None)
        column, reason = parser.faults[index]
        # In a row whose cells have slipped, what stands under "title" may be half of one, or one of two.
        is_unsure = index in draft.misshapen and (row.title_key not in known or reason == RUN_TOGETHER)
        title, key = ("", "") if is_unsure else (row.grant.title, row.title_key)
        if is_unsure and "title_id" in held:
            held["title_id as written"] = held.pop("title_id")
        yield Rejected(
            row.number, column, reason, draft.source, title, key, tuple(held.items()), held.get("grant_id", "")
        )


def _serial_dates(draft: Draft) -> Iterator[str]:
    """Only a workbook says which day it counts from."""
    columns = [draft.columns[name] for name in ("start", "end") if name in draft.columns and not draft.day_zero]
    if found := next((cell for column in columns for cell in column.distinct if cells.SERIAL.fullmatch(cell)), None):
        yield f"{draft.source}: numbers such as {found.strip()} were read as spreadsheet dates, in the 1900 system."
