"""Spreads a lead-in over its limbs: "shall not (a) sell or (b) rent" is two promises."""

from collections.abc import Iterator

from rightsdesk.reading.sentences.verbs import PREDICATES
from rightsdesk.reading.words.tokens import PARTIES, Tokens, at, find_all, has, skip

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_DEEPEST = 2
_LONGEST_LEAD_IN = 120


def spread(tokens: Tokens, depth: int = 0) -> Iterator[Tokens]:
    """Limbs that only list things stay in their sentence."""
    markers = _sibling_markers(tokens)
    limbs = [tokens[start + 1 : end] for start, end in zip(markers, [*markers[1:], len(tokens)], strict=False)]
    if depth > _DEEPEST or not any(map(_says_something, limbs)):
        yield tokens
        return
    lead = tokens[: markers[0]]
    if len(lead) > _LONGEST_LEAD_IN:
        yield lead
        lead = [token for token in lead if token.is_("negation", "condition", *PARTIES)][-3:]
    for limb in limbs:
        yield from spread([*lead, *without_trailing_joiners(limb)], depth + 1)


def without_trailing_joiners(tokens: Tokens) -> Tokens:
    return tokens[: skip(tokens, len(tokens) - 1, ";", ",", "joiner", step=-1) + 1]


def _says_something(limb: Tokens) -> bool:
    opens_with_act = at(limb, skip(limb, 0, "adverb", "preposition")).is_("exploit")
    return opens_with_act or at(limb, 0).is_(*PARTIES) or has(limb, *PREDICATES, "authorize", "topic")


def _sibling_markers(tokens: Tokens) -> list[int]:
    """The markers of the outermost list: (a), (b), (c), but not an (i) inside one of them."""
    markers: list[int] = []
    expected, roman = "", False
    for index in find_all(tokens, "limb"):
        mark = tokens[index].text.strip("()")
        if not markers:
            roman = mark in _ROMAN
        elif mark != expected:
            continue
        markers.append(index)
        expected = _next_mark(mark, roman)
    return markers


def _next_mark(mark: str, roman: bool) -> str:
    if roman:
        return _ROMAN[(_ROMAN.index(mark) + 1) % len(_ROMAN)]
    return chr(ord(mark[0]) + 1) if mark.isalpha() else mark
