"""Sets of whole calendar days."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date

OPEN_END = date.max
"""The last day of a window that never ends."""

FIRST = date.min.toordinal()
LAST = OPEN_END.toordinal()


class Days:
    """Sorted, separate runs of day ordinals. Both ends of a run count."""

    __slots__ = ("runs",)

    def __init__(self, runs: Iterable[tuple[int, int]] = ()) -> None:
        joined: list[tuple[int, int]] = []
        for first, last in sorted(runs):
            if first > last:
                continue
            if joined and first <= joined[-1][1] + 1:
                joined[-1] = (joined[-1][0], max(last, joined[-1][1]))
            else:
                joined.append((first, last))
        self.runs = tuple(joined)

    @classmethod
    def between(cls, first: date, last: date) -> Days:
        return _one_run(first.toordinal(), last.toordinal())

    def __and__(self, other: Days) -> Days:
        if len(self.runs) == 1 == len(other.runs):
            (a, b), (c, d) = self.runs[0], other.runs[0]
            return _one_run(a if a > c else c, b if b < d else d)
        return Days([(max(a, c), min(b, d)) for a, b in self.runs for c, d in other.runs])

    def __or__(self, other: Days) -> Days:
        if not (self.runs and other.runs):
            return self if self.runs else other
        return Days(self.runs + other.runs)

    def __invert__(self) -> Days:
        firsts = [FIRST, *(last + 1 for _, last in self.runs)]
        lasts = [*(first - 1 for first, _ in self.runs), LAST]
        return Days(zip(firsts, lasts, strict=True))

    def __sub__(self, other: Days) -> Days:
        left = []
        for first, last in self.runs:
            for opens, closes in other.runs:
                if opens <= last and closes >= first:
                    left += [(first, opens - 1)] if opens > first else []
                    first = closes + 1
            left += [(first, last)] if first <= last else []
        return _in_order(tuple(left))

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Days) and self.runs == other.runs

    def __hash__(self) -> int:
        return hash(self.runs)

    def __iter__(self) -> Iterator[tuple[date, date]]:
        return ((date.fromordinal(first), date.fromordinal(last)) for first, last in self.runs)

    def __repr__(self) -> str:
        return f"Days({', '.join(f'{first}..{last}' for first, last in self)})"

    @property
    def first(self) -> date:
        return date.fromordinal(self.runs[0][0])

    @property
    def last(self) -> date:
        return date.fromordinal(self.runs[-1][1])

    def count(self) -> int | None:
        """How many days, or None when they never end."""
        if self.runs and self.runs[-1][1] == LAST:
            return None
        total = 0
        for first, last in self.runs:
            total += last - first + 1
        return total

    def hull(self) -> Days:
        return _one_run(self.runs[0][0], self.runs[-1][1]) if len(self.runs) > 1 else self


def _in_order(runs: tuple[tuple[int, int], ...]) -> Days:
    """For runs that are sorted and separate already. A sweep makes these by the hundred thousand."""
    days = object.__new__(Days)
    days.runs = runs
    return days


def _one_run(first: int, last: int) -> Days:
    return _in_order(((first, last),)) if first <= last else NEVER


NEVER = Days()
ALWAYS = Days([(FIRST, LAST)])


def say_date(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def say_period(first: date, last: date) -> str:
    """The product's one date style: "18 Oct to 2 Dec 2027"."""
    if last == OPEN_END:
        return "at any time" if first == date.min else f"from {say_date(first)}, with no end"
    if first == date.min:
        return f"until {say_date(last)}"
    if first == last:
        return say_date(first)
    opening = f"{first.day} {first:%b}" if first.year == last.year else say_date(first)
    return f"{opening} to {say_date(last)}"


def say_days(days: Days) -> str:
    return " and ".join(say_period(first, last) for first, last in days) or "no days"
