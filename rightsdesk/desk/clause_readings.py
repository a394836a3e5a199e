"""A clause in doubt, and a person's settling of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Pair
from rightsdesk.desk.author import changing
from rightsdesk.desk.changes import name_grant
from rightsdesk.desk.confirmed import PersonReading
from rightsdesk.desk.findings import Finding
from rightsdesk.desk.term_words import say_term
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.terms import Doubt, Holdback, Span, Term
from rightsdesk.store import audit, database, steps
from rightsdesk.store.failures import decoding
from rightsdesk.store.location import location
from rightsdesk.store.records import History

_POINTS_ELSEWHERE = re.compile(
    r"\b(?:clause|section|article|paragraph|schedule|exhibit|annex|appendix|amendment|side letter|release"
    r"|premi[e\xe8]re|broadcast|delivery|option|renew|waive|consent|notice)|\*|_{3}|\[",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class InDoubt:
    row: Row
    clause: Clause
    doubts: tuple[Doubt, ...]
    stated: tuple[Term, ...]
    """The desk's own reading of the clause."""
    can_confirm: bool
    """False when the desk read nothing, or when the doubt is about a label or the deal summary and would remain."""
    seen: dict[str, int]
    """How many steps had been taken on each of the clause's two possible readings, by key."""

    @property
    def undoubted(self) -> tuple[Term, ...]:
        """Terms from the rest of the clause. Calling one sentence harmless must not lose the holdback in the next."""
        spans = [doubt.span for doubt in self.doubts if doubt.span]
        return tuple(term for term in self.stated if not any(_overlap(term.spans[0], span) for span in spans))

    @property
    def guesses(self) -> tuple[Term, ...]:
        """What the doubted words may mean, the desk's own reading first."""
        others = (term for doubt in self.doubts for reading in doubt.readings for term in reading)
        return (*(term for term in self.stated if term not in self.undoubted), *others)

    def depends_on_its_deal(self, terms: Sequence[Term]) -> bool:
        """Whether the same words could well mean something else in another contract."""
        periods = [period for term in terms if isinstance(term, Holdback) for period in term.periods]
        return bool(
            _POINTS_ELSEWHERE.search(self.clause.text)
            or any(period.begins.day or period.ends.day for period in periods)
            or any(span.clause != self.clause for term in self.stated for span in term.spans)
        )

    def reading(self, terms: Sequence[Term], who: str, note: str, everywhere: bool) -> PersonReading:
        title, licensee = ("", "") if everywhere else (self.row.grant.title, self.row.grant.licensee)
        bare = tuple(replace(term, spans=()) for term in terms)
        return PersonReading(self.clause.text, bare, " ".join(who.split()), note.strip(), title, licensee)


class Settled(NamedTuple):
    reading: PersonReading
    history: History


def clauses_in_doubt(catalogue: Catalogue, finding: Finding) -> list[InDoubt]:
    with database.reading(location()) as db:
        histories = steps.histories(db, "reading") if db else {}
    found = []
    for row, clause in dict.fromkeys(_doubted(catalogue, finding)):
        position = catalogue.position(row)
        doubts = tuple(doubt for doubt in position.doubts if doubt.span and doubt.span.clause == clause)
        stated = tuple(term for term in position.reading.terms if term.spans and term.spans[0].clause == clause)
        can_confirm = any(doubt in position.reading.doubts for doubt in doubts)
        item = InDoubt(row, clause, doubts, stated, can_confirm, {})
        keys = [item.reading((), "", "", everywhere).key for everywhere in (True, False)]
        seen = {key: len(histories.get(key, History()).steps) for key in keys}
        found.append(replace(item, seen=seen, can_confirm=can_confirm and stated != item.undoubted))
    return found


def settle(item: InDoubt, reading: PersonReading) -> None:
    with changing(reading.who) as (db, author):
        for key, seen in item.seen.items():
            steps.unchanged(db, "reading", key, seen)
        steps.take(db, author, "reading", reading.key, reading.to_stored(), item.seen[reading.key])
        if reading.terms == item.reading(item.undoubted, "", "", True).terms:
            action = "Called a clause harmless"
        elif reading.terms == item.reading(item.stated, "", "", True).terms:
            action = "Confirmed a reading"
        else:
            action = "Corrected a reading"
        audit.record(db, author, action, f"{name_grant(item.row)}, clause {item.clause.ref}", _detail(reading))


def settled_clauses() -> list[Settled]:
    """Newest first."""
    with database.reading(location()) as db, decoding():
        standing = [history for history in steps.histories(db, "reading").values() if history.standing] if db else []
        found = [Settled(PersonReading.from_stored(history.value), history) for history in standing]
    return sorted(found, key=lambda item: item.history.steps[-1].at, reverse=True)


def unsettle(seen: Settled, who: str) -> None:
    with changing(who) as (db, author):
        steps.take(db, author, "reading", seen.reading.key, None, len(seen.history.steps))
        audit.record(db, author, "Undid a reading", f"A clause read by {seen.reading.who}", _detail(seen.reading))


def say_reach(reading: PersonReading) -> str:
    if reading.title:
        return f"{reading.licensee or 'The licensee'}'s grants on {reading.title}"
    return "Every grant with these words"


def say_reading(terms: Sequence[Term]) -> str:
    return " ".join(map(say_term, terms)) or "Harmless: it has no bearing on who may exploit what."


def _detail(reading: PersonReading) -> str:
    note = f" Reason: {reading.note}" if reading.note else ""
    return f'"{reading.words}" Read as: {say_reading(reading.terms)} Applies to: {say_reach(reading)}.{note}'


def _doubted(catalogue: Catalogue, finding: Finding) -> Iterator[tuple[Row, Clause]]:
    for entry in finding.review:
        if entry.span and isinstance(finding.item, Pair):
            yield (finding.item.b if entry.side == "B" else finding.item.a), entry.span.clause
        elif entry.span and finding.rows:
            # A doubt about rights held may lie in the sale, in its parent or in an acquisition.
            sale = finding.rows[0]
            above = (
                r
                for r in catalogue.rows_of(sale.title_key)
                if r.direction == "in" or r.grant.reference == sale.parent_grant
            )
            yield from ((row, entry.span.clause) for row in (sale, *above) if entry.span.clause in row.grant.clauses)


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
