"""The phrases that a period is built from: lengths, dates and the ends of the window, each with its preposition."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from rightsdesk.reading.words.tokens import Quantity, Tokens, at, skip
from rightsdesk.rights.periods import Period

Kind = Literal["length", "window", "start", "end", "date", "never", "event"]
Relation = Literal["", "instead", "around", "until", "before", "from", "after", "during"]
_RELATIONS: tuple[Relation, ...] = ("instead", "around", "until", "before", "from", "after", "during")
_PADDING = ("article", "time_padding", "adverb")
_POSSESSED = ("licensor", "licensee", "possessive", "work")
_ANCHORS = ("quantity", "date", "window", "start_date", "end_date")
_WEAK_AFTER = {"on", "at", "upon", "when", "once"}


@dataclass(slots=True)
class Moment:
    kind: Kind
    start: int
    end: int
    """Token indexes, from its preposition to just past its last word."""
    relation: Relation = ""
    word: str = ""
    """The preposition as printed."""
    length: Quantity | None = None
    day: date | None = None
    part: str = ""
    """"first" or "last", of a length within the window."""
    named: Period | None = None
    """The period that it is the start, end or whole of, if that isn't the licence window."""
    shift: int = 0
    """1 for "the day after" a date, and -1 for "the day before"."""


def moments(tokens: Tokens) -> Iterator[Moment]:
    index = floor = 0
    while index < len(tokens):
        if moment := _moment_at(tokens, index):
            moment.named = next(
                (token.value for token in tokens[index : moment.end] if isinstance(token.value, Period)), None
            )
            _take_preposition(tokens, moment, floor)
            if moment.kind != "event" or _is_timed_event(moment):
                yield moment
                floor = index = moment.end
                continue
        index += 1


def _moment_at(tokens: Tokens, index: int) -> Moment | None:
    token = tokens[index]
    if isinstance(token.value, Quantity):
        return Moment("length", index, index + 1, length=token.value)
    if isinstance(token.value, date):
        return Moment("date", index, index + 1, day=token.value)
    if token.is_("no_end"):
        return Moment("never", index, index + 1, "until")
    if token.is_("start_date", "end_date"):
        of = _window_after(tokens, index + 1)
        return Moment("start" if token.is_("start_date") else "end", index, of or index + 1)
    if token.is_("window") or (token.is_("agreement") and at(tokens, index + 1).is_("starts", "ends", "be", "have")):
        return _window(tokens, index)
    if token.is_("starts", "ends"):
        return _edge(tokens, index)
    if token.is_("blank") and not at(tokens, index + 1).is_("topic"):
        return (
            Moment("length", index, index + 1, length=Quantity(None, "days"))
            if at(tokens, index - 1).is_(*_RELATIONS)
            else None
        )
    return Moment("event", index, index + 1) if token.is_("event") else None


def _window(tokens: Tokens, index: int) -> Moment | None:
    """ "The Term", "the Term has ended", "Term start"."""
    verb = skip(tokens, index + 1, "possessive", "have", "be", "adverb", "time_padding")
    verb = skip(tokens, verb + (at(tokens, verb).text in ("shall", "will", "would")), "have", "adverb")
    token = at(tokens, verb)
    of_it = skip(tokens, index - 1, "article", step=-1)
    # "Once six months of the Term have run" is not its end, nor "while the Term is open" its start.
    lasts = token.text == "open" or (
        at(tokens, of_it).text == "of" and at(tokens, of_it - 1).is_("quantity") and token.is_("elapse")
    )
    if (
        not lasts
        and token.is_("starts", "ends", "start_date", "end_date")
        and not (token.is_("from", "until") and _leads_to_anchor(tokens, verb))
    ):
        if not (token.text.endswith("ing") and at(tokens, verb + 1).is_("article")):
            return Moment("start" if token.is_("starts", "start_date") else "end", index, verb + 1)
    return Moment("window", index, index + 1) if tokens[index].is_("window") else None


def _edge(tokens: Tokens, index: int) -> Moment | None:
    """ "The expiry or termination of the Term", or a bare "expiry"."""
    token = tokens[index]
    kind: Kind = "start" if token.is_("starts") else "end"
    end = index + 1
    while at(tokens, end).is_("joiner") and at(tokens, last := skip(tokens, end + 1, "time_padding", "before")).is_(
        "ends"
    ):
        end = last + 1
    if of := _window_after(tokens, end):
        return Moment(kind, index, of)
    following = at(tokens, skip(tokens, end + (at(tokens, end).text == "of"), *_PADDING, "first"))
    if following.is_("quantity", "date") and (
        at(tokens, end).text == "of" or token.is_("from", "until", "first", "last")
    ):
        return None
    if token.is_("from", "until") and _leads_to_anchor(tokens, index):
        return None
    if at(tokens, end).text == "of":
        return Moment("event", index, end + 1)
    previous = at(tokens, skip(tokens, index - 1, "have", "be", "adverb", step=-1))
    is_noun = (
        not token.text.endswith(("s", "ed"))
        and not at(tokens, index + 1).is_("some_period")
        and (previous.is_(*_RELATIONS, "article", "rights", "time_padding"))
    )
    return Moment(kind, index, end) if is_noun or previous.is_("pronoun", "rights") else None


def _window_after(tokens: Tokens, index: int) -> int | None:
    """Just past "of the Term", if that is what follows."""
    index = skip(tokens, index, "time_padding")
    if at(tokens, index).text in ("thereof", "hereof"):
        return index + 1
    if at(tokens, index).text != "of":
        return None
    index = skip(tokens, index + 1, *_PADDING, *_POSSESSED, "label", "exclusive", "holdback")
    index += _is_in_name_of_term(tokens, index)
    return (
        index + 1 if at(tokens, index).is_("window", "agreement", "rights") or at(tokens, index).text == "it" else None
    )


def _is_in_name_of_term(tokens: Tokens, index: int) -> bool:
    """The "Deal" of "the Deal Term"."""
    token = at(tokens, index)
    is_capitalised = token.printed.istitle() and at(tokens, index - 1).is_("article")
    return (
        is_capitalised
        and at(tokens, index + 1).text == "term"
        and not token.is_("renewal", "option", "holdback", "afterwards")
    )


def _leads_to_anchor(tokens: Tokens, index: int) -> bool:
    """Tells "ending on 1 May" from "after the Term ends on any service"."""
    following = at(tokens, skip(tokens, index + 1, *_PADDING, "day_after", "day_before", "pronoun"))
    return following.is_(*_ANCHORS, "event") or (
        following.is_("starts", "ends", "after") and not following.is_("preposition")
    )


def _take_preposition(tokens: Tokens, moment: Moment, floor: int) -> None:
    index = moment.start - 1
    while index >= floor and not moment.relation:
        token = tokens[index]
        before = at(tokens, index - 1)
        if token.is_("day_after", "day_before"):
            moment.shift = 1 if token.is_("day_after") else -1
            if moment.kind == "window":
                moment.kind = "end" if moment.shift > 0 else "start"
        elif moment.kind == "length" and token.is_("first", "last"):
            moment.part = "first" if token.is_("first") else "last"
        elif (
            token.text == "of"
            and before.is_("time_padding", "ends", "holdback")
            and moment.kind in ("length", "window")
        ):
            index -= before.is_("ends") and not before.is_("window")
        elif token.text in ("which", "that") and before.text in ("on", "date", "day"):
            index -= before.text == "on"
        elif token.is_(*_RELATIONS) and not (
            moment.kind == "length" and token.is_("afterwards") and before.is_("article")
        ):
            moment.relation = next(relation for relation in _RELATIONS if token.is_(relation))
            moment.word = token.text
            if token.text in _WEAK_AFTER and before.is_("from", "until"):
                moment.relation = ""
        elif token.text in ("to", "-", "and") and moment.kind != "event" and _ends_range(tokens, index, moment):
            moment.relation, moment.word = "until", token.text
        elif _is_in_name_of_term(tokens, index):
            pass
        elif not token.is_(*_PADDING, "afterwards", *(_POSSESSED if moment.kind != "length" else ())):
            if moment.kind == "length" or not (
                token.is_("label", "first", "last", "exclusive") or (moment.kind == "event" and not token.tags)
            ):
                return
        moment.start = index
        index -= 1


def _ends_range(tokens: Tokens, index: int, moment: Moment) -> bool:
    """ "1 May to 30 June", "between signature and the end of the Term"."""
    earlier = tokens[max(0, index - 14) : index]
    if tokens[index].text == "and":
        return any(token.text == "between" for token in earlier)
    opened = at(tokens, skip(tokens, index - 1, ",", "time_padding", step=-1))
    return opened.is_(*_ANCHORS, "starts", "ends", "event") and (
        moment.kind != "length" or any(t.is_("from") for t in earlier)
    )


def _is_timed_event(moment: Moment) -> bool:
    """ "Refrain from broadcasting" and "on release" are not moments; "until its release" is."""
    if moment.relation == "from":
        return moment.word != "into"
    return moment.relation in ("until", "before", "after") and moment.word not in ("through", "on", "at")
