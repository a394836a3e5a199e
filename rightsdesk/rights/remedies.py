"""The smallest changes to one grant that would clear a conflict. Each is confirmed by running the policy again."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from rightsdesk.rights.answer import Answer, Side
from rightsdesk.rights.change import Change, changed
from rightsdesk.rights.days import LAST, Days
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.labels import split_labels
from rightsdesk.rights.policy import Policy, decide
from rightsdesk.rights.position import Position
from rightsdesk.rights.rules import holdbacks_hit, rule_on
from rightsdesk.rights.scope import AXES, NOTHING, Axis, Scope
from rightsdesk.rights.terms import EVERY, Cells, Labels
from rightsdesk.rights.vocabulary import Vocabulary

Kind = Literal["start later", "end earlier", "move", "drop", "non-exclusive", "lift holdback"]

_FURTHEST = 36_525  # a hundred years, in days


@dataclass(frozen=True)
class Remedy:
    side: Side
    kind: Kind
    change: Change
    answer: Answer
    """The policy's answer after the change. It is no conflict, but may need review."""
    axis: Axis = Axis.CONTENT
    mask: int = 0
    """For "drop", the leaves that go."""


def later_signed(a: Grant, b: Grant) -> Side:
    """A grant with no signing date may not be signed yet. On a tie it is B."""
    return "A" if (a.signed or date.max) > (b.signed or date.max) else "B"


def remedies(a: Position, b: Position, review_date: date, policy: Policy) -> list[Remedy]:
    if a.grant.missing or b.grant.missing or not rule_on(a.deal, b.deal).counted:
        return []
    side = later_signed(a.grant, b.grant)
    own, other = (a, b) if side == "A" else (b, a)

    def clears(change: Change) -> bool:
        deal = changed(own, change).deal
        return bool(deal.held) and not rule_on(deal, other.deal).counted

    def remedy(kind: Kind, change: Change, axis: Axis = Axis.CONTENT, mask: int = 0) -> Remedy:
        after = changed(own, change)
        pair = (after, other) if side == "A" else (other, after)
        return Remedy(side, kind, change, decide(*pair, review_date, policy), axis, mask)

    found = [remedy(kind, change) for kind, change in _other_dates(own.deal.window, clears)]
    disputed = _in_dispute(own.deal, other.deal).bounds()
    for axis in AXES:
        if mask := disputed[axis] & own.deal.held.bounds()[axis]:
            drop = Change(without=Cells().with_labels(axis, _labels(axis, mask, own.vocabulary)))
            found += [remedy("drop", drop, axis, mask)] if clears(drop) else []
    if own.deal.is_exclusive and clears(shared := Change(exclusive=False)):
        found.append(remedy("non-exclusive", shared))
    held_back = Days(run for _, days in holdbacks_hit(own.deal, other.deal) for run in days.runs)
    if held_back and clears(lift := Change(lifted=held_back)):
        found.append(remedy("lift holdback", lift))
    return found


def _other_dates(window: Days, clears: Callable[[Change], bool]) -> Iterator[tuple[Kind, Change]]:
    first, last = window.runs[0]
    day = date.fromordinal
    length = min(last - first, _FURTHEST)  # a window with no end is cut from there
    trials: list[tuple[Kind, int, Callable[[int], Change]]] = [
        ("start later", length, lambda n: Change(start=day(first + n))),
        ("end earlier", length, lambda n: Change(end=day(first + length - n))),
        ("move", min(_FURTHEST, LAST - 1 - last), lambda n: Change(start=day(first + n), end=day(last + n))),
    ]
    for kind, most, by in trials:
        if most > 0 and clears(by(most)):
            yield kind, _by_fewest_days(by, most, clears)


def _by_fewest_days(by: Callable[[int], Change], most: int, clears: Callable[[Change], bool]) -> Change:
    """Doubling first, so that a near gap is found before a far one."""
    low, high = 0, 1
    while high < most and not clears(by(high)):
        low, high = high, min(most, high * 2)
    return by(bisect_left(range(high + 1), True, low + 1, high, key=lambda days: clears(by(days))))


def _in_dispute(own: Deal, other: Deal) -> Scope:
    cells = (own.exclusive & other.held) | (own.held & other.exclusive) if own.window & other.window else NOTHING
    for deal, against in ((own, other), (other, own)):
        for holdback, _ in holdbacks_hit(deal, against):
            cells |= holdback.scope & against.held
    return cells


def _labels(axis: Axis, mask: int, vocabulary: Vocabulary) -> Labels:
    included, excluded = (
        tuple(split_labels(leaf.name, lambda name: bool(vocabulary.find(axis, name))) for leaf in leaves)
        for leaves in vocabulary.describe(axis, mask)
    )
    return Labels((EVERY,) if mask < 0 else included, excluded)
