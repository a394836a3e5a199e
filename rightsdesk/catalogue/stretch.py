"""How far a contract's holdbacks can carry a grant beyond its printed fields, whatever those are."""

from typing import NamedTuple

from rightsdesk.rights.days import FIRST, LAST
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.periods import WHOLE_WINDOW, Point
from rightsdesk.rights.position import Position
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import AXES, Box
from rightsdesk.rights.terms import OWN, CarveOut, GrantWording, Holdback, Labels, Reading, Term
from rightsdesk.rights.vocabulary import Vocabulary

_LONGEST = {"days": 1, "weeks": 7, "months": 31, "years": 366}
_SHORTEST = {"days": 1, "weeks": 7, "months": 28, "years": 365}
_NO_CELLS: Box = (0, 0, 0, 0)


class Stretch(NamedTuple):
    """Each bound is three days: one counted from the window's first day, one from its last, and one fixed."""

    box: Box
    earliest: tuple[int, int, int]
    latest: tuple[int, int, int]


NO_STRETCH = Stretch(_NO_CELLS, (0, 0, LAST), (0, 0, FIRST))
"""This very object also says that the contract adds no exclusivity."""


def stretch_of(reading: Reading, vocabulary: Vocabulary) -> Stretch | None:
    """None when only binding it to each grant can tell: it has a doubt, a definition or cells of its own."""
    if reading.doubts or not all(map(_is_simple, reading.terms)):
        return None
    if reading.terms and Position(Grant(), reading, vocabulary).doubts:
        return None
    holdbacks = [term for term in reading.terms if isinstance(term, Holdback) and not term.by_licensee]
    if not holdbacks and not any(isinstance(term, GrantWording) and term.exclusive for term in reading.terms):
        return NO_STRETCH
    resolver = Resolver(vocabulary)
    masks, earliest, latest = list(_NO_CELLS), list(NO_STRETCH.earliest), list(NO_STRETCH.latest)
    for holdback in holdbacks:
        for axis, labels in zip(AXES, holdback.cells, strict=True):
            # With nothing as the grant's own, the labels come to just what they add to any grant.
            masks[axis] |= resolver.labels(axis, labels, _NO_CELLS).scope.bounds()[axis] if labels else 0
        for period in holdback.periods:
            place, days = _bounds(period.begins)
            earliest[place] = min(earliest[place], min(days))
            place, days = _bounds(period.ends)
            latest[place] = max(latest[place], max(days) - 1)
    return Stretch(
        (masks[0], masks[1], masks[2], masks[3]),
        (earliest[0], earliest[1], earliest[2]),
        (latest[0], latest[1], latest[2]),
    )


def _is_simple(term: Term) -> bool:
    if isinstance(term, GrantWording):
        return term.window in (None, WHOLE_WINDOW) and all(labels in (None, Labels((OWN,))) for labels in term.cells)
    return isinstance(term, Holdback | CarveOut)


def _bounds(point: Point) -> tuple[int, tuple[int, int]]:
    """Which of the three days a midnight counts from, and the two ends of where the day after it can fall."""
    match point.anchor:
        case "start":
            place, base = 0, 0
        case "end":
            place, base = 1, 1
        case "on" | "through" if point.day:
            place, base = 2, point.day.toordinal() + (point.anchor == "through")
        case _:
            day = FIRST if point.anchor == "dawn" else LAST + 1
            return 2, (day, day)
    return place, (base + point.amount * _SHORTEST[point.unit], base + point.amount * _LONGEST[point.unit])
