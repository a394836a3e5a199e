"""A holdback while it is being read."""

from __future__ import annotations

from dataclasses import dataclass

from rightsdesk.reading.frames.draft import Draft
from rightsdesk.reading.sentences.lazy import lazy
from rightsdesk.reading.sentences.statement import Statement
from rightsdesk.reading.values.rows import Row, Values, values_in
from rightsdesk.reading.values.timing import Base, base_in
from rightsdesk.reading.words.tokens import Token, Tokens, at, skip


@dataclass(eq=False)
class Promise(Draft):
    by_licensee: bool = False
    amends: Promise | None = None
    """An earlier promise, whose cells and starting point it takes where it names none."""
    may_grow: bool = False
    """It may last longer than it says."""
    party_unsure: bool = False

    def __post_init__(self) -> None:
        self.is_timed = any(statement.timings for statement in self.statements)
        self._values: dict[Base | None, Values] = {}

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.is_timed |= bool(statement.timings)

    @lazy
    def tokens(self) -> Tokens:
        """Its statements as one run of words. Ask only once they have all been placed."""
        joined = _without_asides(self.first.tokens)
        for statement in self.statements[1:]:
            joined += [statement.tokens[0].retagged(";"), *_without_asides(statement.tokens)]
        return joined

    def values(self, nearby: Base | None) -> Values:
        """`nearby` serves a length that says nothing of what it counts from."""
        unread: list[Promise] = []
        promise: Promise | None = self
        while promise and nearby not in promise._values:
            unread.append(promise)
            promise = promise.amends
        for promise in reversed(unread):
            promise._values[nearby] = promise._read_values(nearby)
        return self._values[nearby]

    def _read_values(self, nearby: Base | None) -> Values:
        if not self.amends:
            return values_in(self.tokens, nearby)
        values = values_in(self.tokens, base_in(self.amends.tokens) or nearby)
        if earlier := self.amends.values(nearby).rows:
            for row in values.rows:
                _fill_gaps(row, earlier)
        return values


def _fill_gaps(row: Row, earlier: list[Row]) -> None:
    like = next((old for old in earlier if old.labels.items() & row.labels.items()), earlier[0])
    row.labels = like.labels | row.labels
    row.timings = row.timings or like.timings


def _without_asides(tokens: Tokens) -> list[Token]:
    """A phrase such as "Licensee's Pay TV service" says whom the holdback protects, not what it holds back."""
    kept = list(tokens)
    for index, token in enumerate(tokens):
        if token.is_("licensee") and (at(tokens, index + 1).is_("possessive") or token.text in ("our", "your")):
            start = skip(tokens, index + 1, "possessive", "exclusive", "non_exclusive", "time_padding")
            end = skip(tokens, start, "label")
            if not at(tokens, end).is_("exclusivity", "event") and not at(tokens, start - 1).is_("exclusive"):
                kept[start:end] = [word.retagged("time_padding") for word in tokens[start:end]]
    return kept
