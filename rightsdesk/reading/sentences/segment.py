"""Sentences, and the statements in them. A lead-in is spread over its limbs, and a proviso stands apart."""

from collections.abc import Iterator
from typing import NamedTuple

from rightsdesk.reading.words.tokens import EDGE, Token, Tokens, at, find, has, skip

_ABBREVIATIONS = {
    "no",
    "nos",
    "inc",
    "ltd",
    "co",
    "corp",
    "excl",
    "incl",
    "approx",
    "cf",
    "v",
    "vs",
    "mr",
    "ms",
    "st",
    "viz",
    "ex",
}
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_FINITE = {"is", "are", "was", "were", "remains", "remain", "stays", "becomes", "has", "have", "cannot"}
_VERBS = ("grant", "reserve", "exclude", "covers", "have", "restrain", "continues", "renewal", "change", "means")
_PREDICATES = (
    "modal",
    "be",
    "negation",
    "exclude",
    "reserve",
    "restrain",
    "permission",
    "holdback",
    "exclusive",
    "non_exclusive",
)
_PARTIES = ("licensor", "licensee", "both_parties")
_RELATIVES = ("where", "which", "in which", "wherein")
_LONGEST_SUBJECT = 9
_LONGEST_LEAD_IN = 120


class Piece(NamedTuple):
    tokens: Tokens
    opener: Token = EDGE
    """The word that joins it to the piece before: "and", "provided that"."""


def sentences(tokens: Tokens) -> Iterator[list[Token]]:
    current: list[Token] = []
    listing = False
    for index, token in enumerate(tokens):
        if token.text == ":" and at(tokens, index + 1).is_("limb"):
            listing = True
        if token.text == ".":
            following = at(tokens, index + 1)
            if at(tokens, index - 1).text in _ABBREVIATIONS and not following.is_("edge", "article", *_PARTIES):
                continue
            if at(tokens, index - 1).text.endswith("excl") or (
                following.printed[:1].islower() and not following.clause.text.islower()
            ):
                continue
            if listing and following.is_("limb"):
                current.append(token.retagged(";"))
                continue
        elif not (current and _starts_field(tokens, index)):
            current.append(token)
            continue
        if current:
            yield current
        current, listing = ([] if token.text == "." else [token]), False
    if current:
        yield current


def _starts_field(tokens: Tokens, index: int) -> bool:
    """A new line that opens with "Label:" ends the line before, full stop or not."""
    token, previous = tokens[index], tokens[index - 1]
    if token.start - previous.end < 1 or "\n" not in token.clause.text[previous.end : token.start]:
        return False
    opens = token.printed[:1].isupper() and not previous.is_("article", "preposition", "joiner", ":", ",", "limb")
    colon = find(tokens, ":", start=index + 1, stop=index + 3)
    return opens and colon is not None and not has(tokens[index:colon], "label", "modal", *_PARTIES)


def pieces(sentence: Tokens) -> Iterator[Piece]:
    for spread in _spread(sentence, 0):
        yield from _predications(_without_concessions(spread))


def _spread(tokens: Tokens, depth: int) -> Iterator[Tokens]:
    markers = _sibling_markers(tokens)
    limbs = [tokens[start + 1 : end] for start, end in zip(markers, [*markers[1:], len(tokens)], strict=False)]
    if (
        not limbs
        or depth > 2
        or not any(
            has(limb, *_PREDICATES, "authorize", "topic") or _opens_with_act(limb) or at(limb, 0).is_(*_PARTIES)
            for limb in limbs
        )
    ):
        yield tokens
        return
    lead = tokens[: markers[0]]
    if len(lead) > _LONGEST_LEAD_IN:
        yield lead
        lead = [token for token in lead if token.is_("negation", "condition", *_PARTIES)][-3:]
    for limb in limbs:
        body = limb[: skip(limb, len(limb) - 1, ";", ",", "joiner", step=-1) + 1]
        yield from _spread([*lead, *body], depth + 1)


def _opens_with_act(limb: Tokens) -> bool:
    return at(limb, skip(limb, 0, "adverb", "preposition")).is_("exploit")


def _sibling_markers(tokens: Tokens) -> list[int]:
    """The markers of the outermost list: (a), (b), (c), but not an (i) inside one of them."""
    markers: list[int] = []
    expected = ""
    roman = False
    for index, token in enumerate(tokens):
        if "limb" not in token.tags:
            continue
        mark = token.text.strip("()")
        if not markers:
            roman = mark in _ROMAN
        elif mark != expected:
            continue
        markers.append(index)
        if roman:
            expected = _ROMAN[(_ROMAN.index(mark) + 1) % len(_ROMAN)]
        else:
            expected = chr(ord(mark[0]) + 1) if mark.isalpha() else mark
    return markers


def _without_concessions(tokens: Tokens) -> Tokens:
    """ "Although this licence is non-exclusive," sets the scene and decides nothing."""
    index = find(tokens, "concession")
    if index is None:
        return tokens
    kept = list(tokens[:index])
    while index < len(tokens):
        token = tokens[index]
        end = _concession_end(tokens, index) if token.is_("concession") else None
        if end is not None:
            index = end + 1
            continue
        trailing = token.text in ("although", "though", "even though") and has(kept[-60:], "modal", "be", *_VERBS)
        kept.append(token.retagged("proviso") if trailing else token)
        index += 1
    return kept


def _concession_end(tokens: Tokens, index: int) -> int | None:
    whole_clause = tokens[index].text.endswith(("though", "because", "if")) or at(tokens, index + 1).text == "that"
    if (
        whole_clause
        and any(map(_is_finite, tokens[max(0, index - 60) : index]))
        and at(tokens, index - 2).text != "that"
    ):
        return None
    for end in range(index + 1, min(index + 60, len(tokens))):
        token = tokens[end]
        if token.is_(";", "holdback") or (
            not whole_clause and token.is_("modal", "negation") and at(tokens, end - 1).text != "that"
        ):
            return None
        listed = (
            at(tokens, end - 1).is_("label")
            and at(tokens, end + 1).is_("label")
            and at(tokens, end + 2).is_(",", "joiner")
        )
        if token.is_(",", ")") and not listed:
            return end
    return None


def _is_finite(token: Token) -> bool:
    if token.text in _FINITE or token.is_("modal"):
        return True
    return (
        token.is_(*_VERBS)
        and token.text.partition(" ")[0].endswith("s")
        and not token.is_("rights", "option")
        or token.text == "grants"
    )


def _predications(tokens: Tokens) -> Iterator[Piece]:
    start, opener, has_verb, depth = 0, EDGE, False, 0
    if tokens and tokens[0].is_("except") and _divides(tokens, 0, has_verb):
        # "Save for Quebec, which is reserved, the licence covers Canada."
        relative = next(index for index, token in enumerate(tokens) if token.text in _RELATIVES)
        if comma := find(tokens, ",", start=relative):
            tokens = [*tokens[comma + 1 :], *tokens[:comma]]
    for index, token in enumerate(tokens):
        depth = max(0, depth + token.is_("(") - token.is_(")"))
        if index > start and (not depth or token.is_("provided")) and _divides(tokens, index, has_verb):
            if piece := _trimmed(tokens[start:index]):
                yield Piece(piece, opener)
            elif opener.is_("proviso"):
                token = opener
            start, opener, has_verb = index + 1, token, False
        elif index == start and token.is_("proviso"):
            start, opener = index + 1, token
        elif token.text == "that" and at(
            tokens, skip(tokens, index - 1, "adverb", "article", "preposition", *_PARTIES, step=-1)
        ).is_("modal"):
            has_verb = False
        elif not has_verb:
            has_verb = _is_finite(token) or token.is_("exclude", "holdback")
    if piece := _trimmed(tokens[start:]):
        yield Piece(piece, opener)


def _divides(tokens: Tokens, index: int, has_verb: bool) -> bool:
    token, following = tokens[index], at(tokens, index + 1)
    if token.is_("provided"):
        return token.text != "provided" or (at(tokens, index - 1).is_(",", ";") and not following.is_("preposition"))
    if token.is_(";", "proviso"):
        rest = tokens[index + 1 : find(tokens, ";", start=index + 1, stop=index + 80) or index + 80]
        if at(rest, skip(rest, 0, "joiner")).is_("limb"):
            return False
        if token.is_("proviso"):
            return " " in token.text or any(map(_is_finite, rest)) or has(rest, "negation", "exclude")
        return (
            any(map(_is_finite, rest))
            or has(rest, *_PREDICATES, "topic", "proviso", *_PARTIES)
            or sum(not word.tags for word in rest) > 2
        )
    if token.is_("except"):
        # "except in Belgium, where it is 30 days"
        end = skip(tokens, index + 1, "preposition", "article", "label", "label_padding", "joiner", ",")
        return end > index + 1 and at(tokens, end).text in _RELATIVES and any(map(_is_finite, tokens[end : end + 6]))
    if not has_verb or at(tokens, index - 1).is_("be", "have"):
        return False
    if token.is_(",") and following.text == "that":
        return _verb_follows(tokens, index + 2)
    if token.text in ("and", "nor") or (token.text == "or" and following.text in ("shall", "will")):
        return following.text == "that" and at(tokens, index + 2).is_(",") or _verb_follows(tokens, index + 1)
    return False


def _verb_follows(tokens: Tokens, start: int) -> bool:
    """A new subject and its verb, or a verb that shares the last subject."""
    in_list = at(tokens, start - 2).is_("label") and at(tokens, start).is_("label")
    for index in range(start, start + _LONGEST_SUBJECT):
        token = at(tokens, index)
        if _is_finite(token):
            if index == start and at(tokens, skip(tokens, index + 1, "adverb")).is_("ends", "continues", "until"):
                return False
            return not (token.is_("modal") and index == start and at(tokens, start - 2).is_("modal"))
        if token.is_("edge", ",", ";", "(", "condition") or (
            index > start and token.text in ("that", "which", "who", "where", "as", "after", "before", "until")
        ):
            return False
        if token.is_("joiner") and not at(tokens, index + 1).is_("label"):
            return False
        if token.is_("quantity", "window", "date", *_PARTIES) and (
            in_list or at(tokens, start).is_("during", "quantity")
        ):
            return False
    return False


def _trimmed(tokens: Tokens) -> Tokens:
    start = skip(tokens, 0, ",", ";", ":", "joiner")
    start -= at(tokens, start - 1).is_("negation")
    return tokens[start : skip(tokens, len(tokens) - 1, ",", ";", "joiner", step=-1) + 1]
