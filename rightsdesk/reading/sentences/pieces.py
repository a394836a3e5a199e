"""Divides a sentence wherever it starts to say another thing: at a limb, a proviso, or "and" before a new verb."""

from collections.abc import Iterator
from typing import NamedTuple

from rightsdesk.reading.sentences.asides import with_aside_apart
from rightsdesk.reading.sentences.concessions import without_concessions
from rightsdesk.reading.sentences.limbs import spread, without_trailing_joiners
from rightsdesk.reading.sentences.verbs import PREDICATES, is_finite
from rightsdesk.reading.words.tokens import EDGE, PARTIES, Token, Tokens, after, at, before, find, has, skip, tags_of

_DIVIDING_TAGS = frozenset({"provided", "proviso", "except", ";", ","})
_CONJUNCTIONS = {"and", "nor", "or"}
_RELATIVES = ("where", "which", "in which", "wherein")
_SUBORDINATORS = ("that", "which", "who", "where", "as", "after", "before", "until")
_LONGEST_SUBJECT = 9
_LOOK_AHEAD = 80


class Piece(NamedTuple):
    tokens: Tokens
    opener: Token = EDGE
    """The word that joins it to the piece before: "and", "provided that"."""


def pieces(sentence: Tokens) -> Iterator[Piece]:
    sentence, tags = _with_opening_condition(sentence), tags_of(sentence)
    for tokens in spread(sentence) if "limb" in tags else [sentence]:
        for part in with_aside_apart(without_concessions(tokens) if "concession" in tags else tokens):
            yield from _divided(_with_exception_last(part))


def _with_opening_condition(tokens: Tokens) -> Tokens:
    """As in "Provided that the fee is paid, Licensor shall"."""
    if not at(tokens, 0).is_("provided") or (comma := find(tokens, ",", start=2)) is None:
        return tokens
    if not (any(map(is_finite, tokens[:comma])) and _verb_follows(tokens, comma + 1)):
        return tokens
    return [tokens[0].retagged("condition"), *tokens[1:]]


def _with_exception_last(tokens: Tokens) -> Tokens:
    """As in "Save for Quebec, which is reserved, the licence covers Canada"."""
    if not at(tokens, 0).is_("except") or not _divides(tokens, 0, has_verb=False):
        return tokens
    relative = next((index for index, token in enumerate(tokens) if token.text in _RELATIVES), len(tokens))
    comma = find(tokens, ",", start=relative)
    return [*tokens[comma + 1 :], *tokens[:comma]] if comma else tokens


def _divided(tokens: Tokens) -> Iterator[Piece]:
    start, opener, has_verb, depth = 0, EDGE, False, 0
    for index, token in enumerate(tokens):
        tags = token.tags
        if not tags and has_verb and token.text != "who":
            continue
        if "(" in tags or ")" in tags:
            depth = max(0, depth + ("(" in tags) - (")" in tags))
        may_divide = token.text in _CONJUNCTIONS or not _DIVIDING_TAGS.isdisjoint(tags)
        if may_divide and index > start and (not depth or "provided" in tags) and _divides(tokens, index, has_verb):
            if piece := _trimmed(tokens[start:index]):
                yield Piece(piece, opener)
            if piece or not opener.is_("proviso"):
                opener = token
            start, has_verb = index + (token.text != "nor"), False
        elif token.text in ("who", "which") and has_verb and (party := _party_who_promises(tokens, index)):
            yield Piece(_trimmed(tokens[start:index]), opener)
            tokens = [*tokens[:index], token.retagged(*party.tags), *tokens[index + 1 :]]
            start, opener, has_verb = index, token, False
        elif index == start and "proviso" in tags:
            start, opener = index + 1, token
        elif token.text == "that" and before(tokens, index, "adverb", "article", "preposition", *PARTIES).is_("modal"):
            has_verb = False  # After "warrants to Licensee that", the verb that matters is yet to come.
        elif not has_verb:
            has_verb = "exclude" in tags or "holdback" in tags or is_finite(token)
    if piece := _trimmed(tokens[start:]):
        yield Piece(piece, opener)


def _party_who_promises(tokens: Tokens, index: int) -> Token | None:
    """As in "reserved to Licensor, who shall not"."""
    if not after(tokens, index, "adverb").is_("modal"):
        return None
    party = before(tokens, index, ",")
    return party if party.is_(*PARTIES) and has(tokens[index + 2 : index + 5], "negation", "restrain") else None


def _divides(tokens: Tokens, index: int, has_verb: bool) -> bool:
    token, following = tokens[index], at(tokens, index + 1)
    if token.is_("provided"):  # but not "materials provided by Licensor"
        return token.text != "provided" or (at(tokens, index - 1).is_(",", ";") and not following.is_("preposition"))
    if token.is_(";", "proviso"):
        return _statement_follows(tokens, index)
    if token.is_("except"):
        return _exception_has_verb(tokens, index)
    if not has_verb or at(tokens, index - 1).is_("be", "have") or _lacks_object(tokens, index):
        return False
    if token.is_(",") and following.text == "that":
        return _verb_follows(tokens, index + 2)
    if token.text in ("and", "nor") or (token.text == "or" and following.text in ("shall", "will")):
        return (following.text == "that" and at(tokens, index + 2).is_(",")) or _verb_follows(tokens, index + 1)
    return False


def _lacks_object(tokens: Tokens, joiner: int) -> bool:
    """In "does not include, and shall not be taken to include, AVOD", two verbs share one object."""
    verb = skip(tokens, joiner - 1, ",", step=-1)
    return at(tokens, verb).is_("covers") and before(tokens, verb, "negation", "adverb").is_("modal")


def _statement_follows(tokens: Tokens, index: int) -> bool:
    """After a semicolon or a "but" there may be just the next item of a list."""
    limit = index + _LOOK_AHEAD
    rest = tokens[index + 1 : find(tokens, ";", start=index + 1, stop=limit) or limit]
    if at(rest, skip(rest, 0, "joiner")).is_("limb"):
        return False
    if any(map(is_finite, rest)):
        return True
    if tokens[index].is_("proviso"):
        return " " in tokens[index].text or has(rest, "negation", "exclude")
    unknown_words = sum(not word.tags for word in rest)
    return unknown_words > 2 or has(rest, *PREDICATES, "topic", "proviso", *PARTIES)


def _exception_has_verb(tokens: Tokens, index: int) -> bool:
    """As in "except in Belgium, where it is 30 days"."""
    end = skip(tokens, index + 1, "preposition", "article", "label", "label_padding", "joiner", ",")
    return end > index + 1 and at(tokens, end).text in _RELATIVES and any(map(is_finite, tokens[end : end + 6]))


def _verb_follows(tokens: Tokens, start: int) -> bool:
    """A new subject and its verb, or a verb that shares the last subject."""
    first, last = at(tokens, start), at(tokens, start - 2)
    if is_finite(first):
        finishes_period = after(tokens, start, "adverb").is_("ends", "continues", "until")  # "and shall end on"
        doubles_modal = first.is_("modal") and last.is_("modal")  # "shall and will"
        return not (finishes_period or doubles_modal)
    goes_on_listing = (last.is_("label") and first.is_("label")) or first.is_("during", "quantity")
    for index in range(start, start + _LONGEST_SUBJECT):
        token = at(tokens, index)
        if is_finite(token):
            return True
        if token.is_("edge", ",", ";", "(", "condition") or (index > start and token.text in _SUBORDINATORS):
            return False
        if token.is_("joiner") and not at(tokens, index + 1).is_("label"):
            return False
        if goes_on_listing and token.is_("quantity", "window", "date", *PARTIES):
            return False
    return False


def _trimmed(tokens: Tokens) -> Tokens:
    """Without joining words at either end, except for a leading "nor"."""
    start = skip(tokens, 0, ",", ";", ":", "joiner")
    start -= at(tokens, start - 1).is_("negation")
    return without_trailing_joiners(tokens)[start:]
