"""Reads back from a moment to the word that relates it: "until | the day before | the Term ends"."""

from rightsdesk.reading.values.moment import RELATIONS, Moment
from rightsdesk.reading.words.tokens import Token, Tokens, at, before, has

PADDING = ("article", "time_padding", "adverb")
POSSESSED = ("licensor", "licensee", "possessive", "work")
ANCHORS = ("quantity", "date", "window", "start_date", "end_date")
_WEAK_AFTER = {"on", "at", "upon", "when", "once"}
_LONGEST_START_OF_RANGE = 14


def take_preposition(tokens: Tokens, moment: Moment, floor: int) -> None:
    """Widens the moment, but to no token before `floor`."""
    while moment.start > floor and not moment.relation:
        taken = _take_word(tokens, moment.start - 1, moment)
        if not taken:
            return
        moment.start -= taken


def _take_word(tokens: Tokens, index: int, moment: Moment) -> int:
    """Notes what the word says of the moment, and returns how many tokens that used."""
    token, previous, is_length = tokens[index], at(tokens, index - 1), moment.kind == "length"
    if token.is_("day_after", "day_before"):
        moment.shift = 1 if token.is_("day_after") else -1
        if moment.kind == "window":
            moment.kind = "end" if moment.shift > 0 else "start"
    elif is_length and token.is_("first", "last"):
        moment.part = "first" if token.is_("first") else "last"
    elif (
        token.text == "of" and previous.is_("time_padding", "ends", "holdback") and moment.kind in ("length", "window")
    ):
        return 2 if previous.is_("ends") and not previous.is_("window") else 1  # "the expiry of 90 days"
    elif token.text in ("which", "that") and previous.text in ("on", "date", "day"):
        return 2 if previous.text == "on" else 1  # "the date on which"
    elif token.is_(*RELATIONS) and not (is_length and token.is_("afterwards") and previous.is_("article")):
        moment.word = token.text
        is_padding = token.text in _WEAK_AFTER and previous.is_("from", "until")  # "starting on"
        moment.relation = "" if is_padding else next(relation for relation in RELATIONS if token.is_(relation))
    elif token.text in ("to", "-", "and") and moment.kind != "event" and _ends_range(tokens, index, moment):
        moment.relation, moment.word = "until", token.text
    elif not (_describes(token, moment) or is_in_name_of_term(tokens, index)):
        return 0
    return 1


def _describes(token: Token, moment: Moment) -> bool:
    """As in "the Licensee's first Pay TV window"."""
    if token.is_(*PADDING, "afterwards"):
        return True
    if moment.kind == "length":
        return False
    if token.is_("rights") and moment.kind in ("start", "end"):  # "after your licence ends"
        return True
    return token.is_(*POSSESSED, "label", "first", "last", "exclusive") or (moment.kind == "event" and not token.tags)


def is_in_name_of_term(tokens: Tokens, index: int) -> bool:
    """The "Deal" of "the Deal Term"."""
    if at(tokens, index + 1).text != "term" or not at(tokens, index - 1).is_("article"):
        return False
    return tokens[index].printed.istitle() and not tokens[index].is_("renewal", "option", "holdback", "afterwards")


def _ends_range(tokens: Tokens, index: int, moment: Moment) -> bool:
    """As in "1 May to 30 June" and "between signature and the end of the Term"."""
    earlier = tokens[max(0, index - _LONGEST_START_OF_RANGE) : index]
    if tokens[index].text == "and":
        return any(token.text == "between" for token in earlier)
    follows_moment = before(tokens, index, ",", "time_padding").is_(*ANCHORS, "starts", "ends", "event")
    return follows_moment and (moment.kind != "length" or has(earlier, "from"))
