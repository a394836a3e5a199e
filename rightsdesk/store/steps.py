"""What people have settled, as steps that are only ever added to: decisions, readings and marks on titles and rows."""

import json
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, select

from rightsdesk.rights.errors import InputError
from rightsdesk.store import schema
from rightsdesk.store.audit import Author
from rightsdesk.store.database import restamp
from rightsdesk.store.failures import decoding
from rightsdesk.store.records import History, StaleError, Step, Topic, say_time

_TABLE = schema.steps
_STAMPED = {"reading": "readings", "owned": "catalogue", "dismissed": "catalogue"}


def histories(db: Connection, topic: Topic, key: str | None = None) -> dict[str, History]:
    query = select(_TABLE).where(_TABLE.c.topic == topic).order_by(_TABLE.c.number)
    found = defaultdict(list)
    with decoding():
        for row in db.execute(query if key is None else query.where(_TABLE.c.key == key)):
            found[row.key].append(Step(row.number, json.loads(row.value or "null"), row.who, row.at))
    return {key: History(tuple(steps)) for key, steps in found.items()}


def unchanged(db: Connection, topic: Topic, key: str, seen: int) -> History:
    """The history, provided that the `seen` steps that a person was shown are still all of it."""
    history = histories(db, topic, key).get(key, History())
    if len(history.steps) != seen:
        last = history.steps[-1] if history.steps else None
        change = f"{last.who} changed this on {say_time(last.at)}" if last else "A backup was restored"
        raise StaleError(f"{change}, while you had it open. Yours was not saved. Look at it again first.")
    return history


def take(db: Connection, author: Author, topic: Topic, key: str, value: dict[str, Any] | None, seen: int) -> History:
    """Add a step, or undo one with None. Gives the history as it was before."""
    before = unchanged(db, topic, key, seen)
    if value is None and not before.standing:
        raise InputError("There is nothing left to undo here.")
    stored = None if value is None else json.dumps(value)
    db.execute(
        _TABLE.insert().values(topic=topic, key=key, number=seen + 1, value=stored, who=author.who, at=author.at)
    )
    if topic in _STAMPED:
        restamp(db, _STAMPED[topic])
    return before
