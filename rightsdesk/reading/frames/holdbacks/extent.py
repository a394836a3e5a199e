"""The cells and periods that a promise states, and the most that they could be."""

from dataclasses import dataclass, field, replace

from rightsdesk.reading.frames.cells import ANYTHING, ITS_OWN, UNSTATED, cells_of, hinted_platforms, open_axes
from rightsdesk.reading.frames.holdbacks.promise import Promise
from rightsdesk.reading.frames.holdbacks.recognising import permits_only_later
from rightsdesk.reading.values.mentions import is_nationality
from rightsdesk.reading.values.rows import Row, Values
from rightsdesk.reading.values.timing import Gap, Timing
from rightsdesk.reading.words.quantities import is_number
from rightsdesk.reading.words.tokens import Tokens, after, at, find, has
from rightsdesk.rights.periods import ANY_TIME, START, WHOLE_WINDOW, Period
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, Cells, Holdback, Labels, Span
from rightsdesk.rights.vocabulary import Group, Vocabulary

_BEFORE_A_LENGTH = ("some_period", "time_padding", "until", "ends", "during")
_IMPLY_A_PERIOD = ("holdback", "some_period", "that_period", "until", "afterwards", "elapse", *UNSTATED)


@dataclass
class Extent:
    stated: list[Holdback] = field(default_factory=list)
    possible: list[Holdback] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """Why the two differ."""


def extent_of(promise: Promise, values: Values, spans: tuple[Span, ...], vocabulary: Vocabulary) -> Extent:
    tokens, unless = promise.tokens, (*promise.unless, *cells_of(values.exceptions))
    wider = _wider_labels(tokens, values)
    is_open = promise.may_grow or _has_stray_number(tokens) or (has(tokens, "vague", "option", "enlarge") and not wider)
    extent = Extent(reasons=[f"It does not list its {_plural(axis)} by name." for axis in sorted(wider)])
    for row in values.rows:
        timings, cells = _timings(promise, row, is_open), _cells(row, vocabulary)
        if periods := tuple(dict.fromkeys(timing.period for timing in timings if timing.period)):
            extent.stated.append(Holdback(cells, periods, unless, promise.by_licensee, spans=spans))
        for axis, labels in wider.items():
            cells = cells.with_labels(axis, Labels((cells.on(axis) or ITS_OWN, labels)))
        widest = tuple(period for timing in timings if (period := timing.widest or timing.period))
        extent.possible.append(Holdback(cells, widest, unless, promise.by_licensee))
        extent.reasons += [f"Its period {timing.why}." for timing in timings if timing.widest]
    return extent


def _plural(axis: Axis) -> str:
    return "territories" if axis is Axis.TERRITORY else f"{axis.name.lower()}s"


def _timings(promise: Promise, row: Row, is_open: bool) -> list[Timing]:
    timings = row.timings or [_unstated_period(promise)]
    if permits_only_later(promise.first):
        timings = [_until_allowed(timing) for timing in timings]
    return [timing._replace(widest=ANY_TIME, why="is left open") for timing in timings] if is_open else timings


def _unstated_period(promise: Promise) -> Timing:
    """With no word about time, a promise lasts as long as the licence."""
    first = promise.first
    hints_at_a_day = any(
        token.is_("before", "after") and not token.is_("preposition") and not first.after(index).is_("consent")
        for index, token in enumerate(first.core)
    )
    if hints_at_a_day or promise.is_timed or promise.has(*_IMPLY_A_PERIOD):
        return Timing(0, 0, None, ANY_TIME, "is not stated here")
    return Timing(0, 0, WHOLE_WINDOW)


def _until_allowed(timing: Timing) -> Timing:
    """What is allowed only from some day is held back until then."""
    if timing.period and timing.period != WHOLE_WINDOW:
        return timing._replace(period=Period(START, timing.period.ends))
    if timing.widest and timing.widest != ANY_TIME and timing.why is Gap.NO_END:
        return Timing(timing.start, timing.end, Period(START, timing.widest.begins))
    return timing


def _has_stray_number(tokens: Tokens) -> bool:
    """A number that no length, date or reference took: "days 1 to 90"."""
    numbers = [index for index, token in enumerate(tokens) if is_number(token)]
    first_length = find(tokens, "quantity")
    if first_length is not None and any(_lacks_unit(tokens, index) for index in numbers if index > first_length):
        return True
    numbers = [index for index in numbers if tokens[index].text.isdigit()]
    return any(
        at(tokens, index - 1).is_(*_BEFORE_A_LENGTH) and not at(tokens, index + 1).is_("topic") for index in numbers
    )


def _lacks_unit(tokens: Tokens, number: int) -> bool:
    """As in "one month for TVOD and six for AVOD"."""
    is_listed = at(tokens, number - 1).is_("joiner", ",", "during", "first", "last")
    return (
        is_listed
        and at(tokens, number + 1).is_("edge", "preposition", ",", "(")
        and at(tokens, number + 1).text != "of"
    )


def _has_strange_means(tokens: Tokens) -> bool:
    """As in "by holographic relay": a way of showing that no list has."""
    means = (
        after(tokens, i, "article", "others") for i, token in enumerate(tokens) if token.text in ("by", "via", "on")
    )
    return any(word.printed.islower() and not word.tags for word in means)


def _cells(row: Row, vocabulary: Vocabulary) -> Cells:
    """A phrase such as "any streaming service" surely takes in the grant's own SVOD, whatever else it may mean."""
    platforms = row.labels.get(Axis.PLATFORM)
    if not platforms:
        return row.cells
    found = [vocabulary.find(Axis.PLATFORM, name) for name in platforms.named()]
    loose_groups = [group for group in found if isinstance(group, Group) and not group.certain]
    disputed = tuple(member for group in loose_groups for member in group.disputed)
    if not disputed:
        return row.cells
    own_part = Labels((OWN,), (Labels((EVERY,), disputed),))
    return row.cells.with_labels(Axis.PLATFORM, replace(platforms, include=(*platforms.include, own_part)))


def _wider_labels(tokens: Tokens, values: Values) -> dict[Axis, Labels]:
    """What it may cover besides the labels that it names."""
    wider = dict.fromkeys(open_axes(tokens), ANYTHING)
    if any(is_nationality(tokens, index) for index in range(len(tokens))):
        wider[Axis.TERRITORY] = ANYTHING
    if any(Axis.PLATFORM in row.labels for row in values.rows):
        return wider
    if _has_strange_means(tokens):
        wider[Axis.PLATFORM] = ANYTHING
    elif any(Axis.PLATFORM in row.labels for row in values.exceptions):
        # "No exploitation except Airline" supposes that it covers more than the grant does.
        wider[Axis.PLATFORM] = ANYTHING
    elif hinted := hinted_platforms(tokens):
        wider.setdefault(Axis.PLATFORM, Labels(hinted))
    return wider
