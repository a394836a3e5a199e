"""What `sweep` and `avails` share: the date, progress, and lists for a person."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import TypeVar

from rightsdesk import config
from rightsdesk.catalogue.catalogue import Progress
from rightsdesk.catalogue.tables import Record
from rightsdesk.cli.terminal import printable
from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.tables import kind_of
from rightsdesk.formats.text import shorten
from rightsdesk.formats.values import parse_day
from rightsdesk.rights.days import say_date
from rightsdesk.rights.errors import InputError

T = TypeVar("T")

_MOST_SHOWN = 50
_SECONDS_BETWEEN_REPORTS = 2


def add_as_of(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--as-of", metavar="DATE", help="the day that counts as today")


def as_of_from(args: argparse.Namespace) -> date:
    return config.today() if args.as_of is None else day_from("--as-of", args.as_of, args.date_order)


def day_from(
    flag: str, text: str, order: DateOrder | None, parse: Callable[[str, DateOrder | None], date | None] = parse_day
) -> date:
    try:
        day = parse(text, order)
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None
    if day is None:
        raise InputError(f"{flag} needs a date, such as 2027-01-31.")
    return day


def check_targets(targets: Iterable[str | None], sources: Iterable[str]) -> None:
    """Before the long work starts, and so that a report never replaces the ledger or another report."""
    taken = {Path(source).resolve() for source in sources}
    for target in filter(None, targets):
        kind_of(target)
        if Path(target).resolve() in taken:
            raise InputError(f"{target} is already named in this command. Write the report to another file.")
        taken.add(Path(target).resolve())


def progress_on_stderr(doing: str) -> Progress:
    """Quick work stays silent."""
    last = time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal last
        if total and time.monotonic() - last > _SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            print(f"{doing}: {done / total:.0%}", file=sys.stderr)

    return report


def print_records(heading: str, items: Sequence[T], record_of: Callable[[T], Record]) -> None:
    if not items:
        return
    print(f"\n{heading} ({len(items):,})")
    for item in items[:_MOST_SHOWN]:
        record = record_of(item)
        print(f"  {printable(str(record.pop('Title')))}")
        details = [f"{name}: {_text(value)}" for name, value in record.items() if value not in (None, "")]
        for line in _packed(details):
            print(f"    {printable(line)}")
    if len(items) > _MOST_SHOWN:
        print(f"  and {len(items) - _MOST_SHOWN:,} more, which --out and --json list")


def _text(value: object) -> str:
    return say_date(value) if isinstance(value, date) else shorten(str(value), 300)


def _packed(details: list[str], width: int = 112) -> list[str]:
    lines: list[str] = []
    for detail in details:
        if lines and len(lines[-1]) + len(detail) < width:
            lines[-1] += f" | {detail}"
        else:
            lines.append(detail)
    return lines
