"""A person's own changes to stored grants: entering, amending, terminating, and going back a version."""

from collections.abc import Sequence
from datetime import date
from itertools import count

from sqlalchemy import Connection

from rightsdesk.desk.author import changing
from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.rights.days import say_date
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Row
from rightsdesk.store import audit, database, grants
from rightsdesk.store.location import location
from rightsdesk.store.records import Kind, StaleError, Version, say_time

ACTIONS: dict[Kind, str] = {
    "imported": "Imported",
    "entered": "Entered",
    "amended": "Amended",
    "terminated": "Terminated",
    "undone": "Restored an earlier version of",
}


def save_grant(row: Row, who: str, source: str, encumbrances: Sequence[Encumbrance] = ()) -> str:
    """Store one new grant, and give its id. `source` is the paper that it comes from."""
    return save_grants([row], who, source, encumbrances)[0]


def save_grants(rows: Sequence[Row], who: str, source: str, encumbrances: Sequence[Encumbrance] = ()) -> list[str]:
    """All of them or none. A row without an id is given one."""
    if not all(row.grant.title.strip() for row in rows):
        raise InputError("A grant needs a title before it can be saved.")
    with changing(who) as (db, author):
        named = _with_ids(db, rows)
        grants.add_versions(db, author, [(row, None) for row in named], "entered", source, encumbrances)
        actions = ["Saved an offer" if row.status == "offer" else "Entered a grant" for row in named]
        detail = f"Source: {source}" if source else ""
        lines = [(action, name_grant(row), detail) for action, row in zip(actions, named, strict=True)]
        audit.record_many(db, author, lines)
    return [row.grant.reference for row in named]


def revise(after: Row, kind: Kind, who: str, source: str, seen: int) -> None:
    """Add a version of a stored grant, provided that version `seen` is still its latest."""
    if not source.strip():
        raise InputError("Say what this change rests on, such as an amendment letter and its date.")
    grant_id = after.grant.reference
    with changing(who) as (db, author):
        if not (head := grants.heads(db, [grant_id]).get(grant_id)):
            raise InputError(f"No stored grant has the id {grant_id}.")
        if head.version != seen:
            last = grants.versions(db, grant_id)[-1]
            raise StaleError(
                f"{last.who} changed {grant_id} on {say_time(last.at)}, while you had it open. Yours was not saved. "
                "Look at it again first."
            )
        change = Change(head.row, after._replace(source=head.source, number=head.source_row))
        if not change.differences:
            raise InputError(f"Nothing in {grant_id} was changed, so there is nothing to save.")
        grants.add_versions(db, author, [(change.after, head)], kind, source.strip())
        audit.record(db, author, f"{ACTIONS[kind]} a grant", name_grant(after), f"{change.summary}. Source: {source}")


def terminated(row: Row, last_day: date | None) -> Row:
    """The grant ending early, its holdbacks still binding; or void, with no last day or one before it starts."""
    grant = row.grant
    if last_day is None or (grant.start and last_day < grant.start):
        return row._replace(status="void")
    if grant.end and last_day >= grant.end:
        raise InputError(f"{grant.reference} already ends on {say_date(grant.end)}. Choose an earlier last day.")
    return row._replace(grant=grant._replace(end=last_day))


def versions_of(grant_id: str) -> list[Version]:
    """Oldest first."""
    with database.reading(location()) as db:
        return grants.versions(db, grant_id) if db else []


def _with_ids(db: Connection, rows: Sequence[Row]) -> list[Row]:
    taken = grants.ids(db)
    for given in filter(None, (row.grant.reference for row in rows)):
        if given in taken:
            raise InputError(f"The id {given} is already in use. Give this grant another, or amend the stored one.")
        taken.add(given)
    fresh = (made for number in count(1) if (made := f"RD-{number}") not in taken)
    return [
        row._replace(grant=row.grant._replace(reference=row.grant.reference or next(fresh)), source="", number=0)
        for row in rows
    ]
