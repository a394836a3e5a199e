"""Sets of cells on days, as lists of patches."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rightsdesk.rights.days import ALWAYS, Days
from rightsdesk.rights.scope import EVERYTHING, Box, Scope


class Patch(NamedTuple):
    """Some cells on some days."""

    box: Box
    days: Days


def spread(scope: Scope, days: Days) -> list[Patch]:
    return [Patch(box, days) for box in scope.boxes] if days else []


EVERYWHERE = spread(EVERYTHING, ALWAYS)


def overlap(ours: Iterable[Patch], theirs: Sequence[Patch]) -> list[Patch]:
    return [
        Patch((a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]), shared)
        for a, days in ours
        for b, other_days in theirs
        if a[1] & b[1] and a[2] & b[2] and a[3] & b[3] and a[0] & b[0] and (shared := days & other_days)
    ]


def without(patches: Iterable[Patch], cuts: Iterable[Patch]) -> list[Patch]:
    """Patches that were disjoint stay so."""
    left = list(patches)
    for cut in cuts:
        if not left:
            break
        left = [piece for patch in left for piece in _cut(patch, cut)]
    return left


def _cut(patch: Patch, cut: Patch) -> list[Patch]:
    a, b = patch.box, cut.box
    if not (a[1] & b[1] and a[2] & b[2] and a[3] & b[3] and a[0] & b[0]):
        return [patch]
    other_days = patch.days - cut.days
    if other_days == patch.days:
        return [patch]
    ours, theirs = Scope((a,)), Scope((b,))
    return spread(ours - theirs, patch.days) + (spread(ours & theirs, other_days) if other_days else [])
