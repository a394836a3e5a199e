"""R-3 to R-9 and R-13: the verdict for two bound deals."""

from functools import lru_cache
from typing import NamedTuple

from rightsdesk.rights.answer import Cause, Verdict
from rightsdesk.rights.days import NEVER, Days
from rightsdesk.rights.deal import BoundHoldback, Deal
from rightsdesk.rights.grant import licensee_key
from rightsdesk.rights.scope import AXES, Axis

_licensee_key = lru_cache(maxsize=4096)(licensee_key)


class Ruling(NamedTuple):
    rule: str
    verdict: Verdict
    axis: Cause
    counted: Days = NEVER
    """The days behind `blocked_days`."""
    blocked: Days = NEVER


def rule_on(a: Deal, b: Deal) -> Ruling:
    ruling = rule_between_strangers(a, b)
    if ruling.counted and same_licensee(a, b):
        return Ruling("R-13", Verdict.PERMITTED_SAME_LICENSEE, Cause.NONE)
    return ruling


def rule_between_strangers(a: Deal, b: Deal) -> Ruling:
    """The first that fits of R-7, R-8, R-5, R-4, R-6 and R-9."""
    held_back = NEVER
    for _, days in holdbacks_hit(a, b) + holdbacks_hit(b, a) if a.holdbacks or b.holdbacks else ():
        held_back |= days
    fight = infringed(a, b) or infringed(b, a)
    if fight and (shared := a.window & b.window):
        return Ruling("R-7", *_name_overlap(a, b), shared, shared | held_back)
    if held_back:
        return Ruling("R-8", Verdict.CONFLICT_HOLDBACK, Cause.HOLDBACK, held_back, held_back)
    if (axis := separating_axis(a, b)) is not None:
        return Ruling("R-5", Verdict.PERMITTED_DISJOINT, Cause[axis.name])
    either_exclusive = a.is_exclusive or b.is_exclusive
    if (a.carve_outs or b.carve_outs) and not (fight if either_exclusive else a.held.meets(b.held)):
        return Ruling("R-4", Verdict.PERMITTED_CARVE_OUT, Cause.CARVE_OUT)
    if not fight:
        return Ruling("R-6", Verdict.PERMITTED_NON_EXCLUSIVE, Cause.EXCLUSIVITY)
    return Ruling("R-9", Verdict.PERMITTED_DISJOINT, Cause.WINDOW)


def separating_axis(a: Deal, b: Deal) -> Axis | None:
    """R-3: None when the grants contend, before carve-outs."""
    if a.gross.meets(b.gross):
        return None
    ours, theirs = a.gross.bounds(), b.gross.bounds()
    return next((axis for axis in AXES if not ours[axis] & theirs[axis]), Axis.LANGUAGE)


def infringed(deal: Deal, by: Deal) -> bool:
    """R-7, dates aside: one holds a cell exclusively, and the other holds it too."""
    return deal.exclusive.meets(by.held)


def holdbacks_hit(deal: Deal, other: Deal) -> list[tuple[BoundHoldback, Days]]:
    """R-8: each holdback that covers a cell of the other grant, with the days of its window that it blocks."""
    return [
        (holdback, days)
        for holdback in deal.holdbacks
        if holdback.scope.meets(other.held) and (days := holdback.days & other.window)
    ]


def same_licensee(a: Deal, b: Deal) -> bool:
    key = _licensee_key(a.grant.licensee)
    return bool(key) and key == _licensee_key(b.grant.licensee)


def lies_within(inner: Deal, outer: Deal) -> bool:
    return not inner.gross.bounds()[Axis.TERRITORY] & ~outer.gross.bounds()[Axis.TERRITORY]


def _name_overlap(a: Deal, b: Deal) -> tuple[Verdict, Cause]:
    (_, our_territory, our_platform, _), (_, their_territory, their_platform, _) = a.fields, b.fields
    if our_territory.names.isdisjoint(their_territory.names) and (lies_within(a, b) or lies_within(b, a)):
        return Verdict.CONFLICT_TERRITORY_NEST, Cause.TERRITORY
    if our_platform.names.isdisjoint(their_platform.names):
        return Verdict.CONFLICT_PLATFORM_DEFINITION, Cause.DEFINITION
    return Verdict.CONFLICT_EXCLUSIVE_OVERLAP, Cause.EXCLUSIVITY
