"""A term in plain words, so that a person can see what they are confirming."""

from rightsdesk.rights import periods
from rightsdesk.rights.days import say_date
from rightsdesk.rights.periods import Period, Point
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import (
    EVERY,
    OWN,
    CarveOut,
    Cells,
    Definition,
    Enlargement,
    GrantWording,
    Holdback,
    Labels,
    Term,
)

_NOUNS = {Axis.PLATFORM: "platform", Axis.TERRITORY: "territory", Axis.LANGUAGE: "language", Axis.CONTENT: "content"}


def say_term(term: Term) -> str:
    match term:
        case Holdback():
            promise = "The licensee won't exploit" if term.by_licensee else "The licensor holds back"
            when = " and ".join(map(_period, term.periods))
            return f"{promise} {_cells(term.cells) or 'the rights granted'}{_unless(term.unless)}, {when}."
        case CarveOut():
            source = "exclusivity only" if term.exclusivity_only else "grant"
            return f"Excepted from the {source}: {_cells(term.cells) or 'everything'}{_unless(term.unless)}."
        case Definition():
            return f'"{term.label}" means {_labels(term.axis, term.labels)}.'
        case GrantWording() | Enlargement():
            verb = "May add" if isinstance(term, Enlargement) else "Grants" if term.whole else "Grants at least"
            manner = "exclusively" if term.exclusive else ""
            if isinstance(term, GrantWording) and term.exclusive is False:
                manner = "non-exclusively"
            window = _period(term.window) if term.window else ""
            parts = (_cells(term.cells) or "the rights in the summary", manner, window)
            return f"{verb} {', '.join(filter(None, parts))}."
    raise TypeError(f"{type(term).__name__} has no wording")


def _cells(cells: Cells) -> str:
    named = {axis: _labels(axis, labels) for axis in _NOUNS if (labels := cells.on(axis))}
    joiners = {Axis.PLATFORM: "", Axis.TERRITORY: "in ", Axis.LANGUAGE: "in ", Axis.CONTENT: "for "}
    said = " ".join(joiners[axis] + words for axis, words in named.items())
    return f"the rights {said}" if said and Axis.PLATFORM not in named else said


def _unless(exceptions: tuple[Cells, ...]) -> str:
    return "".join(f" (but not {_cells(cells)})" for cells in exceptions)


def _labels(axis: Axis, labels: Labels) -> str:
    special = {OWN: f"the grant's own {_NOUNS[axis]}", EVERY: f"any {_NOUNS[axis]}"}

    def side(items: tuple[str | Labels, ...]) -> str:
        return ", ".join(special.get(i, i) if isinstance(i, str) else f"({_labels(axis, i)})" for i in items)

    return side(labels.include) + (f" excluding {side(labels.exclude)}" if labels.exclude else "")


def _period(period: Period) -> str:
    begins, ends = period.begins, period.ends
    if period == periods.WHOLE_WINDOW:
        return "for the whole window"
    if period == periods.ANY_TIME:
        return "at any time"
    if begins == periods.END and ends.anchor == "end" and ends.amount > 0:
        return f"for {_length(ends)} after the window ends"
    if begins == periods.START and ends.anchor == "start":
        return f"for {_length(ends)} from the window's start"
    if ends == periods.START and begins.anchor == "start":
        return f"for {_length(begins)} before the window starts"
    opening = "" if begins.anchor == "dawn" else f"from {_point(begins, 'through')} "
    return opening + ("with no end" if ends.anchor == "never" else f"until {_point(ends, 'on')}")


def _point(point: Point, exclusive_anchor: str) -> str:
    if point.day:
        base = say_date(point.day)
        if point.anchor == exclusive_anchor and not point.amount:
            return f"the day {'after' if point.anchor == 'through' else 'before'} {base}"
    else:
        base = f"the window's {point.anchor}"
    return f"{_length(point)} {'after' if point.amount > 0 else 'before'} {base}" if point.amount else base


def _length(point: Point) -> str:
    return f"{abs(point.amount)} {point.unit[:-1] if abs(point.amount) == 1 else point.unit}"
