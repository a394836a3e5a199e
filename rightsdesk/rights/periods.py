"""Periods that count from a licence window, and R-8's calendar arithmetic."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date
from typing import Literal

from rightsdesk.rights.days import FIRST, LAST, Days

Unit = Literal["days", "weeks", "months", "years"]
Anchor = Literal["start", "end", "on", "through", "dawn", "never"]


@dataclass(frozen=True, slots=True)
class Point:
    """A midnight: an anchor, moved by `amount` (back, if negative).

    `start` and `on` are the midnight before the window or `day`; `end` and `through` are the midnight after.
    """

    anchor: Anchor
    amount: int = 0
    unit: Unit = "days"
    day: date | None = None

    def ordinal(self, window: Days) -> int:
        """The first day after this midnight."""
        match self.anchor:
            case "start":
                base = window.runs[0][0]
            case "end":
                base = window.runs[-1][1] + 1
            case "on" | "through" if self.day:
                base = self.day.toordinal() + (self.anchor == "through")
            case "dawn":
                base = FIRST
            case _:
                base = LAST + 1
        if not self.amount or not FIRST < base <= LAST:
            return base
        return max(FIRST, min(LAST + 1, _shift(base, self.amount, self.unit)))


START, END, DAWN, NO_END = Point("start"), Point("end"), Point("dawn"), Point("never")


@dataclass(frozen=True, slots=True)
class Period:
    begins: Point
    ends: Point

    def days(self, window: Days) -> Days:
        return Days([(self.begins.ordinal(window), self.ends.ordinal(window) - 1)])


WHOLE_WINDOW = Period(START, END)
ANY_TIME = Period(DAWN, NO_END)


def after_end(amount: int, unit: Unit = "days") -> Period:
    return Period(END, Point("end", amount, unit))


def before_start(amount: int, unit: Unit = "days") -> Period:
    return Period(Point("start", -amount, unit), START)


def from_start(amount: int, unit: Unit = "days") -> Period:
    return Period(START, Point("start", amount, unit))


def until(day: date) -> Period:
    return Period(START, Point("through", day=day))


def _shift(ordinal: int, amount: int, unit: Unit) -> int:
    if unit in ("days", "weeks"):
        return ordinal + amount * (7 if unit == "weeks" else 1)
    day = date.fromordinal(ordinal)
    year, month = divmod(day.year * 12 + day.month - 1 + amount * (12 if unit == "years" else 1), 12)
    if not 1 <= year <= date.max.year:
        return FIRST if amount < 0 else LAST + 1
    length = monthrange(year, month + 1)[1]
    # In a month too short for the date, its last day is inside the period, whichever way we count.
    overflows = day.day > length and amount > 0
    return date(year, month + 1, min(day.day, length)).toordinal() + overflows
