"""Turns a few ways of saying a thing into the one that the frames know."""

from rightsdesk.reading.words.tokens import Tokens, after, at, find, has, skip

_UNIVERSALS = ("everywhere", "anywhere", "all", "every", "any", "whole", "throughout")


def reworded(tokens: Tokens) -> Tokens:
    return _with_except_first(_with_but_as_except(_with_rest_of_window(_without_supposition(tokens))))


def _without_supposition(tokens: Tokens) -> Tokens:
    """In "for 90 days, as if the Term had not expired", the last part denies nothing."""
    index = find(tokens, "as_if")
    if index is None or not has(tokens[:index], "quantity", "date") or has(tokens[index:], "label", "exclusive"):
        return tokens
    return tokens[:index]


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
