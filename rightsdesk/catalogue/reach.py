"""How far each grant could reach under any reading, as arrays. It may overstate, and never understates.

Most grants are worked out from their distinct fields and readings. The rest are bound in full.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from rightsdesk.catalogue.folding import fold
from rightsdesk.catalogue.stretch import NO_STRETCH, Stretch, stretch_of
from rightsdesk.rights.days import FIRST, LAST
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.plain_lists import plain_lists
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import ALL, AXES, Axis
from rightsdesk.rights.terms import Reading
from rightsdesk.rights.vocabulary import Vocabulary

Numbers = NDArray[np.int64]
T = TypeVar("T", bound=Hashable)

_FIELDS = ("content", "territory", "platform", "languages")
_FEW_DOUBTS = 3  # with many more, the policy stops trying readings and reviews every pair


class Reach(NamedTuple):
    words: list[NDArray[np.uint64]]
    """One folded mask a grant, for each axis."""
    first: Numbers
    last: Numbers
    blocks: NDArray[np.bool_]
    """It may be exclusive, or hold something back."""


def reach_of(
    grants: Sequence[Grant], read: Callable[[Grant], Reading], vocabulary: Vocabulary, labels_in_doubt: bool = True
) -> Reach:
    stretches, stretch_at = _stretches(grants, read, vocabulary)
    in_full = np.array([stretch is None for stretch in stretches])[stretch_at]
    simple = [stretch or NO_STRETCH for stretch in stretches]
    resolver = Resolver(vocabulary)
    fields = []
    doubts = np.zeros(len(grants), np.int64)
    for axis, name in zip(AXES, _FIELDS, strict=True):
        texts, text_at = numbered(map(attrgetter(name), grants))
        plain = plain_lists(vocabulary, axis).mask
        widest = [
            (mask, 0) if (mask := plain(text)) else _widest_field(resolver, axis, text, labels_in_doubt)
            for text in texts
        ]
        fields.append(([mask for mask, _ in widest], text_at))
        doubts += np.array([number for _, number in widest], np.int64)[text_at]
    in_full |= doubts > _FEW_DOUBTS

    start, end = _ordinals(grants, "start"), _ordinals(grants, "end")
    undated = (start == 0) | (end == 0)
    start, end = np.where(start, start, FIRST), np.where(end, end, LAST)
    earliest = np.array([stretch.earliest for stretch in simple], np.int64).T[:, stretch_at]
    latest = np.array([stretch.latest for stretch in simple], np.int64).T[:, stretch_at]
    first = np.minimum.reduce([start + earliest[0], end + earliest[1], earliest[2]])
    last = np.maximum.reduce([start + latest[0], end + latest[1], latest[2]])
    holds_back = np.array([stretch is not NO_STRETCH for stretch in simple])[stretch_at]
    kinds, kind_at = numbered(map(attrgetter("exclusive"), grants))
    blocks = np.array([kind is not False for kind in kinds], np.bool_)[kind_at] | holds_back

    bound = np.flatnonzero(in_full)
    boxes = []
    for index in bound.tolist():
        position = Position(grants[index], read(grants[index]), vocabulary)
        box, days = position.reach
        boxes.append(box)
        first[index], last[index] = days.runs[0] if days else (FIRST, LAST)
        deals = position.variants
        blocks[index] = deals is None or any(deal.exclusive or deal.holdbacks for deal in deals.values())
    unknowable = undated & (holds_back | in_full)
    first[unknowable], last[unknowable] = FIRST, LAST

    words = []
    for axis, (masks, text_at) in zip(AXES, fields, strict=True):
        beyond, whole = [stretch.box[axis] for stretch in simple], [box[axis] or ALL for box in boxes]
        folded = fold(dict.fromkeys([*masks, *beyond, *whole]))
        own, added, exact = (np.array([folded[mask] for mask in part], np.uint64) for part in (masks, beyond, whole))
        word = own[text_at] | added[stretch_at]
        word[bound] = exact
        words.append(word)
    return Reach(words, first.clip(FIRST, LAST), last.clip(FIRST, LAST), blocks)


def numbered(values: Iterable[T]) -> tuple[list[T], Numbers]:
    """The distinct values, and each value's place among them."""
    places: defaultdict[T, int] = defaultdict(count().__next__)
    column = np.fromiter(map(places.__getitem__, values), np.int64)
    return list(places), column


def _ordinals(grants: Sequence[Grant], name: str) -> Numbers:
    """0 where the date is missing."""
    days, day_at = numbered(map(attrgetter(name), grants))
    return np.array([day.toordinal() if day else 0 for day in days], np.int64)[day_at]


def _widest_field(resolver: Resolver, axis: Axis, text: str, labels_in_doubt: bool) -> tuple[int, int]:
    """A field's mask with every doubt about its labels taken widely, and the number of those doubts."""
    field = resolver.field(axis, text)
    if not ((field.uses or field.unsure) and labels_in_doubt):
        return field.scope.bounds()[axis] or ALL, 0
    alone = Position(Grant()._replace(**{_FIELDS[axis]: text}), NO_READING, resolver.vocabulary)  # type: ignore[arg-type]
    return alone.reach[0][axis] or ALL, len(alone.doubts)


def _stretches(
    grants: Sequence[Grant], read: Callable[[Grant], Reading], vocabulary: Vocabulary
) -> tuple[list[Stretch | None], Numbers]:
    stretches: list[Stretch | None] = [NO_STRETCH]
    # Each reading is kept beside its place, so that its id stays its own.
    seen: dict[int, tuple[int, Reading]] = {}
    places = np.zeros(len(grants), np.int64)
    for index in compress(count(), map(attrgetter("clauses"), grants)):
        reading = read(grants[index])
        if id(reading) not in seen:
            seen[id(reading)] = (len(stretches), reading)
            stretches.append(stretch_of(reading, vocabulary))
        places[index] = seen[id(reading)][0]
    return stretches, places
