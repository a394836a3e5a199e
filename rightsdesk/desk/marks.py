"""Two small things that a person can settle: that a title is wholly owned, and that a rejected row is no grant."""

from typing import Literal, NamedTuple

from rightsdesk.catalogue.readings import say_rejected
from rightsdesk.desk.author import changing
from rightsdesk.desk.stored_loading import rejected_key
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Rejected, Row, title_key
from rightsdesk.store import audit, database, steps
from rightsdesk.store.location import location
from rightsdesk.store.records import History

Topic = Literal["owned", "dismissed"]
_TOPICS: tuple[Topic, ...] = ("owned", "dismissed")


class Marked(NamedTuple):
    topic: Topic
    key: str
    history: History

    @property
    def says(self) -> str:
        value = self.history.value
        if self.topic == "owned":
            return f"{value['title']} is wholly owned."
        return f"Not a grant: {value['row']} Reason: {value['reason']}"


def mark_owned(row: Row, who: str) -> None:
    """Marks this row's title."""
    value = {"title": row.grant.title, "title_id": row.title_id}
    _mark("owned", title_key(row.grant.title, row.title_id), value, who, "Marked a title as owned", row.grant.title)


def dismiss_rejected(bad: Rejected, reason: str, who: str) -> None:
    """The row stays stored, but no longer keeps its title in review."""
    if not reason.strip():
        raise InputError("Say why this row can be left out.")
    value = {"row": say_rejected(bad), "reason": reason.strip()}
    _mark("dismissed", rejected_key(bad), value, who, "Set aside a rejected row", bad.title or bad.source)


def standing_marks() -> list[Marked]:
    with database.reading(location()) as db:
        found = [Marked(topic, *item) for topic in _TOPICS if db for item in steps.histories(db, topic).items()]
    return [mark for mark in found if mark.history.standing]


def unmark(seen: Marked, who: str) -> None:
    with changing(who) as (db, author):
        steps.take(db, author, seen.topic, seen.key, None, len(seen.history.steps))
        audit.record(db, author, "Undid a mark", seen.says)


def _mark(topic: Topic, key: str, value: dict[str, str], who: str, action: str, subject: str) -> None:
    with changing(who) as (db, author):
        history = steps.histories(db, topic, key).get(key, History())
        if step := history.standing:
            raise InputError(f"{step.who} has already done this.")
        steps.take(db, author, topic, key, value, len(history.steps))
        audit.record(db, author, action, subject, Marked(topic, key, steps.histories(db, topic, key)[key]).says)
