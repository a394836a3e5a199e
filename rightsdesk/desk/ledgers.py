"""Getting a ledger: from files, from the store, or the demo."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path

from rightsdesk import config
from rightsdesk.desk.assuming import check_defaults, fill_blanks, mark_owned
from rightsdesk.desk.mappings import load_mappings
from rightsdesk.formats.ledger import reading
from rightsdesk.formats.ledger.grid import Progress
from rightsdesk.formats.ledger.limits import MOST_BYTES
from rightsdesk.formats.ledger.options import Mappings, ReadOptions
from rightsdesk.formats.text import read_bytes
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ignored, Ledger, Rejected

__all__ = ["ReadOptions", "demo_ledger", "ignored_json", "load_ledger", "read_files", "read_records", "rejected_json"]
AS_WRITTEN = ReadOptions()
_DEMO_YEAR = 2026


def load_ledger(
    paths: Sequence[str | Path], options: ReadOptions = AS_WRITTEN, progress: Progress | None = None
) -> Ledger:
    """With no paths, the stored catalogue."""
    if paths:
        return read_files(_contents(paths), options, progress)
    from rightsdesk.desk.stored import NOTHING_STORED, stored_ledger

    if (stored := stored_ledger()) is None:
        raise InputError(NOTHING_STORED)
    check_defaults(options.defaults)
    return mark_owned(fill_blanks(stored, options.defaults), options)


def read_files(
    files: Iterable[tuple[str, bytes]], options: ReadOptions = AS_WRITTEN, progress: Progress | None = None
) -> Ledger:
    """`files` gives each one's name and content. The remembered mappings apply."""
    check_defaults(options.defaults)
    with collector_paused():
        return mark_owned(reading.read_ledger(files, options, load_mappings(), progress), options)


def read_records(source: str, records: Sequence[Mapping[str, str]], options: ReadOptions = AS_WRITTEN) -> Ledger:
    """Rows that were typed in, as {column: text}."""
    check_defaults(options.defaults)
    return mark_owned(reading.read_records(source, records, options, load_mappings()), options)


def demo_ledger(today: date | None = None) -> Ledger:
    """Invented titles and deals. Their dates move on a year each September, so that some are always live."""
    day = today or config.today()
    return _demo(max(0, day.year - _DEMO_YEAR - (day.month < 9)))


@lru_cache(maxsize=2)
def _demo(years_on: int) -> Ledger:
    written = (config.DATA / "demo" / "catalogue.csv").read_bytes()
    moved = re.sub(rb"\b\d{4}(?=-\d\d-\d\d)", lambda year: b"%d" % (int(year[0]) + years_on), written)
    return reading.read_ledger([("the demo catalogue", moved)], AS_WRITTEN, Mappings())


def rejected_json(row: Rejected) -> dict[str, object]:
    return {"row": row.number, "column": row.column, "reason": row.reason, "file": row.source, "title": row.title}


def ignored_json(row: Ignored) -> dict[str, object]:
    return {"row": row.number, "reason": row.reason, "file": row.source}


def _contents(paths: Sequence[str | Path]) -> Iterator[tuple[str, bytes]]:
    """A file goes by its name alone, unless another has the same."""
    distinct = list({Path(path).absolute(): path for path in paths}.values())
    names = [Path(path).name for path in distinct]
    for path, name in zip(distinct, names, strict=True):
        shown = "standard input" if str(path) == "-" else name if names.count(name) == 1 else str(path)
        try:
            yield shown, read_bytes(path, MOST_BYTES)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
