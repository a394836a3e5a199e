"""What each length of time counts from: "90 days | after the Term", "the first six months", "and a year thereafter"."""

from collections.abc import Sequence
from typing import NamedTuple

from rightsdesk.reading.values.moment import Moment
from rightsdesk.reading.words.tokens import Token, Tokens, after, at, find, has, skip
from rightsdesk.rights.periods import END, START, Point


class Base(NamedTuple):
    """What a length counts from, and which way."""

    point: Point | None
    sign: int = 1


UNDATED = Base(None)
_COUNTING_BACK = ("ing on", "ing with", "up to", "ing", "ends on")
_RELATIVES = ("that", "which")
_WIDEST_GAP = 7
_MOST_ROWS = 40


def bases_of(tokens: Tokens, found: Sequence[Moment], fallback: Base | None) -> tuple[dict[int, list[Base]], set[int]]:
    """What each length counts from, and which moments that used up, both by their place in `found`."""
    bases: dict[int, list[Base]] = {}
    used: set[int] = set()
    lengths = [index for index, moment in enumerate(found) if moment.kind == "length"]
    if not lengths:
        return bases, used
    for index in lengths:
        length, anchor = found[index], found[index + 1] if index + 1 < len(found) else None
        if anchor and is_adjacent(tokens, length, anchor) and (options := counted_from(anchor, length)):
            bases[index] = options
            if anchor.kind != "length":
                used.add(index + 1)
        elif implied := _implied(tokens, found, index):
            bases[index] = implied
    spare = {i: options for i, moment in enumerate(found) if _is_spare(found, i) and (options := counted_from(moment))}
    for index in lengths:
        if index not in bases and spare:
            chosen = _nearest(index, list(spare), used)
            is_borrowed = chosen in used and chosen < index
            bases[index] = [UNDATED] if is_borrowed and _says_more(tokens, found[index]) else spare[chosen]
            used.add(chosen)
        bases.setdefault(index, [fallback or UNDATED])
    # "In the run-up to the Term, the 60 days before it starts" names one base twice.
    taken = {base for options in bases.values() for base in options} - {UNDATED}
    return bases, used | {index for index, options in spare.items() if options[0] in taken}


def _is_spare(found: Sequence[Moment], index: int) -> bool:
    """Neither a length nor either end of a range."""
    moment = found[index]
    opens_range = moment.relation in ("from", "") and index + 1 < len(found) and found[index + 1].relation == "until"
    return moment.kind != "length" and moment.relation != "until" and not opens_range


def _says_more(tokens: Tokens, length: Moment) -> bool:
    """Words that we don't know may give it a base of its own: "90 days before the Term and 30 on its far side"."""
    rest = tokens[length.end : length.end + _WIDEST_GAP]
    rest = rest[: find(rest, "joiner", ",", ";", "label", "modal", "be")]
    return any(not token.tags or token.is_("pronoun") for token in rest)


def _nearest(length: int, anchors: list[int], used: set[int]) -> int:
    unused, later = [index for index in anchors if index not in used], [index for index in anchors if index > length]
    return min(unused or later or anchors, key=lambda index: abs(index - length))


def is_adjacent(tokens: Tokens, length: Moment, anchor: Moment) -> bool:
    between = tokens[length.end : anchor.start]
    return len(between) <= _WIDEST_GAP and not has(between, "joiner", ";", "limb", "label", "licensor", "negation")


def counted_from(anchor: Moment, length: Moment | None = None) -> list[Base]:
    """There are two for "before and after"."""
    if anchor.kind == "length":
        return [UNDATED] if anchor.relation in ("after", "before") else []
    if anchor.kind == "never":
        return []
    is_window = anchor.kind == "window"
    if anchor.relation == "around":
        return [Base(anchor.whole.begins if is_window else anchor.as_start, -1), Base(anchor.as_start)]
    if anchor.relation == "before" or (anchor.relation == "until" and anchor.word.endswith(_COUNTING_BACK)):
        return [Base(anchor.as_end, -1)]
    # "Of" counts only when nothing else comes between: not in "six months posterior to the lapse of the Term".
    is_part = length and anchor.relation in ("during", "from") and anchor.start == length.end
    if not is_window:
        return [Base(anchor.as_start)] if anchor.relation in ("after", "from") or is_part else []
    if anchor.relation == "after" and anchor.word not in ("on", "at"):
        return [Base(anchor.whole.ends)]
    if length and is_part and (anchor.word in ("of", "into") or length.part):
        return [Base(anchor.whole.ends, -1) if length.part == "last" else Base(anchor.whole.begins)]
    return []


def _implied(tokens: Tokens, found: Sequence[Moment], index: int) -> list[Base]:
    """As in "the first 90 days", "and 90 days thereafter" and "30 days before it"."""
    moment = found[index]
    position = skip(tokens, moment.end, "time_padding", ")")
    if at(tokens, position).text in _RELATIVES:  # "the 90 days that follow it"
        verb = skip(tokens, position + 1, "adverb", "time_padding")
        position = verb if at(tokens, verb).is_("before", "after") else position
    following = at(tokens, position)
    if not _has_no_object(tokens, position):
        if following.is_("before") and has(tokens[: moment.end + 2], "elapse", "restrain"):
            return []  # "90 days must pass before any broadcast"
        if _points_onward(following, after(tokens, position, "adverb")):
            return [UNDATED]
    if following.is_("around"):
        return [Base(START, -1), Base(END)]
    if following.is_("before"):
        return [Base(START, -1)]
    is_further = has(tokens[max(0, moment.start - 1) : moment.end], "afterwards")
    if is_further or (following.is_("afterwards", "after") and not following.is_("joiner", "preposition")):
        return _thereafter(tokens, found, index)
    is_counted_off = moment.length and (moment.part or moment.length.ordinal)
    if not is_counted_off or any(map(counted_from, found)):
        return []
    if following.text == "of":
        return [UNDATED]
    return [Base(END, -1) if moment.part == "last" else Base(START)]


def _has_no_object(tokens: Tokens, preposition: int) -> bool:
    """As in "30 days before," and "30 days before it", which can only mean the window."""
    beyond = after(tokens, preposition, "adverb")
    is_window = beyond.is_("pronoun") and not at(tokens, preposition + 2).is_("authorize", "exploit", "modal", "be")
    return is_window or beyond.is_("edge", ",", ";", "joiner", ")", ":") or beyond.text == "that"


def _points_onward(word: Token, beyond: Token) -> bool:
    """As in "after the festival", but not "afterwards, Licensor"."""
    is_adverb = word.is_("afterwards") and beyond.is_("preposition", "modal", "licensor", "licensee")
    return word.is_("before", "after", "around") and not word.is_("preposition") and not is_adverb


def _thereafter(tokens: Tokens, found: Sequence[Moment], index: int) -> list[Base]:
    """Counts from the moment before, or from the window's end."""
    earlier = found[index - 1] if index else None
    if earlier is None or earlier.kind in ("window", "end"):
        return [Base(END)]
    if earlier.kind == "date":
        return [Base(Point("through", day=earlier.day))]
    # In "a further 30 days in France and a further 60 in Spain", both count from the same point.
    is_also_further = earlier.kind == "length" and has(tokens[earlier.start : earlier.end], "afterwards")
    if is_also_further and index < _MOST_ROWS and has(tokens[earlier.end : found[index].start], "limb", "label"):
        return _implied(tokens, found, index - 1)
    return [UNDATED]
