"""The audit trail. The database's own triggers refuse any change to a line once it is written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from uuid import uuid4

from sqlalchemy import Connection, func, select

from rightsdesk.store import schema
from rightsdesk.store.records import Entry

_TABLE = schema.audit


@dataclass(frozen=True)
class Author:
    """Who is making a change, when, and under which policy."""

    who: str
    policy: str
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Filter:
    """A blank part lets everything through. Days are in UTC, and both ends count."""

    people: Sequence[str] = ()
    actions: Sequence[str] = ()
    first: date | None = None
    last: date | None = None
    words: str = ""


def record(db: Connection, author: Author, action: str, subject: str, detail: str = "") -> None:
    record_many(db, author, [(action, subject, detail)])


def record_many(db: Connection, author: Author, lines: Iterable[tuple[str, str, str]]) -> None:
    common = {"at": author.at, "who": author.who, "policy": author.policy}
    append(
        db,
        (
            # PostgreSQL's text can't hold NUL, and a quoted clause might.
            {"uid": uuid4().hex, "action": action, "subject": subject, "detail": detail.replace("\0", ""), **common}
            for action, subject, detail in lines
        ),
    )


def append(db: Connection, lines: Iterable[dict[str, object]]) -> None:
    last = db.scalar(select(func.max(_TABLE.c.number))) or 0
    if numbered := [line | {"number": number} for number, line in enumerate(lines, last + 1)]:
        db.execute(_TABLE.insert(), numbered)


def entries(db: Connection, wanted: Filter) -> list[Entry]:
    """Newest first."""
    query = select(*(_TABLE.c[name] for name in Entry._fields)).order_by(_TABLE.c.at.desc(), _TABLE.c.number.desc())
    if wanted.people:
        query = query.where(_TABLE.c.who.in_(wanted.people))
    if wanted.actions:
        query = query.where(_TABLE.c.action.in_(wanted.actions))
    if wanted.first:
        query = query.where(_TABLE.c.at >= datetime.combine(wanted.first, time.min, UTC))
    if wanted.last:
        query = query.where(_TABLE.c.at <= datetime.combine(wanted.last, time.max, UTC))
    # Matched here because SQLite folds the case of ASCII letters only.
    words = wanted.words.strip().casefold()
    return [Entry(*row) for row in db.execute(query) if words in f"{row.subject}\n{row.detail}".casefold()]


def people_and_actions(db: Connection) -> tuple[list[str], list[str]]:
    people, actions = (sorted(db.scalars(select(column).distinct())) for column in (_TABLE.c.who, _TABLE.c.action))
    return people, actions
