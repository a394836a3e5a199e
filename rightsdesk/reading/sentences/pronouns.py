"""Spells out what "it", "they", "there" and "those rights" stand for, from the statement before."""

from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN

_LONGEST_SUBJECT = 5
_POINTING = frozenset({"pronoun", "that_place", "those_rights", "continues", "negation"})


def may_point_back(tokens: Tokens, tags: frozenset[str]) -> bool:
    """A quick test, which most statements fail."""
    return not tags.isdisjoint(_POINTING) or tokens[0].text in ("this", "that")


def with_pronouns_resolved(tokens: Tokens, earlier: Tokens, *, follows_permission: bool) -> Tokens:
    """`follows_permission` says that `earlier` allows something, and is part of the same sentence."""
    if follows_permission and tokens[0].text in ("they", "none"):
        # "Licensor may grant AVOD licences, but none may start before June."
        pronoun = tokens[0].retagged("those_rights", "exploit", *tokens[0].tags)
        tokens = _with_labels([pronoun, *tokens[1:]], earlier, "those_rights", Axis.PLATFORM)
    if any(token.text == "none" for token in tokens[1:]):  # "... and will grant none"
        tokens = [token.retagged("those_rights", *token.tags) if token.text == "none" else token for token in tokens]
    if has(tokens, "that_place", "those_rights"):
        tokens = _with_labels(tokens, earlier, "that_place", Axis.TERRITORY)
        if has(tokens, "negation", "restrain", "holdback") and has(tokens, "exploit", "authorize"):
            for axis in (Axis.PLATFORM, Axis.LANGUAGE, Axis.TERRITORY):
                tokens = _with_labels(tokens, earlier, "those_rights", axis)
    is_pronoun = tokens[0].text in ("it", "this", "that", "they")
    goes_on = tokens[0].is_("modal", "continues") and has(tokens[:4], "continues")  # "..., and shall continue for"
    if goes_on or (is_pronoun and not at(tokens, 1).is_("window", "rights", "label", "work")):
        tokens = [*_thing_spoken_of(earlier, tokens[0]), *tokens]
    return tokens


def _with_labels(tokens: Tokens, earlier: Tokens, pointer: str, axis: Axis) -> Tokens:
    """Puts the labels of the statement before after "there" or "those rights"."""
    index = find(tokens, pointer)
    if index is None or _labels(tokens, axis):
        return tokens
    if tokens[index].text == "there" and at(tokens, index + 1).is_("be", "modal"):
        return tokens  # "There is" names no place.
    named = _labels(earlier[: find(earlier, "except")], axis)
    copies = [tokens[index].retagged("label", value=token.value) for token in named]
    return [*tokens[: index + 1], *copies, *tokens[index + 1 :]]


def _labels(tokens: Tokens, axis: Axis) -> list[Token]:
    return [token for token in tokens if token.label and token.label.axis is axis and token.label.name != OWN]


def _thing_spoken_of(earlier: Tokens, pronoun: Token) -> list[Token]:
    """After "our exclusivity doesn't stop there", "it" is the exclusivity."""
    subject = earlier[: find(earlier, "modal", "be", "have", "negation")][:_LONGEST_SUBJECT]
    return [pronoun.retagged(*token.tags) for token in subject if token.is_("exclusivity")]
