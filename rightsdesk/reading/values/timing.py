"""Periods, from the moments in a statement: "for 90 days after the Term", "from its start until 1 May"."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from rightsdesk.reading.values.bases import UNDATED, Base, bases_of, counted_from, is_adjacent
from rightsdesk.reading.values.moment import Moment
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.tokens import Quantity, Tokens, after, at, has
from rightsdesk.rights.periods import ANY_TIME, DAWN, END, NO_END, START, WHOLE_WINDOW, Period, Point

__all__ = ["Base", "Gap", "Timing", "base_in", "read_timings"]


class Gap(StrEnum):
    """Why a period isn't certain, in words that follow "Its period"."""

    NO_BASE = "does not say what it counts from, or hangs on an event that has no date"
    UNDATED_EVENT = "hangs on an event that has no date"
    BLANK = "is blanked out or unclear"
    BUSINESS_DAYS = "is in business days"
    NO_END = "has a start but no end"


class Timing(NamedTuple):
    start: int
    end: int
    period: Period | None
    """What is certain, if anything is."""
    widest: Period | None = None
    """The most that it could be, when it isn't certain."""
    why: Gap | str = ""
    """For wording only."""


class _Opening(NamedTuple):
    """The "from 1 May" of a range whose end is yet to come."""

    start: int
    point: Point | None


def read_timings(tokens: Tokens, fallback: Base | None = None) -> list[Timing]:
    """`fallback` serves a length that says nothing of what it counts from."""
    found = [moment for moment in moments(tokens) if moment.relation != "instead"]
    found = [moment for index, moment in enumerate(found) if not _is_idle_event(tokens, found, index)]
    # "During, and for 90 days after, the Term"
    bare = [i for i, token in enumerate(tokens) if token.text == "during" and at(tokens, i + 1).is_(",", "joiner")]
    timings = _timings(tokens, found, fallback) + [Timing(index, index + 1, WHOLE_WINDOW) for index in bare]
    if any(moment.named and moment.named.begins == END for moment in found):
        # "Upon expiry, for the Quiet Period" says twice where one period begins.
        timings = [timing for timing in timings if timing.widest != Period(END, NO_END)]
    return sorted(timings, key=lambda timing: timing.start)


def base_in(tokens: Tokens) -> Base | None:
    """The one thing that the lengths in these tokens count from, if there is just one."""
    found = list(moments(tokens))
    bases = {base for options in bases_of(tokens, found, None)[0].values() for base in options} - {UNDATED}
    edges = (moment for moment in found if moment.kind in ("start", "end", "window"))
    bases = bases or {base for moment in edges for base in counted_from(moment)}
    return bases.pop() if len(bases) == 1 else None


def _timings(tokens: Tokens, found: Sequence[Moment], fallback: Base | None) -> list[Timing]:
    bases, used = bases_of(tokens, found, fallback)
    left = [index for index in range(len(found)) if index not in used]
    timings: list[Timing] = []
    opening: _Opening | None = None
    for index, following in zip_longest(left, left[1:]):
        moment = found[index]
        opens_range = following is not None and found[following].relation == "until" and not moment.is_deadline
        if moment.kind == "length":
            read = [_length(tokens, moment, base, opening) for base in bases[index]]
            if opens_range and moment.relation == "from" and read[0].period and not read[0].widest:
                opening = _Opening(moment.start, _offset(bases[index][0], moment.length))
            else:
                timings, opening = timings + read, None
        elif moment.is_deadline:
            timings, opening = [*timings, _up_to(moment, opening)], None
        elif moment.kind == "window" and moment.relation != "after":
            if len(found) == 1 or not _is_only_mentioned(tokens, moment):
                timings.append(Timing(moment.start, moment.end, moment.whole))
        elif opens_range:
            opening = _Opening(moment.start, moment.as_start)
        elif moment.relation in ("after", "from") or moment.kind == "date":
            timings.append(_onwards(moment))
    return timings


def _is_only_mentioned(tokens: Tokens, window: Moment) -> bool:
    """As in "the Term is extended by 90 days", where the window adds nothing to the other period."""
    return not window.relation and not after(tokens, window.end - 1, "adverb").is_("joiner", ",", ";", "edge", "(")


def _is_idle_event(tokens: Tokens, found: Sequence[Moment], index: int) -> bool:
    """As in "refrain from broadcasting". An event after "from" counts only after a length or to open a range."""
    moment = found[index]
    if moment.kind != "event":
        return False
    is_counted_from = index > 0 and found[index - 1].kind == "length" and is_adjacent(tokens, found[index - 1], moment)
    if moment.relation == "from":
        opens_range = any(
            end.relation == "until" and end.start - moment.end < 5 for end in found[index + 1 : index + 2]
        )
        is_act = tokens[moment.end - 1].text.endswith("ing") and tokens[moment.end - 1].is_("exploit")
        return is_act or not (is_counted_from or opens_range)
    # In "90 days must pass after the Term before any broadcast", the broadcast is what waits.
    may_wait = moment.relation == "before" and not is_counted_from
    return may_wait and has(tokens[: moment.start], "elapse", "restrain", "holdback")


def _offset(base: Base, length: Quantity | None, longest: bool = False) -> Point | None:
    if base.point is None or length is None or length.amount is None:
        return None
    if base.point.amount and base.point.unit != length.unit:
        return None
    amount = _calendar_days(length.amount, longest) if length.business else length.amount
    return replace(base.point, amount=base.point.amount + base.sign * amount, unit=length.unit)


def _calendar_days(business_days: int, longest: bool) -> int:
    """Weekends are certain; public holidays are not."""
    with_weekends = business_days * 7 // 5
    return with_weekends + 8 + business_days // 10 if longest else max(business_days, with_weekends - 2)


def _length(tokens: Tokens, moment: Moment, base: Base, opening: _Opening | None) -> Timing:
    timing = partial(Timing, moment.start, moment.end)
    if base.point is None:
        return timing(None, ANY_TIME, Gap.NO_BASE)
    length = _days_barred(moment, base)
    period_to = partial(_period, moment, base.point, base.sign, opening)
    far = _offset(base, length)
    if far is None:
        return timing(None, period_to(NO_END if base.sign > 0 or moment.is_deadline else DAWN), Gap.BLANK)
    if opening and not opening.point:
        return timing(period_to(far), Period(DAWN, far), Gap.UNDATED_EVENT)
    if length.business:
        return timing(period_to(far), period_to(_offset(base, length, longest=True) or far), Gap.BUSINESS_DAYS)
    is_one_of_many = length.ordinal and moment.relation == "during" and far.amount > 1  # "in the second year"
    if is_one_of_many and not has(tokens[moment.start : moment.end], "ends"):
        return timing(Period(replace(far, amount=far.amount - 1), far))
    only_starts = moment.relation == "from" and moment.word != "from" and not moment.part  # "starting 90 days after"
    if only_starts and base.sign > 0 and moment.start:
        return timing(None, Period(base.point, NO_END), Gap.NO_END)
    return timing(period_to(far))


def _days_barred(moment: Moment, base: Base) -> Quantity:
    """As in "no earlier than the 91st day after", which leaves that day free."""
    length = moment.length or Quantity(None, "days")
    names_first_free_day = length.ordinal and length.unit == "days" and moment.relation == "before"
    if names_first_free_day and length.amount and base.point != START:
        return length._replace(amount=length.amount - 1)
    return length


def _period(length: Moment, base: Point, sign: int, opening: _Opening | None, far: Point) -> Period:
    if opening and opening.point:
        return Period(opening.point, far)
    if length.is_deadline:
        return Period(START if sign > 0 or base == END else DAWN, far)
    return Period(base, far) if sign > 0 else Period(far, base)


def _up_to(moment: Moment, opening: _Opening | None) -> Timing:
    timing, ends = partial(Timing, opening.start if opening else moment.start, moment.end), moment.as_end
    if ends is None:
        return timing(None, Period(opening.point if opening and opening.point else DAWN, NO_END), Gap.UNDATED_EVENT)
    if opening is None:
        return timing(Period(DAWN if ends == START else START, ends))
    if opening.point is None:
        return timing(Period(START, ends), Period(DAWN, ends), Gap.UNDATED_EVENT)
    return timing(Period(opening.point, ends))


def _onwards(moment: Moment) -> Timing:
    if (begins := moment.as_start) is None:
        return Timing(moment.start, moment.end, None, ANY_TIME, Gap.UNDATED_EVENT)
    return Timing(moment.start, moment.end, None, Period(begins, NO_END), Gap.NO_END)
