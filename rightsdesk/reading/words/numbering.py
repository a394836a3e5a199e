"""Figures that number a sentence's limbs: "shall not (1) sell or (2) rent", "is obliged 1. to deliver; 2. to"."""

from rightsdesk.reading.words.tokens import Token, Tokens, at

_BEFORE_A_LATER_LIMB = (";", ",", ".", "and", "or", "nor")
_LONGEST_LIST = 20


def with_numbered_limbs(tokens: list[Token]) -> list[Token]:
    """A lone "(1)" proves nothing, so there must be a second."""
    marks: list[range] = []
    for index, token in enumerate(tokens):
        if token.text == str(len(marks) + 1) and len(marks) < _LONGEST_LIST and (mark := _mark_at(tokens, index)):
            follows_on = at(tokens, mark.start - 1).text in _BEFORE_A_LATER_LIMB or _starts_line(tokens, mark.start)
            if follows_on if marks else mark.start > 0:
                marks.append(mark)
    if len(marks) < 2:
        return tokens
    result = list(tokens)
    for place, mark in reversed(list(enumerate(marks))):
        first, last = tokens[mark.start], tokens[mark.stop - 1]
        letter = f"({chr(ord('a') + place)})"
        result[mark.start : mark.stop] = [Token(letter, first.start, last.end, first.clause, frozenset({"limb"}))]
    return result


def _mark_at(tokens: Tokens, figure: int) -> range | None:
    """The tokens of "(1)", "1)" or "1.", unless they repeat a number in words."""
    previous, following = at(tokens, figure - 1), at(tokens, figure + 1)
    if following.text not in (".", ")") or following.start != tokens[figure].end:
        return None
    if previous.text != "(":
        return range(figure, figure + 2)
    return None if at(tokens, figure - 2).text == "one" else range(figure - 1, figure + 2)


def _starts_line(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    return "\n" in token.clause.text[at(tokens, index - 1).end : token.start]
