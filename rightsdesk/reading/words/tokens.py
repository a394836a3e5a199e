"""Tagged words, and small ways to look along a run of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import Period, Unit
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Labels, Span


class Label(NamedTuple):
    axis: Axis
    name: str | Labels
    loose: bool = False
    """A group of platforms that is also an everyday word, such as "television"."""


class Quantity(NamedTuple):
    amount: int | None
    """None when it is blanked out."""
    unit: Unit
    business: bool = False
    ordinal: bool = False


Value = Label | Quantity | Period | date | None


@dataclass(slots=True, eq=False)
class Token:
    text: str
    """In lower case and one spelling."""
    start: int
    end: int
    clause: Clause
    tags: frozenset[str] = frozenset()
    value: Value = None
    parts: tuple[Token, ...] = ()
    """For a defined term, its words as they would be tagged without the definition."""

    def is_(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def retagged(self, *tags: str, value: Value = None) -> Token:
        return Token(self.text, self.start, self.end, self.clause, frozenset(tags), value)

    @property
    def printed(self) -> str:
        return self.clause.text[self.start : self.end]

    @property
    def label(self) -> Label | None:
        return self.value if isinstance(self.value, Label) else None


Tokens = Sequence[Token]
EDGE = Token("", 0, 0, Clause("", ""), frozenset({"edge"}))
BREAKS = ("edge", ",", ";", ".", ":", "(", ")", "-", "limb")


def at(tokens: Tokens, index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def skip(tokens: Tokens, index: int, *tags: str, step: int = 1) -> int:
    """The first index from `index` on whose token has none of the tags."""
    while 0 <= index < len(tokens) and not tokens[index].tags.isdisjoint(tags):
        index += step
    return index


def find(tokens: Tokens, *tags: str, start: int = 0, stop: int | None = None) -> int | None:
    for index in range(max(start, 0), len(tokens) if stop is None else min(stop, len(tokens))):
        if not tokens[index].tags.isdisjoint(tags):
            return index
    return None


def has(tokens: Tokens, *tags: str) -> bool:
    return find(tokens, *tags) is not None


def spans_of(tokens: Tokens, first: Clause) -> tuple[Span, ...]:
    """One span for each clause that the tokens come from, starting with `first`."""
    extents: dict[Clause, tuple[int, int]] = {}
    for token in sorted(tokens, key=lambda token: token.clause is not first):
        start, end = extents.get(token.clause, (token.start, token.end))
        extents[token.clause] = (min(start, token.start), max(end, token.end))
    return tuple(Span(clause, start, end) for clause, (start, end) in extents.items())
