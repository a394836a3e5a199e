"""Tagged words, and small ways to look along a run of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import Period, Unit
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Labels, Span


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

    def names(self, axis: Axis) -> bool:
        return isinstance(self.value, Label) and self.value.axis is axis

    @property
    def is_own_label(self) -> bool:
        """As in "the Territory", which stands for whatever the deal summary says."""
        return isinstance(self.value, Label) and self.value.name == OWN

    @property
    def is_capitalised(self) -> bool:
        return self.printed[:1].isupper()


Tokens = Sequence[Token]
EDGE = Token("", 0, 0, Clause("", ""), frozenset({"edge"}))
PARTIES = ("licensor", "licensee", "both_parties")
_TAGS, _START, _END = attrgetter("tags"), attrgetter("start"), attrgetter("end")
AXIS_NOUNS = {"territory_noun": Axis.TERRITORY, "platform_noun": Axis.PLATFORM, "language_noun": Axis.LANGUAGE}


def at(tokens: Tokens, index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def skip(tokens: Tokens, index: int, *tags: str, step: int = 1) -> int:
    """The first index from `index` on whose token has none of the tags."""
    while 0 <= index < len(tokens) and not tokens[index].tags.isdisjoint(tags):
        index += step
    return index


def before(tokens: Tokens, index: int, *skipped: str) -> Token:
    """The nearest token before `index` that has none of these tags."""
    return at(tokens, skip(tokens, index - 1, *skipped, step=-1))


def after(tokens: Tokens, index: int, *skipped: str) -> Token:
    """The nearest token after `index` that has none of these tags."""
    return at(tokens, skip(tokens, index + 1, *skipped))


def find(tokens: Tokens, *tags: str, start: int = 0, stop: int | None = None) -> int | None:
    lacks = _lacking(tags)
    for index in range(max(start, 0), len(tokens) if stop is None else min(stop, len(tokens))):
        if not lacks(tokens[index].tags):
            return index
    return None


def find_all(tokens: Tokens, *tags: str) -> list[int]:
    if len(tags) == 1:
        return [index for index, token in enumerate(tokens) if tags[0] in token.tags]
    lacks = _lacking(tags)
    return [index for index, token in enumerate(tokens) if token.tags and not lacks(token.tags)]


def has(tokens: Tokens, *tags: str) -> bool:
    return not all(map(_lacking(tags), map(_TAGS, tokens)))


def tags_of(tokens: Tokens) -> frozenset[str]:
    return frozenset().union(*filter(None, map(_TAGS, tokens)))


@cache
def _lacking(tags: tuple[str, ...]) -> Callable[[frozenset[str]], bool]:
    return frozenset(tags).isdisjoint


def spans_of(tokens: Tokens, first: Clause) -> tuple[Span, ...]:
    """One span for each clause that the tokens come from, starting with `first`."""
    if tokens and all(token.clause is first for token in tokens):
        return (Span(first, min(map(_START, tokens)), max(map(_END, tokens))),)
    by_clause: dict[Clause, list[Token]] = {first: []}
    for clause, run in groupby(tokens, attrgetter("clause")):
        by_clause.setdefault(clause, []).extend(run)
    return tuple(
        Span(clause, min([token.start for token in run]), max([token.end for token in run]))
        for clause, run in by_clause.items()
        if run
    )
