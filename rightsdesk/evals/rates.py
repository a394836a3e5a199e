"""Counts with their denominators and 95% intervals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from rightsdesk.evals.record import Result

NOT_MEASURED = "\u2014"
_RESAMPLES = 2000
_Z = 1.959964


@dataclass(frozen=True)
class Rate:
    by_title: tuple[tuple[int, int], ...]
    """For each title, the cases that count and the cases that could."""

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.by_title)

    @property
    def of(self) -> int:
        return sum(of for _, of in self.by_title)

    @property
    def share(self) -> float | None:
        return self.count / self.of if self.of else None

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A bootstrap over titles, widened to Wilson's interval: resampling a set with no misses never finds one."""
        if not self.of:
            return None
        ends = (*bootstrap(self.by_title), *wilson(self.count, self.of))
        return min(ends), max(ends)

    @property
    def fraction(self) -> str:
        return f"{self.count} of {self.of}" if self.of else NOT_MEASURED

    @property
    def range(self) -> str:
        return say_range(self.interval)


def rate(results: Iterable[Result], counts: Callable[[Result], object]) -> Rate:
    titles: dict[str, tuple[int, int]] = {}
    for result in results:
        count, of = titles.get(result.title or result.file, (0, 0))
        titles[result.title or result.file] = (count + bool(counts(result)), of + 1)
    return Rate(tuple(sorted(titles.values())))


def bootstrap(by_title: tuple[tuple[int, int], ...]) -> tuple[float, float]:
    import numpy as np

    # Titles with equal tallies are interchangeable, so a resample need only say how many of each kind it drew.
    kinds, titles = np.unique(np.array(by_title), axis=0, return_counts=True)
    totals = np.random.RandomState(0).multinomial(len(by_title), titles / len(by_title), _RESAMPLES) @ kinds
    low, high = np.percentile(totals[:, 0] / totals[:, 1], [2.5, 97.5])
    return float(low), float(high)


def wilson(count: int, of: int) -> tuple[float, float]:
    centre, spread = count + _Z**2 / 2, _Z * sqrt(count * (of - count) / of + _Z**2 / 4)
    low, high = (centre - spread) / (of + _Z**2), (centre + spread) / (of + _Z**2)
    return (low if count else 0.0), (high if count < of else 1.0)


def say_share(share: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if share is None:
        return NOT_MEASURED
    return f"{min(max(share, 0.001), 0.999):.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def say_range(interval: tuple[float, float] | None) -> str:
    return " to ".join(map(say_share, interval)) if interval else NOT_MEASURED
