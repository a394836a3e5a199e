"""Files to one ledger."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter

from rightsdesk.formats.ledger.draft import Draft, draft_of_records
from rightsdesk.formats.ledger.files import read_drafts
from rightsdesk.formats.ledger.grid import Progress
from rightsdesk.formats.ledger.options import Mappings, ReadOptions
from rightsdesk.formats.ledger.parsing import date_order
from rightsdesk.formats.ledger.relabel import relabel
from rightsdesk.formats.ledger.rows import build_ledger
from rightsdesk.rights.ledger import Ignored, Ledger, Row
from rightsdesk.rights.ledger_cells import reject
from rightsdesk.rights.titles import link_titles


def read_ledger(
    files: Iterable[tuple[str, bytes]], options: ReadOptions, mappings: Mappings, progress: Progress | None = None
) -> Ledger:
    """`files` gives each one's name and content."""
    parts: list[Ledger] = []
    made_up: Counter[str] = Counter()
    names: Counter[str] = Counter()
    for name, data in files:
        names[name] += 1
        source = name if names[name] == 1 else f"{name} #{names[name]}"
        drafts = read_drafts(source, data, mappings.layouts, progress)
        del data
        parts += _build(source, drafts, options, mappings, made_up)
    return _join(parts)


def read_records(source: str, records: Sequence[Mapping[str, str]], options: ReadOptions, mappings: Mappings) -> Ledger:
    """Rows that were typed in, as {column: text}. They are numbered from 1."""
    draft = draft_of_records(source, records, range(1, len(records) + 1))
    return _join(list(_build(source, [draft], options, mappings, Counter())))


def _build(
    source: str, drafts: list[Draft], options: ReadOptions, mappings: Mappings, made_up: Counter[str]
) -> Iterator[Ledger]:
    order = date_order(source, drafts, options.date_order)
    while drafts:
        draft = drafts.pop(0)
        relabel(draft, mappings.labels)
        yield build_ledger(draft, order, options.defaults, made_up)


def _join(parts: Sequence[Ledger]) -> Ledger:
    ledger = Ledger(
        tuple(chain.from_iterable(part.rows for part in parts)),
        tuple(chain.from_iterable(part.rejected for part in parts)),
        tuple(chain.from_iterable(part.ignored for part in parts)),
        tuple(dict.fromkeys(chain.from_iterable(part.assumptions for part in parts))),
        frozenset(chain.from_iterable(part.owned for part in parts)),
    )
    if len({row.grant.reference for row in ledger.rows}) < len(ledger.rows):
        ledger = _without_repeats(ledger)
    if any(map(attrgetter("title_id"), ledger.rows)) or any(bad.title_id for bad in ledger.rejected):
        ledger = link_titles(ledger)
    sources = list(dict.fromkeys(bad.source for bad in ledger.rejected))
    return replace(
        ledger, rejected=tuple(sorted(ledger.rejected, key=lambda bad: (sources.index(bad.source), bad.number)))
    )


def _without_repeats(ledger: Ledger) -> Ledger:
    """The first row with an id keeps it, though a void row gives way to any other."""
    first: dict[str, Row] = {}
    for row in sorted(ledger.rows, key=lambda row: row.status == "void"):
        first.setdefault(row.grant.reference, row)
    rows, rejected, ignored = [], list(ledger.rejected), list(ledger.ignored)
    for row in ledger.rows:
        if (other := first[row.grant.reference]) is row:
            rows.append(row)
        elif row.status == "void":
            ignored.append(Ignored(row.number, "Void", row.source))
        else:
            where = f"row {other.number}" + (f" of {other.source}" if other.source != row.source else "")
            reason = f'The id "{row.grant.reference}" is used twice: in {where} and in row {row.number}.'
            rejected.append(reject(row, "grant_id", reason))
    return replace(ledger, rows=tuple(rows), rejected=tuple(rejected), ignored=tuple(ignored))
