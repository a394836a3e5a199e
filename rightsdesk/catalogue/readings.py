"""What a grant's doubts and missing facts could add to it."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from rightsdesk.catalogue.patches import EVERYWHERE, Patch, without
from rightsdesk.rights.answer import NO_CLAUSE, Review
from rightsdesk.rights.days import ALWAYS, OPEN_END, Days
from rightsdesk.rights.deal import BoundHoldback, Deal
from rightsdesk.rights.grant import say_missing
from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.rights.position import Position
from rightsdesk.rights.rules import rule_on, same_licensee
from rightsdesk.rights.terms import Doubt


class Uncertain(NamedTuple):
    """Cells and days that hang on one doubt or missing fact."""

    row: Row | None
    reason: str
    patches: list[Patch]
    doubt: Doubt | None = None

    def review(self, could_be: str) -> Review:
        span = self.doubt.span if self.doubt else None
        if span is None:
            return Review(NO_CLAUSE, self.reason, self.doubt.label if self.doubt else "", could_be)
        return Review(span.clause.ref or NO_CLAUSE, self.reason, span.quote, could_be, None, span)


def say_rejected(row: Rejected) -> str:
    place = f"Row {row.number}" + (f" of {row.source}" if row.source else "")
    return f"{place} could not be read{f' ({row.column})' if row.column else ''}: {row.reason}"


def lacking(row: Row, patches: list[Patch]) -> Uncertain:
    return Uncertain(row, f"Grant {row.grant.reference} lacks its {say_missing(row.grant.missing)}.", patches)


def added_by_doubts(row: Row, position: Position, effect: Callable[[Deal], list[Patch]]) -> list[Uncertain]:
    """What `effect` gives under some other reading and not under the stated one, by the doubt that does it."""
    if not position.doubts:
        return []
    if position.variants is None:
        return [Uncertain(row, doubt.reason, EVERYWHERE, doubt) for doubt in position.doubts]
    stated = effect(position.deal)
    added: dict[int, list[Patch]] = {}
    for choice, deal in sorted(position.variants.items(), key=lambda item: sum(map(bool, item[0])))[1:]:
        picked = [index for index, pick in enumerate(choice) if pick]
        explained = [patch for index in picked for patch in added.get(index, ())]
        if new := without(effect(deal), stated + explained):
            for index in picked:
                added.setdefault(index, []).extend(new)
    return [Uncertain(row, position.doubts[n].reason, added[n], position.doubts[n]) for n in sorted(added)]


def taken_by_doubts(row: Row, position: Position, effect: Callable[[Deal], list[Patch]]) -> list[Uncertain]:
    """The other way about: what `effect` gives under the stated reading and not under some other."""
    stated = effect(position.deal) if position.doubts else []
    return added_by_doubts(row, position, lambda deal: without(stated, effect(deal)))


def at_widest(deal: Deal) -> Deal:
    """With a date missing, a period that counts from it could fall on any day that the other date allows."""
    grant = deal.grant
    if (grant.start and grant.end) or not (deal.holdbacks or deal.restraints):
        return deal
    known = grant.start or grant.end
    windows = (
        [Days.between(grant.start or date.min, grant.end or OPEN_END), Days.between(known, known)] if known else []
    )

    def widened(promise: BoundHoldback) -> BoundHoldback:
        if not windows:
            return promise._replace(days=ALWAYS)
        runs = [
            (min(map(period.begins.ordinal, windows)), max(map(period.ends.ordinal, windows)) - 1)
            for period in promise.term.periods
        ]
        return promise._replace(days=promise.days | Days(runs))

    return deal._replace(holdbacks=tuple(map(widened, deal.holdbacks)), restraints=tuple(map(widened, deal.restraints)))


def might_clash(a: Position, b: Position) -> bool:
    """Whether some reading, and some value for each missing fact, makes a conflict."""
    if a.variants is None or b.variants is None:
        return not same_licensee(a.deal, b.deal)
    theirs = list(_deals(b))
    return any(rule_on(ours, other).counted for ours in _deals(a) for other in theirs)


def _deals(position: Position) -> Iterator[Deal]:
    return map(at_widest, (position.variants or {}).values())
