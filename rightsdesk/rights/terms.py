"""What a contract says, as typed values that are not yet bound to a deal summary."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import Period
from rightsdesk.rights.scope import Axis

ReadBy = Literal["tag", "grammar", "model", "person"]

OWN = "<own>"
"""The label for whatever the grant itself covers on an axis: "the Territory"."""
EVERY = "<every>"
"""The label for all of an axis: "by any means"."""


@dataclass(frozen=True, slots=True)
class Span:
    """The exact words behind a term. Offsets count from the start of the clause's text."""

    clause: Clause
    start: int
    end: int
    read_by: ReadBy = "grammar"

    @classmethod
    def whole(cls, clause: Clause, read_by: ReadBy = "grammar") -> Span:
        return cls(clause, 0, len(clause.text), read_by)

    @property
    def quote(self) -> str:
        return self.clause.text[self.start : self.end]


@dataclass(frozen=True, slots=True)
class Labels:
    """Names on one axis: everything in `include`, less everything in `exclude`."""

    include: tuple[str | Labels, ...]
    exclude: tuple[str | Labels, ...] = ()

    def named(self) -> Iterator[str]:
        """The included names, at any depth."""
        for item in self.include:
            if isinstance(item, str):
                yield item
            else:
                yield from item.named()


@dataclass(frozen=True, slots=True)
class Cells:
    """The labels that a clause names. None is an axis on which it is silent."""

    content: Labels | None = None
    territory: Labels | None = None
    platform: Labels | None = None
    language: Labels | None = None

    def __iter__(self) -> Iterator[Labels | None]:
        return iter((self.content, self.territory, self.platform, self.language))

    def on(self, axis: Axis) -> Labels | None:
        return (self.content, self.territory, self.platform, self.language)[axis]

    def with_labels(self, axis: Axis, labels: Labels | None) -> Cells:
        return replace(self, **{axis.name.lower(): labels})


@dataclass(frozen=True, slots=True)
class Term:
    spans: tuple[Span, ...] = field(default=(), kw_only=True)
    """The first is the clause to cite; the rest are evidence."""


@dataclass(frozen=True, slots=True)
class Holdback(Term):
    """A promise not to exploit, by the licensor unless `by_licensee`. Silent axes are the grant's own."""

    cells: Cells
    periods: tuple[Period, ...]
    unless: tuple[Cells, ...] = ()
    by_licensee: bool = False


@dataclass(frozen=True, slots=True)
class CarveOut(Term):
    """An express exception. Silent axes are unlimited."""

    cells: Cells
    exclusivity_only: bool = False
    unless: tuple[Cells, ...] = ()


@dataclass(frozen=True, slots=True)
class Definition(Term):
    """A label that names itself in `labels` means the house's sense there."""

    axis: Axis
    label: str
    labels: Labels


@dataclass(frozen=True, slots=True)
class GrantWording(Term):
    """The grant in the contract's own words, to be compared with the deal summary."""

    cells: Cells = Cells()
    exclusive: bool | None = None
    window: Period | None = None
    whole: bool = True
    """False for words that only mention part of the grant. They can add to the summary, but never take from it."""


@dataclass(frozen=True, slots=True)
class Enlargement(Term):
    """What an option, renewal or condition could add: cells, exclusivity over them, or a longer window."""

    cells: Cells = Cells()
    exclusive: bool = False
    window: Period | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    """Another way to read something: drop the terms in `replaces`, and add those of one of `readings`."""

    span: Span | None
    reason: str
    readings: tuple[tuple[Term, ...], ...]
    replaces: tuple[Term, ...] = ()
    label: str = ""
    """The label in doubt, when the doubt is about one."""
    unknown: bool = False
    """No source knows `label`. That is no doubt when the other grant shares it."""


@dataclass(frozen=True, slots=True)
class Mark:
    """What the reader made of a stretch of a clause, and why."""

    span: Span
    status: Literal["read", "harmless", "unread"]
    reason: str


@dataclass(frozen=True, slots=True)
class Reading:
    """All that was read from one grant's clauses."""

    terms: tuple[Term, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    marks: tuple[Mark, ...] = ()

    def __add__(self, other: Reading) -> Reading:
        return Reading(self.terms + other.terms, self.doubts + other.doubts, self.marks + other.marks)

    def without(self, clause: Clause) -> Reading:
        """Forget one clause, so that a better reading of it can be added."""
        return Reading(
            tuple(term for term in self.terms if not term.spans or term.spans[0].clause != clause),
            tuple(doubt for doubt in self.doubts if not doubt.span or doubt.span.clause != clause),
            tuple(mark for mark in self.marks if mark.span.clause != clause),
        )
