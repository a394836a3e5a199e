"""The three things that a single check asks of the store.

Importing SQLAlchemy would double the time of `rightsdesk check`, so a sound, up-to-date SQLite file is read directly.
Anything else takes the usual way, which upgrades the store or says what is wrong with it.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.ledger import Row
from rightsdesk.store import version
from rightsdesk.store.location import Location, may_exist
from rightsdesk.store.records import DECODING_ERRORS, Stamps
from rightsdesk.store.row_format import load_encumbrances, load_row

T = TypeVar("T")
Records = Sequence[Sequence[Any]]


def stamps(place: Location) -> Stamps:
    def decode(records: Records) -> Stamps:
        return Stamps(**{record[0]: record[1] for record in records})

    return _ask(place, "SELECT name, token FROM stamps", decode)


def readings(place: Location, load: Callable[[dict[str, Any]], T]) -> list[T]:
    """People's readings that have not been undone."""

    def decode(records: Records) -> list[T]:
        stacks: dict[str, list[str]] = defaultdict(list)
        for key, value in records:
            stacks[key] = stacks[key][:-1] if value is None else [*stacks[key], value]
        return [load(json.loads(stack[-1])) for stack in stacks.values() if stack]

    return _ask(place, "SELECT key, value FROM steps WHERE topic = 'reading' ORDER BY number", decode)


def encumbered(place: Location) -> list[tuple[Row, tuple[Encumbrance, ...]]]:
    return _ask(
        place,
        "SELECT grant_id, record, encumbrances FROM grant_versions WHERE encumbrances IS NOT NULL AND is_current",
        lambda records: [(load_row(name, record), load_encumbrances(terms)) for name, record, terms in records],
    )


def _ask(place: Location, query: str, decode: Callable[[Records], T]) -> T:
    if not may_exist(place):
        return decode([])
    if isinstance(place, Path):
        address = f"{place.as_uri()}?mode=rw"
        with suppress(sqlite3.Error, *DECODING_ERRORS), closing(sqlite3.connect(address, 1, uri=True)) as file:
            if file.execute(f"SELECT version_num FROM {version.VERSION_TABLE}").fetchall() == [(version.VERSION,)]:
                return decode(file.execute(query).fetchall())

    from rightsdesk.store import database
    from rightsdesk.store.failures import decoding

    with database.reading(place) as db, decoding():
        return decode(db.exec_driver_sql(query).all() if db else [])
