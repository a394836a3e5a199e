"""Sets of cells: content x territory x platform x language."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from math import prod

Box = tuple[int, int, int, int]
"""One bit mask an axis, in the order of `Axis`."""

ALL = -1
"""Every bit, so it also covers leaves that are added later."""


class Axis(IntEnum):
    CONTENT = 0
    TERRITORY = 1
    PLATFORM = 2
    LANGUAGE = 3


AXES = tuple(Axis)


def with_mask(box: Box, axis: int, mask: int) -> Box:
    masks = list(box)
    masks[axis] = mask
    return (masks[0], masks[1], masks[2], masks[3])


class Scope:
    """Disjoint, non-empty boxes. Masks mean something only within one vocabulary, so never store them."""

    __slots__ = ("boxes",)

    def __init__(self, boxes: tuple[Box, ...] = ()) -> None:
        self.boxes = boxes

    @classmethod
    def of(cls, box: Box) -> Scope:
        return cls((box,) if all(box) else ())

    @classmethod
    def along(cls, axis: Axis, mask: int) -> Scope:
        """These leaves on one axis, and everything on the others."""
        return cls.of(with_mask((ALL, ALL, ALL, ALL), axis, mask))

    def __and__(self, other: Scope) -> Scope:
        met = [(a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]) for a in self.boxes for b in other.boxes]
        return Scope(tuple([box for box in met if all(box)]))

    def __sub__(self, other: Scope) -> Scope:
        boxes = self.boxes
        for cut in other.boxes:
            boxes = tuple([piece for box in boxes for piece in _without(box, cut)])
        return Scope(boxes)

    def __or__(self, other: Scope) -> Scope:
        if not self.boxes or not other.boxes:
            return self if self.boxes else other
        boxes = list(self.boxes)
        for box in (other - self).boxes:
            _absorb(boxes, box)
        return Scope(tuple(boxes))

    def __bool__(self) -> bool:
        return bool(self.boxes)

    def __le__(self, other: Scope) -> bool:
        return not self - other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scope) and (self.boxes == other.boxes or (self <= other and other <= self))

    def __hash__(self) -> int:
        return hash(self.bounds())

    def __repr__(self) -> str:
        return f"Scope({self.boxes!r})"

    def meets(self, other: Scope) -> bool:
        for a in self.boxes:
            for b in other.boxes:
                if a[1] & b[1] and a[2] & b[2] and a[3] & b[3] and a[0] & b[0]:
                    return True
        return False

    def bounds(self) -> Box:
        """The smallest box around this scope."""
        if len(self.boxes) == 1:
            return self.boxes[0]
        content = territory = platform = language = 0
        for c, t, p, g in self.boxes:
            content, territory, platform, language = content | c, territory | t, platform | p, language | g
        return (content, territory, platform, language)

    def count(self, universe: Box) -> int:
        """How many of the universe's cells are in this scope."""
        return sum(
            prod((mask & known).bit_count() for mask, known in zip(box, universe, strict=True)) for box in self.boxes
        )


NOTHING = Scope()
EVERYTHING = Scope.of((ALL, ALL, ALL, ALL))


def union(scopes: Iterable[Scope]) -> Scope:
    total = NOTHING
    for scope in scopes:
        total |= scope
    return total


def _without(box: Box, cut: Box) -> list[Box]:
    if not (box[0] & cut[0] and box[1] & cut[1] and box[2] & cut[2] and box[3] & cut[3]):
        return [box]
    pieces = []
    for axis in range(4):
        if outside := box[axis] & ~cut[axis]:
            pieces.append(with_mask(box, axis, outside))
            box = with_mask(box, axis, box[axis] & cut[axis])
    return pieces


def _absorb(boxes: list[Box], new: Box) -> None:
    """Add a disjoint box, joining it to one that differs on a single axis."""
    for index, box in enumerate(boxes):
        differing = [axis for axis in range(4) if box[axis] != new[axis]]
        if len(differing) == 1:
            del boxes[index]
            _absorb(boxes, with_mask(box, differing[0], box[differing[0]] | new[differing[0]]))
            return
    boxes.append(new)
