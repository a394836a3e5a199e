"""Turns a few ways of saying a thing into the one that the frames know."""

from rightsdesk.reading.words.tokens import Tokens, after, at, find, has, skip
from rightsdesk.rights.scope import Axis

_UNIVERSALS = ("everywhere", "anywhere", "all", "every", "any", "whole", "throughout")


def reworded(tokens: Tokens, tags: frozenset[str]) -> Tokens:
    for cue, reword in _REWORDINGS:
        if cue in tags:
            tokens = reword(tokens)
    return tokens


def _without_supposition(tokens: Tokens) -> Tokens:
    """In "for 90 days, as if the Term had not expired", the last part denies nothing."""
    index = find(tokens, "as_if")
    if index is None or not has(tokens[:index], "quantity", "date") or has(tokens[index:], "label", "exclusive"):
        return tokens
    return tokens[:index]


def _with_condition_aside(tokens: Tokens) -> Tokens:
    """In "If Licensee is not late in paying, Licensor shall withhold AVOD", the "not" and the money only qualify."""
    comma = find(tokens, ",")
    if comma is None or not tokens[0].is_("condition"):
        return tokens
    main = tokens[comma:]
    if not (has(main, "label") and has(main, "negation", "restrain", "holdback")) or has(main, "topic"):
        return tokens
    return [*(t.retagged("aside") if t.is_("negation", "topic") else t for t in tokens[:comma]), *main]


def _with_rest_of_window(tokens: Tokens) -> Tokens:
    """In "the rest of the Term", the rest is a time, and not whatever was not granted."""
    index = find(tokens, "residual")
    if index is None or not after(tokens, index, "preposition", "article", "licensee").is_("window", "some_period"):
        return tokens
    return [*tokens[:index], tokens[index].retagged("time_padding"), *tokens[index + 1 :]]


def _with_but_as_except(tokens: Tokens) -> Tokens:
    """As in "everywhere but Austria"."""
    index = find(tokens, "proviso")
    if index is None or tokens[index].text != "but" or not after(tokens, index, "preposition", "article").is_("label"):
        return tokens
    if has(tokens[index:], "only") or not any(token.text.startswith(_UNIVERSALS) for token in tokens[:index]):
        return tokens
    return [*tokens[:index], tokens[index].retagged("except"), *tokens[index + 1 :]]


def _with_except_first(tokens: Tokens) -> Tokens:
    """As in "shall hold back all VOD, TVOD excepted"."""
    last = len(tokens) - 1
    if tokens[last].text != "excepted":
        return tokens
    comma = skip(tokens, last - 1, "label", "label_padding", "joiner", "article", "adverb", step=-1)
    if comma == last - 1 or not at(tokens, comma).is_(",") or not has(tokens[:comma], "modal"):
        return tokens
    return [*tokens[: comma + 1], tokens[last].retagged("except"), *tokens[comma + 1 : last]]


def _with_taking_off(tokens: Tokens) -> Tokens:
    """To have the title "withdrawn from all TVOD services for 30 days" is to hold it back."""
    index = find(tokens, "exclude")
    if index is None or not tokens[index].text.startswith(("withdraw", "remov", "taken off", "take off")):
        return tokens
    source = after(tokens, index, "preposition", "article", "work", "others")
    if not (source.names(Axis.PLATFORM) and has(tokens, "work") and has(tokens, "quantity", "date", "window")):
        return tokens
    if has(tokens, "permission", "rights") or not any(token.text == "for" for token in tokens[index:]):
        return tokens
    return [*tokens[:index], tokens[index].retagged("restrain"), *tokens[index + 1 :]]


# Each is tried only where its tag occurs.
_REWORDINGS = (
    ("as_if", _without_supposition),
    ("condition", _with_condition_aside),
    ("residual", _with_rest_of_window),
    ("proviso", _with_but_as_except),
    ("exclude", _with_except_first),
    ("exclude", _with_taking_off),
)
