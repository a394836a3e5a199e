"""Periods, from the moments in a statement: "for 90 days after the Term", "from its start until 1 May"."""

from dataclasses import replace
from typing import NamedTuple

from rightsdesk.reading.values.moments import Moment, moments
from rightsdesk.reading.words.tokens import Quantity, Tokens, at, has, skip
from rightsdesk.rights.periods import ANY_TIME, DAWN, END, NO_END, START, WHOLE_WINDOW, Period, Point


class Timing(NamedTuple):
    start: int
    end: int
    period: Period | None
    """What is certain, if anything is."""
    widest: Period | None = None
    """The most that it could be, when it isn't certain."""
    why: str = ""


class Base(NamedTuple):
    """What a length counts from, and which way."""

    point: Point | None
    sign: int = 1


_PARTIES = ("licensor", "licensee")
_UNDATED = Base(None)
_COUNTING_BACK = ("ing on", "ing with", "up to", "ing", "ends on")
_NO_DATE = "hangs on an event that has no date"


def read_timings(tokens: Tokens, fallback: Base | None = None) -> list[Timing]:
    """`fallback` serves a length that says nothing of what it counts from."""
    found = [moment for moment in moments(tokens) if moment.relation != "instead"]
    found = [moment for index, moment in enumerate(found) if not _is_idle_event(tokens, found, index)]
    bases, used = _bases(tokens, found, fallback)
    timings: list[Timing] = []
    lower: tuple[Moment, Point | None] | None = None
    for index, moment in enumerate(found):
        if index in used:
            continue
        following = next((found[i] for i in range(index + 1, len(found)) if i not in used), None)
        opens_range = bool(following and following.relation == "until" and moment.relation not in ("until", "before"))
        if moment.kind == "length":
            read = [_length(tokens, moment, base, lower) for base in bases[index]]
            if opens_range and moment.relation == "from" and read[0].period and not read[0].widest:
                lower = (moment, _offset(bases[index][0], moment.length))
            else:
                timings += read
                lower = None
        elif moment.relation in ("until", "before"):
            timings.append(_up_to(moment, lower))
            lower = None
        elif moment.kind == "window" and moment.relation != "after":
            # A window that is merely mentioned adds nothing to another period.
            if (
                len(found) == 1
                or moment.relation
                or at(tokens, skip(tokens, moment.end, "adverb")).is_("joiner", ",", ";", "edge", "(")
            ):
                timings.append(Timing(moment.start, moment.end, moment.named or WHOLE_WINDOW))
        elif opens_range:
            lower = (moment, _point(moment))
        elif moment.relation in ("after", "from") or moment.kind == "date":
            timings.append(_onwards(moment))
    timings += [
        Timing(i, i + 1, WHOLE_WINDOW)
        for i, token in enumerate(tokens)
        if token.text == "during" and at(tokens, i + 1).is_(",", "joiner")
    ]
    return sorted(timings, key=lambda timing: timing.start)


def base_in(tokens: Tokens) -> Base | None:
    """The one thing that the lengths in these tokens count from, if there is just one."""
    found = list(moments(tokens))
    bases = {base for options in _bases(tokens, found, None)[0].values() for base in options if base != _UNDATED}
    bases = bases or {
        base for moment in found if moment.kind in ("start", "end", "window") for base in _counted_from(moment, None)
    }
    return bases.pop() if len(bases) == 1 else None


def _is_idle_event(tokens: Tokens, found: list[Moment], index: int) -> bool:
    """ "From" dates an event only after a length or at the head of a range: not in "refrain from broadcasting"."""
    moment = found[index]
    if moment.kind != "event":
        return False
    counted = index > 0 and found[index - 1].kind == "length" and _adjacent(tokens, found[index - 1], moment)
    if moment.relation == "from":
        ranged = (
            index + 1 < len(found) and found[index + 1].relation == "until" and found[index + 1].start - moment.end < 5
        )
        return (
            tokens[moment.end - 1].text.endswith("ing")
            and tokens[moment.end - 1].is_("exploit")
            or not (counted or ranged)
        )
    # In "90 days must pass after the Term before any broadcast", the broadcast is what waits.
    return moment.relation == "before" and not counted and has(tokens[: moment.start], "elapse", "restrain", "holdback")


def _adjacent(tokens: Tokens, length: Moment, anchor: Moment) -> bool:
    between = tokens[length.end : anchor.start]
    return len(between) < 8 and not has(between, "joiner", ";", "limb", "label", "licensor", "negation")


def _bases(tokens: Tokens, found: list[Moment], fallback: Base | None) -> tuple[dict[int, list[Base]], set[int]]:
    """What each length counts from, and which moments that used up."""
    bases: dict[int, list[Base]] = {}
    used: set[int] = set()
    lengths = [index for index, moment in enumerate(found) if moment.kind == "length"]
    for index in lengths:
        moment, anchor = found[index], found[index + 1] if index + 1 < len(found) else None
        if anchor and _adjacent(tokens, moment, anchor) and (options := _counted_from(anchor, moment)):
            bases[index] = options
            if anchor.kind != "length":
                used.add(index + 1)
        elif implied := _implied(tokens, found, index):
            bases[index] = implied
    spare = [
        (i, options)
        for i, moment in enumerate(found)
        if moment.kind != "length" and (options := _counted_from(moment, None))
    ]
    spare = [(i, options) for i, options in spare if found[i].relation != "until" and not _opens_range(found, i)]
    for index in lengths:
        if index not in bases and spare:
            later = [entry for entry in spare if entry[0] > index]
            unused = [entry for entry in spare if entry[0] not in used]
            chosen, bases[index] = min(unused or later or spare, key=lambda entry: abs(entry[0] - index))
            used.add(chosen)
        bases.setdefault(index, [fallback or _UNDATED])
    # "In the run-up to the Term, the 60 days before it starts" names one base twice.
    taken = [base for options in bases.values() for base in options]
    used |= {index for index, options in spare if options[0] in taken and options[0] != _UNDATED}
    return bases, used


def _opens_range(found: list[Moment], index: int) -> bool:
    return found[index].relation in ("from", "") and index + 1 < len(found) and found[index + 1].relation == "until"


def _counted_from(anchor: Moment, length: Moment | None) -> list[Base]:
    if anchor.kind == "length":
        return [_UNDATED] if anchor.relation in ("after", "before") else []
    if anchor.kind == "never":
        return []
    whole = anchor.named or WHOLE_WINDOW
    is_window = anchor.kind == "window"
    if anchor.relation == "around":
        return [Base(whole.begins if is_window else _point(anchor), -1), Base(_point(anchor))]
    if anchor.relation == "before" or (anchor.relation == "until" and anchor.word.endswith(_COUNTING_BACK)):
        return [Base(_upper(anchor), -1)]
    if is_window and anchor.relation == "after" and anchor.word not in ("on", "at"):
        return [Base(whole.ends)]
    # "Of" counts only when nothing else comes between: not in "six months posterior to the lapse of the Term".
    inside = length and anchor.relation in ("during", "from") and anchor.start - length.end < 2
    if is_window:
        within = inside and length and (anchor.word in ("of", "into") or length.part)
        return [Base(whole.ends, -1) if length and length.part == "last" else Base(whole.begins)] if within else []
    return [Base(_point(anchor))] if anchor.relation in ("after", "from") or inside else []


def _implied(tokens: Tokens, found: list[Moment], index: int) -> list[Base]:
    """ "The first 90 days", "and 90 days thereafter", "30 days before it"."""
    moment = found[index]
    position = skip(tokens, moment.end, "time_padding", ")")
    following, beyond = at(tokens, position), at(tokens, skip(tokens, position + 1, "adverb"))
    is_window = beyond.is_("pronoun") and not at(tokens, position + 2).is_("authorize", "exploit", "modal", "be")
    bare = is_window or beyond.is_("edge", ",", ";", "joiner", ")", ":") or beyond.text == "that"
    earlier = found[index - 1] if index else None
    if following.is_("before") and not bare and has(tokens[: moment.end + 2], "elapse", "restrain"):
        return []
    points_on = (
        following.is_("before", "after", "around")
        and not following.is_("preposition")
        and not (following.is_("afterwards") and beyond.is_("preposition", "modal", *_PARTIES))
    )
    if points_on and not bare:
        return [_UNDATED]
    if following.is_("around"):
        return [Base(START, -1), Base(END)]
    if following.is_("before"):
        return [Base(START, -1)]
    goes_on = has(tokens[max(0, moment.start - 1) : moment.end], "afterwards")
    if (following.is_("afterwards", "after") and not following.is_("joiner", "preposition")) or goes_on:
        if earlier and earlier.kind == "date":
            return [Base(Point("through", day=earlier.day))]
        if (
            earlier
            and earlier.kind == "length"
            and has(tokens[earlier.start : earlier.end], "afterwards")
            and has(tokens[earlier.end : moment.start], "limb", "label")
        ):
            return _implied(tokens, found, index - 1)
        return [Base(END)] if not earlier or earlier.kind in ("window", "end") else [_UNDATED]
    if (
        moment.length
        and (moment.part or moment.length.ordinal)
        and not any(_counted_from(other, None) for other in found)
    ):
        if following.text == "of":
            return [_UNDATED]
        return [Base(END, -1) if moment.part == "last" else Base(START)]
    return []


def _point(moment: Moment) -> Point | None:
    """The midnight at which something counted from this moment begins."""
    if moment.kind == "date":
        inclusive = moment.shift <= 0 and (moment.relation != "after" or moment.word in ("on", "at", "upon"))
        return Point("on" if inclusive else "through", day=moment.day)
    whole = moment.named or WHOLE_WINDOW
    return {"start": whole.begins, "end": whole.ends, "window": whole.ends}.get(moment.kind)


def _upper(moment: Moment) -> Point | None:
    """The midnight at which something that runs up to this moment stops."""
    if moment.kind == "date":
        return Point("on" if moment.relation == "before" or moment.shift < 0 else "through", day=moment.day)
    whole = moment.named or WHOLE_WINDOW
    window = whole.ends if moment.word == "through" else whole.begins
    return {"start": whole.begins, "end": whole.ends, "never": NO_END, "window": window}.get(moment.kind)


def _offset(base: Base, length: Quantity | None, longest: bool = False) -> Point | None:
    if base.point is None or length is None or length.amount is None:
        return None
    amount = length.amount
    if length.business:
        # Weekends are certain; public holidays are not.
        amount = amount * 7 // 5 + 8 + amount // 10 if longest else max(amount, amount * 7 // 5 - 2)
    if base.point.amount and base.point.unit != length.unit:
        return None
    return replace(base.point, amount=base.point.amount + base.sign * amount, unit=length.unit)


def _length(tokens: Tokens, moment: Moment, base: Base, lower: tuple[Moment, Point | None] | None) -> Timing:
    length = moment.length or Quantity(None, "days")
    if base.point is None:
        return Timing(moment.start, moment.end, None, ANY_TIME, "does not say what it counts from, or " + _NO_DATE)
    bounded = moment.relation in ("until", "before")

    def period(far: Point) -> Period:
        assert base.point
        if lower and lower[1]:
            return Period(lower[1], far)
        if bounded:
            return Period(START if base.sign > 0 or base.point == END else DAWN, far)
        return Period(base.point, far) if base.sign > 0 else Period(far, base.point)

    if (
        length.ordinal
        and length.unit == "days"
        and length.amount
        and moment.relation == "before"
        and base.point != START
    ):
        # "No earlier than the 91st day after" leaves that day free.
        length = length._replace(amount=length.amount - 1)
    near = _offset(base, length)
    if near is None:
        return Timing(
            moment.start,
            moment.end,
            None,
            period(NO_END if base.sign > 0 or bounded else DAWN),
            "is blanked out or unclear",
        )
    if lower and not lower[1]:
        return Timing(moment.start, moment.end, period(near), Period(DAWN, near), _NO_DATE)
    if length.business:
        return Timing(
            moment.start,
            moment.end,
            period(near),
            period(_offset(base, length, longest=True) or near),
            "is in business days",
        )
    if (
        length.ordinal
        and moment.relation == "during"
        and near.amount > 1
        and not has(tokens[moment.start : moment.end], "ends")
    ):
        return Timing(moment.start, moment.end, Period(replace(near, amount=near.amount - 1), near))
    if moment.relation == "from" and moment.word != "from" and base.sign > 0 and moment.start and not moment.part:
        return Timing(moment.start, moment.end, None, Period(base.point, NO_END), "has a start but no end")
    return Timing(moment.start, moment.end, period(near))


def _up_to(moment: Moment, lower: tuple[Moment, Point | None] | None) -> Timing:
    upper = _upper(moment)
    begins = lower[1] if lower else DAWN if upper == START else START
    start = lower[0].start if lower else moment.start
    if upper is None:
        return Timing(start, moment.end, None, Period(begins if lower and begins else DAWN, NO_END), _NO_DATE)
    if begins is None:
        return Timing(start, moment.end, Period(START, upper), Period(DAWN, upper), _NO_DATE)
    return Timing(start, moment.end, Period(begins, upper))


def _onwards(moment: Moment) -> Timing:
    begins = _point(moment)
    if begins is None:
        return Timing(moment.start, moment.end, None, ANY_TIME, _NO_DATE)
    return Timing(moment.start, moment.end, None, Period(begins, NO_END), "has a start but no end")
