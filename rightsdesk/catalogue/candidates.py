"""The pairs of grants that are worth deciding."""

from collections.abc import Iterator

import numpy as np

from rightsdesk.catalogue.reach import Numbers, Reach
from rightsdesk.rights.days import LAST
from rightsdesk.rights.scope import Axis

_PAIRS_AT_ONCE = 1 << 16  # small enough to stay in the processor's cache
_MOST_TELLING_FIRST = (Axis.TERRITORY, Axis.PLATFORM, Axis.LANGUAGE, Axis.CONTENT)


def candidates(titles: Numbers, reach: Reach) -> tuple[Numbers, Numbers]:
    """Pairs on one title whose reach meets on days and on every axis, where one can block. Lower index first."""
    timeline = titles * (LAST + 1)
    order = np.argsort(timeline + reach.first, kind="stable")
    # In this order, a grant's partners are the grants after it that start before it ends.
    stops = np.searchsorted((timeline + reach.first)[order], (timeline + reach.last)[order], side="right")
    words = [reach.words[axis][order] for axis in _MOST_TELLING_FIRST]
    blocks = reach.blocks[order]
    kept = [np.empty((2, 0), np.int64)]
    for left, right in _partners(stops):
        for word in words:
            meeting = np.flatnonzero(word[left] & word[right])
            left, right = left[meeting], right[meeting]
        kept.append(np.stack([left, right])[:, blocks[left] | blocks[right]])
    lower, higher = np.sort(order[np.concatenate(kept, axis=1)], axis=0)
    in_order = np.lexsort((higher, lower))
    return lower[in_order], higher[in_order]


def by_title(titles: Numbers, lower: Numbers, higher: Numbers) -> Iterator[tuple[int, int, int]]:
    """Each pair as (title, lower, higher), a title at a time, so that only one title's grants are bound at once."""
    order = np.argsort(titles[lower], kind="stable")
    return zip(titles[lower][order].tolist(), lower[order].tolist(), higher[order].tolist(), strict=True)


def _partners(stops: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
    """Every (i, j) with i < j < stops[i], a batch at a time."""
    counts = np.maximum(stops - np.arange(1, len(stops) + 1), 0)
    totals = np.cumsum(counts)
    begin = 0
    while begin < len(stops):
        before = totals[begin] - counts[begin]
        end = max(begin + 1, int(np.searchsorted(totals, before + _PAIRS_AT_ONCE, side="right")))
        rows, sizes = np.arange(begin, end), counts[begin:end]
        offsets = np.repeat(rows + 1 - (totals[begin:end] - sizes - before), sizes)
        yield np.repeat(rows, sizes), offsets + np.arange(len(offsets))
        begin = end
