"""People's readings of clauses, which come before any other."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from rightsdesk.rights.grant import Clause, Grant, licensee_key
from rightsdesk.rights.ledger import title_key
from rightsdesk.rights.terms import Mark, Reading, Span, Term
from rightsdesk.store.term_format import dump_term, load_term

_MOST_KEPT = 10_000


class PersonReading(NamedTuple):
    """All that a clause says about rights. With no terms, it is harmless."""

    words: str
    terms: tuple[Term, ...]
    who: str
    note: str = ""
    title: str = ""
    """With `licensee`, limits the reading to one deal. Blank, it holds wherever these words appear."""
    licensee: str = ""

    @property
    def scope(self) -> str:
        return deal_scope(self.title, self.licensee) if self.title else ""

    @property
    def key(self) -> str:
        return sha256(ascii((plain_words(self.words), self.scope)).encode()).hexdigest()

    def to_stored(self) -> dict[str, Any]:
        return {
            "words": self.words,
            "terms": [dump_term(term) for term in self.terms],
            "who": self.who,
            "note": self.note,
            "title": self.title,
            "licensee": self.licensee,
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "PersonReading":
        terms = tuple(map(load_term, stored["terms"]))
        return cls(stored["words"], terms, stored["who"], stored["note"], stored["title"], stored["licensee"])


class Confirmed:
    def __init__(self, readings: Iterable[PersonReading] = ()) -> None:
        self._readings = {(plain_words(reading.words), reading.scope): reading for reading in readings}
        self._scopes = {scope for _, scope in self._readings if scope}
        self._applied: dict[object, tuple[Reading, Reading]] = {}

    def scope_of(self, grant: Grant) -> str:
        """Blank unless some reading is limited to this grant's deal. It belongs in any cache key for a reading."""
        if self._scopes and (scope := deal_scope(grant.title, grant.licensee)) in self._scopes:
            return scope
        return ""

    def of(self, grant: Grant, clause: Clause) -> PersonReading | None:
        words = plain_words(clause.text)
        return self._readings.get((words, self.scope_of(grant))) or self._readings.get((words, ""))

    def adding(self, reading: PersonReading) -> "Confirmed":
        return Confirmed([*self._readings.values(), reading])

    def apply(self, grant: Grant, reading: Reading) -> Reading:
        """Grants that share a reading still share one afterwards, which the sweep's speed depends on."""
        if not self._readings:
            return reading
        key = (id(reading), grant.clauses, self.scope_of(grant))
        if (kept := self._applied.get(key)) is None:
            if len(self._applied) >= _MOST_KEPT:
                self._applied.clear()
            result = reading
            for clause in grant.clauses:
                if found := self.of(grant, clause):
                    result = _in_printed_order(_reread(result, clause, found), grant)
            # The first is held so that its id stays its own.
            kept = self._applied[key] = (reading, result)
        return kept[1]


NONE_CONFIRMED = Confirmed()
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def plain_words(text: str) -> str:
    """Line breaks and the style of quote marks change as a clause is pasted about; its meaning doesn't."""
    return " ".join(text.translate(_STRAIGHT_QUOTES).split())


def deal_scope(title: str, licensee: str) -> str:
    return f"{title_key(title)}\n{licensee_key(licensee)}"


def _reread(reading: Reading, clause: Clause, found: PersonReading) -> Reading:
    span = Span.whole(clause, "person")
    mark = Mark(span, "read" if found.terms else "harmless", f"Read by {found.who}. {found.note}".strip())
    terms = tuple(replace(term, spans=(span,)) for term in found.terms)
    rest = reading.without(clause)
    # Another clause that may cancel this one may just as well cancel the person's reading of it.
    doubts = tuple(
        replace(doubt, replaces=doubt.replaces + terms)
        if any(term.spans and term.spans[0].clause == clause for term in doubt.replaces)
        else doubt
        for doubt in rest.doubts
    )
    return Reading(rest.terms + terms, doubts, (*rest.marks, mark))


def _in_printed_order(reading: Reading, grant: Grant) -> Reading:
    """R-10 gives a tie to the clause printed first."""
    order = {clause: index for index, clause in enumerate(grant.clauses)}
    terms = sorted(reading.terms, key=lambda term: order.get(term.spans[0].clause, 0) if term.spans else 0)
    return replace(reading, terms=tuple(terms))
