"""Where a clause's sentences end."""

from collections.abc import Iterator
from functools import lru_cache

from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, at, find, has

_COMPANY_FORMS = {"inc", "ltd", "co", "corp"}
_ABBREVIATIONS = {
    "no",
    "nos",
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
    *_COMPANY_FORMS,
}
_BREAKS = frozenset(".:")
_LEFT_HANGING = ("article", "preposition", "joiner", ":", ",", "limb")


def sentences(tokens: Tokens) -> Iterator[list[Token]]:
    """Without their full stops. In a list, a full stop between two limbs becomes a semicolon."""
    current: list[Token] = []
    in_list, done = False, 0
    for index in _possible_breaks(tokens):
        current += tokens[done:index]
        token, done = tokens[index], index + 1
        limb_follows = at(tokens, index + 1).is_("limb")
        in_list |= token.text == ":" and limb_follows
        if token.text != ".":
            if current and _starts_field(tokens, index):
                yield current
                current, in_list = [], False
            current.append(token)
        elif _only_abbreviates(tokens, index):
            continue
        elif in_list and limb_follows:
            current.append(token.retagged(";"))
        else:
            if current:
                yield current
            current, in_list = [], False
    current += tokens[done:]
    if current:
        yield current


def _possible_breaks(tokens: Tokens) -> list[int]:
    """Full stops, colons, and the two words before a colon."""
    marks = [index for index, token in enumerate(tokens) if token.text in _BREAKS]
    heads = [head for index in marks if tokens[index].text == ":" for head in range(max(index - 2, 0), index)]
    return sorted({*marks, *heads})


def _only_abbreviates(tokens: Tokens, stop: int) -> bool:
    """As in "Acme Ltd. shall" and "non-excl. AVOD"."""
    word, following = at(tokens, stop - 1).text, at(tokens, stop + 1)
    if word in _ABBREVIATIONS and not following.is_("edge", "article", *PARTIES):
        return True
    return word.endswith("excl") or (following.printed[:1].islower() and not is_lower_case(following.clause.text))


@lru_cache(maxsize=16)
def is_lower_case(text: str) -> bool:
    """Remembered, since a long clause is asked at every sentence."""
    return text.islower()


def _starts_field(tokens: Tokens, index: int) -> bool:
    """A new line that opens with "Label:" ends the line before, full stop or not."""
    token, previous = tokens[index], tokens[index - 1]
    starts_line = "\n" in token.clause.text[previous.end : token.start]
    if not starts_line or not token.is_capitalised or previous.is_(*_LEFT_HANGING):
        return False
    colon = find(tokens, ":", start=index + 1, stop=index + 3)
    return colon is not None and not has(tokens[index:colon], "label", "modal", *PARTIES)
