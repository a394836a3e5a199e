"""Finds the phrases that a period is built from: lengths, dates and the ends of the window."""

from collections.abc import Iterator
from datetime import date

from rightsdesk.reading.values.moment import RELATIONS, Kind, Moment
from rightsdesk.reading.values.prepositions import ANCHORS, PADDING, POSSESSED, is_in_name_of_term, take_preposition
from rightsdesk.reading.words.tokens import Quantity, Tokens, after, at, before, skip
from rightsdesk.rights.periods import Period

_EDGES = ("starts", "ends", "start_date", "end_date")
_OPENERS = frozenset({*_EDGES, "no_end", "window", "agreement", "blank", "event"})


def moments(tokens: Tokens) -> Iterator[Moment]:
    done = 0
    for index in [index for index, token in enumerate(tokens) if token.value or not _OPENERS.isdisjoint(token.tags)]:
        if index < done or not (moment := _moment_at(tokens, index)):
            continue
        moment.named = next((t.value for t in tokens[index : moment.end] if isinstance(t.value, Period)), None)
        take_preposition(tokens, moment, done)
        if moment.kind != "event" or _is_timed_event(moment):
            yield moment
            done = moment.end


def _moment_at(tokens: Tokens, index: int) -> Moment | None:
    token = tokens[index]
    if isinstance(token.value, Quantity):
        return Moment("length", index, index + 1, length=token.value)
    if isinstance(token.value, date):
        return Moment("date", index, index + 1, day=token.value)
    if token.is_("no_end"):
        return Moment("never", index, index + 1, "until")
    if token.is_("start_date", "end_date"):
        end = _window_after(tokens, index + 1) or index + 1
        return Moment("start" if token.is_("start_date") else "end", index, end)
    if token.is_("window") or (token.is_("agreement") and at(tokens, index + 1).is_("starts", "ends", "be", "have")):
        return _window(tokens, index)
    if token.is_("starts", "ends"):
        return _edge(tokens, index)
    if token.is_("blank") and not at(tokens, index + 1).is_("topic"):
        is_length = at(tokens, index - 1).is_(*RELATIONS)  # "for [***]"
        return Moment("length", index, index + 1, length=Quantity(None, "days")) if is_length else None
    return Moment("event", index, index + 1) if token.is_("event") else None


def _window(tokens: Tokens, index: int) -> Moment | None:
    """As in "the Term", "the Term has ended" and "Term start"."""
    verb = skip(tokens, index + 1, "possessive", "have", "be", "adverb", "time_padding")
    verb = skip(tokens, verb + (at(tokens, verb).text in ("shall", "will", "would")), "have", "adverb")
    if _starts_or_ends(tokens, index, verb):
        return Moment("start" if tokens[verb].is_("starts", "start_date") else "end", index, verb + 1)
    return Moment("window", index, index + 1) if tokens[index].is_("window") else None


def _starts_or_ends(tokens: Tokens, window: int, verb: int) -> bool:
    token = at(tokens, verb)
    if not token.is_(*_EDGES) or token.text == "open":  # "while the Term is open"
        return False
    link = skip(tokens, window - 1, "article", step=-1)
    # "Once six months of the Term have run" is not its end.
    part_has_run = token.is_("elapse") and at(tokens, link).text == "of" and at(tokens, link - 1).is_("quantity")
    has_object = token.text.endswith("ing") and at(tokens, verb + 1).is_("article")  # "a term commencing the day"
    return not (part_has_run or has_object or _leads_to_anchor(tokens, verb))


def _edge(tokens: Tokens, index: int) -> Moment | None:
    """As in "the expiry or termination of the Term", or a bare "expiry"."""
    token = tokens[index]
    kind: Kind = "start" if token.is_("starts") else "end"
    end = index + 1
    while at(tokens, end).is_("joiner") and after(tokens, end, "time_padding", "before").is_("ends"):
        end = skip(tokens, end + 1, "time_padding", "before") + 1
    if window_end := _window_after(tokens, end):
        return Moment(kind, index, window_end)
    of_something = at(tokens, end).text == "of"
    value_follows = at(tokens, skip(tokens, end + of_something, *PADDING, "first")).is_("quantity", "date")
    # In "the end of 90 days" and "ending on 1 May", the moment is what follows.
    introduces = value_follows and (of_something or token.is_("from", "until", "first", "last"))
    if introduces or _leads_to_anchor(tokens, index):
        return None
    if of_something:
        return Moment("event", index, end + 1)
    return Moment(kind, index, end) if _is_edge_of_window(tokens, index) else None


def _is_edge_of_window(tokens: Tokens, index: int) -> bool:
    """As in "after expiry" and "when it ends"."""
    previous = before(tokens, index, "have", "be", "adverb")
    may_be_noun = not tokens[index].text.endswith(("s", "ed")) and not at(tokens, index + 1).is_("some_period")
    return previous.is_("pronoun", "rights") or (may_be_noun and previous.is_(*RELATIONS, "article", "time_padding"))


def _window_after(tokens: Tokens, index: int) -> int | None:
    """Just past "of the Term", if that is what follows."""
    index = skip(tokens, index, "time_padding")
    if at(tokens, index).text in ("thereof", "hereof"):
        return index + 1
    if at(tokens, index).text != "of":
        return None
    index = skip(tokens, index + 1, *PADDING, *POSSESSED, "label", "exclusive", "holdback")
    index += is_in_name_of_term(tokens, index)
    token = at(tokens, index)
    return index + 1 if token.is_("window", "agreement", "rights") or token.text == "it" else None


def _leads_to_anchor(tokens: Tokens, index: int) -> bool:
    """Tells "ending on 1 May" from "after the Term ends on any service"."""
    if not tokens[index].is_("from", "until"):
        return False
    following = after(tokens, index, *PADDING, "day_after", "day_before", "pronoun")
    is_edge = following.is_("starts", "ends", "after") and not following.is_("preposition")
    return is_edge or following.is_(*ANCHORS, "event")


def _is_timed_event(moment: Moment) -> bool:
    """As in "until its release", but not "on release"."""
    if moment.relation == "from":
        return moment.word != "into"
    return moment.relation in ("until", "before", "after") and moment.word not in ("through", "on", "at")
