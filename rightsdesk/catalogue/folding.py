"""Masks of any width, folded into one 64-bit word each. Two masks that meet still meet when folded."""

from collections.abc import Collection

_SLOTS = 63
_UNBOUNDED = 1 << _SLOTS
_FULL = _UNBOUNDED - 1


def fold(masks: Collection[int]) -> dict[int, int]:
    """A run of bits that no mask divides is one leaf, so a language or a season takes a slot or two, not hundreds."""
    edges = finite = 0
    for mask in masks:
        edges |= mask ^ (mask << 1)
        if mask > 0:
            finite |= mask
    leaves = edges & finite
    slots: dict[int, int] = {}
    words = {}
    for mask in masks:
        word, left = 0, mask & leaves
        while left and word != _FULL:
            top = left.bit_length()
            word |= slots.get(top) or slots.setdefault(top, 1 << len(slots) % _SLOTS)
            left ^= 1 << top - 1
        # Masks with no upper end, such as Worldwide, always meet each other.
        words[mask] = word | _UNBOUNDED if mask < 0 else word
    return words
