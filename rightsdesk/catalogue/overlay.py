"""Cutting a box into the parts on which a stack of other boxes agree, and joining parts up again."""

from collections.abc import Iterable, Iterator, Sequence

from rightsdesk.rights.scope import AXES, Box


def overlay(box: Box, layers: Sequence[Box]) -> dict[int, list[Box]]:
    """Disjoint parts of `box`, by the layers that cover them: bit n stands for `layers[n]`."""
    parts: dict[int, list[tuple[int, ...]]] = {(1 << len(layers)) - 1: [()]}
    for axis in AXES:
        pieces = pieces_of(box[axis], [layer[axis] for layer in layers])
        longer: dict[int, list[tuple[int, ...]]] = {}
        for covering, starts in parts.items():
            masks: dict[int, int] = {}
            for mask, members in pieces:
                still = covering & members
                masks[still] = masks.get(still, 0) | mask
            for still, mask in masks.items():
                longer.setdefault(still, []).extend([(*start, mask) for start in starts])
        parts = longer
    return parts  # type: ignore[return-value]


def members_of(covering: int) -> Iterator[int]:
    while covering:
        lowest = covering & -covering
        yield lowest.bit_length() - 1
        covering ^= lowest


def joined(boxes: Iterable[Box]) -> list[Box]:
    """The same cells in fewer boxes: those that differ on one axis become one."""
    found = list(boxes)
    for _ in AXES if len(found) > 1 else ():
        # Each turn joins along the last axis and moves it to the front, so four turns come full circle.
        masks: dict[tuple[int, int, int], int] = {}
        for first, second, third, last in found:
            rest = (first, second, third)
            masks[rest] = masks.get(rest, 0) | last
        found = [(mask, *rest) for rest, mask in masks.items()]
    return found


def pieces_of(whole: int, masks: Sequence[int]) -> list[tuple[int, int]]:
    """The largest parts of `whole` that no mask divides, each with the masks that hold it."""
    holders: dict[int, int] = {}
    for index, mask in enumerate(masks):
        holders[mask & whole] = holders.get(mask & whole, 0) | 1 << index
    pieces = [[whole, 0]]
    for mask, members in holders.items():
        for piece in [piece for piece in pieces if piece[0] & mask]:
            if outside := piece[0] & ~mask:
                pieces.append([outside, piece[1]])
                piece[0] &= mask
            piece[1] |= members
    return [(mask, members) for mask, members in pieces]
