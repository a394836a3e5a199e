"""A draft's columns to grants."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache, partial
from hashlib import blake2s
from itertools import repeat
from operator import itemgetter

from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.ledger import cells
from rightsdesk.formats.ledger.parsing import Parser, say_rows
from rightsdesk.formats.values import check_window, parse_day, parse_end, parse_exclusivity, parse_text
from rightsdesk.formats.values import parse_window as parse_both_ends
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.ledger import title_key
from rightsdesk.rights.ledger_clauses import keyed_tail, parse_clauses

_NUMBERS_ONLY = re.compile(r"\d[\d\s,&\u2013-]*")
_CURRENCY_IN_HEADER = re.compile(r"[(\[]\s*(?:in )?([A-Z]{3}|[$\u20ac\u00a3])\s*[)\]]")
_NOT_CURRENCIES = {"NET", "VAT", "TAX", "EST"}
_FACTS = ("licensee", "content", "territory", "platform", "languages", "start", "end", "exclusivity")
_HOLDBACK = re.compile(r"h[oe]ld[\W_]?back|restrict|embargo|black[\W_]?out", re.IGNORECASE)
_NOT_A_PERIOD = re.compile(r"language|amount|fee|payment|percent|%", re.IGNORECASE)
_UNTIDY = re.compile(r"[\s?/]")


def parse_grants(parser: Parser, order: DateOrder | None, title_ids: list[str], made_up: Counter[str]) -> list[Grant]:
    """One for each row, whether or not it has a fault. `made_up` counts the ids invented so far, across files."""
    titles = _titles(parser, title_ids)
    facts = (
        parser.column("licensee", parse_text),
        _content(parser),
        _territories(parser),
        parser.column("platform", cells.parse_labels),
        parser.column("languages", cells.parse_labels),
        *_windows(parser, order),
        parser.column("exclusivity", parse_exclusivity),
    )
    ids = _ids(parser)
    if not all(ids):
        _make_up_ids(parser, ids, list(map(cache(title_key), titles, title_ids)), facts, made_up)
    signed = cells.day_parser(parse_day, order, parser.draft.day_zero)
    columns = (
        ids,
        titles,
        *facts,
        parser.column("exclusivity_clause", parse_text),
        parser.lenient("signed", signed, lambda cell: not re.search(r"\d", cell)),
        *_fees(parser),
        _clauses(parser),
    )
    # Twice as fast as calling Grant.
    return list(map(tuple.__new__, repeat(Grant), zip(*columns, strict=True)))


def _ids(parser: Parser) -> list[str]:
    column = parser.draft.columns.get("grant_id")
    if column and not _UNTIDY.search("".join(column.distinct)) and not {"-", "TBD", "TBC"} & column.distinct.keys():
        return list(column.cells)
    return parser.column("grant_id", parse_text)


def _make_up_ids(
    parser: Parser, ids: list[str], titles: list[str], facts: Sequence[Sequence[object]], made_up: Counter[str]
) -> None:
    """From what a row itself says, so that neither sorting, nor new rows, nor a default changes its id."""
    said = [list(map(cache(lambda value: "" if value is None else str(value)), column)) for column in facts]
    for name, column in zip(_FACTS, said, strict=True):
        for index in parser.draft.blank(name) if name in parser.defaults else ():
            column[index] = ""
    for index, words in enumerate(map("|".join, zip(titles, *said, strict=True))):
        if not ids[index]:
            digest = blake2s(words.encode(errors="replace"), digest_size=5).hexdigest().upper()
            made_up[stem := f"{parser.draft.id_prefix}-{digest}"] += 1
            ids[index] = stem if made_up[stem] == 1 else f"{stem}-{made_up[stem]}"


def _titles(parser: Parser, title_ids: list[str]) -> list[str]:
    titles = parser.column("title", cells.parse_name)
    if blanks := parser.draft.blank("title"):
        names = {title_id: title for title_id, title in zip(title_ids[::-1], titles[::-1], strict=True) if title}
        for index in blanks:
            titles[index] = title_ids[index] and names.get(title_ids[index], title_ids[index])
        parser.fault((index for index in blanks if not titles[index]), "title", "The title is blank.")
    return titles


def _content(parser: Parser) -> list[str]:
    if not {"season", "episodes"} & parser.draft.columns.keys():
        return parser.column("content", cells.parse_labels)

    def numbered(word: str, cell: str) -> str:
        text = parse_text(cell)
        return f"{word} {text}" if _NUMBERS_ONLY.fullmatch(text) else "" if text.casefold() == "all" else text

    seasons = parser.column("season", partial(numbered, "Season"))
    episodes = parser.column("episodes", partial(numbered, "episodes"))
    return list(map(cache(lambda *parts: ", ".join(filter(None, parts))), seasons, episodes))


def _territories(parser: Parser) -> list[str]:
    territories = parser.column("territory", cells.parse_labels)
    if "territory_excluded" not in parser.draft.columns:
        return territories
    return list(map(cache(cells.less), territories, parser.column("territory_excluded", cells.parse_labels)))


def _windows(parser: Parser, order: DateOrder | None) -> tuple[list[date | None], list[date | None]]:
    if "window" in parser.draft.columns and "end" not in parser.draft.columns:
        windows = parser.column("window", partial(parse_both_ends, order=order))
        return [start for start, _ in windows], [end for _, end in windows]
    starts = parser.column("start", cells.day_parser(parse_day, order, parser.draft.day_zero))
    ends = parser.column("end", cells.day_parser(parse_end, order, parser.draft.day_zero))
    for index in [
        at for at, (start, end) in enumerate(zip(starts, ends, strict=True)) if start and end and end < start
    ]:
        try:
            check_window(starts[index], ends[index])
        except InputError as error:
            parser.fault([index], "end", str(error))
    return starts, ends


def _fees(parser: Parser) -> tuple[list[Decimal | None], list[str]]:
    fees = parser.lenient("fee", cells.parse_amount, lambda _: True)
    currencies = parser.column("currency", cells.parse_currency)
    if column := parser.draft.columns.get("fee"):
        hint = _CURRENCY_IN_HEADER.search(column.header)
        in_header = cells.parse_currency(hint[1]) if hint and hint[1] not in _NOT_CURRENCIES else ""
        if in_header or any(map(itemgetter(1), fees)):
            # A bare $ may be any dollar, so there the currency column has the last word.
            currencies = [
                (given or in_header or sign) if "$" in cell and sign == "USD" else (sign or given or in_header)
                for (_, sign), given, cell in zip(fees, currencies, column.cells, strict=True)
            ]
    return [amount for amount, _ in fees], currencies


def _clauses(parser: Parser) -> list[tuple[Clause, ...]]:
    clauses = parser.column("clauses", lambda cell: parse_clauses(cell) if len(cell) > 20 or parse_text(cell) else ())
    if "holdback_days" in parser.draft.columns:
        tails, refs = parser.column("holdback_days", cells.parse_tail), parser.column("holdback_clause", parse_text)
        with_tail = cache(lambda prose, tail, ref: (*prose, keyed_tail(tail, ref)))
        for index in [at for at, tail in enumerate(tails) if tail]:
            clauses[index] = with_tail(clauses[index], tails[index], refs[index])
    _doubt_other_holdbacks(parser, clauses)
    return clauses


def _doubt_other_holdbacks(parser: Parser, clauses: list[tuple[Clause, ...]]) -> None:
    """A holdback that is noted only in a column which the desk can't read must not pass for none."""
    draft = parser.draft
    noted = [
        (column, {cell for cell in column.distinct if _says_something(cell)})
        for column in draft.extra
        if _HOLDBACK.search(column.header) and not _NOT_A_PERIOD.search(column.header)
    ]
    if refs := draft.columns.get("holdback_clause"):
        noted.append((refs, {cell for cell in refs.distinct if _says_something(cell)}))
    for column, values in noted:
        rows = [at for at, cell in enumerate(column.cells) if cell in values] if values else []
        if rows := [at for at in rows if not (clauses[at] or draft.cell("holdback_days", at))]:
            for index in rows:
                clauses[index] = (keyed_tail("?", ""),)
            parser.assumptions.append(
                f'{draft.source}: "{column.header}" notes a holdback in {say_rows(len(rows))}, where its length counts '
                "as unknown. Put the length under holdback_days, or the words under clauses."
            )


def _says_something(cell: str) -> bool:
    try:
        return bool(cells.parse_tail(cell))
    except InputError:
        return cell.strip().casefold() not in ("n", "false")
