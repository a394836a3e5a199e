"""Lengths of time, in figures or words: "ninety (90) consecutive days", "the first anniversary"."""

import re
from functools import lru_cache

from rightsdesk.reading.words.tokens import Quantity, Token, Tokens, at
from rightsdesk.rights.periods import Unit

_NUMBER_WORD = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|hundred(?:th)?|thousand"
    r"|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th"
)
_FIGURE = re.compile(r"\d[\d,.]*")
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th)")
_UNITS: dict[str, tuple[int, Unit]] = {
    **dict.fromkeys(("day", "days", "d"), (1, "days")),
    **dict.fromkeys(("week", "weeks", "wk", "wks", "w"), (1, "weeks")),
    **dict.fromkeys(("fortnight", "fortnights"), (2, "weeks")),
    "quarter": (3, "months"),
    **dict.fromkeys(("month", "months", "mo", "mos", "mth", "mths", "m"), (1, "months")),
    **dict.fromkeys(("year", "years", "yr", "yrs", "y", "anniversary"), (1, "years")),
}
UNITS_BY_SIZE = ("days", "weeks", "months", "years")
_BUSINESS = {"business", "working", "banking", "trading", "court"}
_FURTHER = {"further", "additional", "more", "extra", "following", "subsequent", "succeeding", "ensuing"}
_UNBROKEN = {"consecutive", "successive", "continuous", "running", "uninterrupted"}
_WHOLE = {"calendar", "clear", "full", "whole", "complete", "entire", "natural", "single", "contract", "license"}
_BEFORE_A_UNIT = {"-", *_BUSINESS, *_FURTHER, *_UNBROKEN, *_WHOLE}
_LONGEST_NUMERAL = 14
_MOST_DIGITS = 5
_HALF_A_YEAR = Quantity(6, "months")

Found = tuple[int, Quantity] | None
"""Where a quantity starts, and what it is."""


def is_number(token: Token) -> bool:
    """In figures or in words, but not an ordinal."""
    is_word = bool(_NUMBER_WORD.fullmatch(token.text)) and not token.text.endswith(("th", "first", "second", "third"))
    return is_word or token.text.isdigit()


def with_quantities(tokens: Tokens) -> list[Token]:
    result: list[Token] = []
    done = 0
    for index in [index for index, token in enumerate(tokens) if token.text in _UNITS]:
        result += tokens[done:index]
        unit, done = tokens[index], index + 1
        if unit.text in ("year", "month") and at(tokens, done).text in ("one", "1"):
            result.append(_token(unit, tokens[done], Quantity(1, _UNITS[unit.text][1], ordinal=True)))
            done += 1
        elif found := _read_back(result, unit):
            start, quantity = found
            follows_on = any(token.text in _FURTHER for token in result[start:])
            result[start:] = [_token(result[start], unit, quantity, follows_on)]
        else:
            result.append(unit)
    return _joined([*result, *tokens[done:]]) if done else list(tokens)


def _token(first: Token, last: Token, quantity: Quantity, follows_on: bool = False) -> Token:
    tags = frozenset({"quantity", "afterwards"} if follows_on else {"quantity"})
    return Token("quantity", first.start, last.end, last.clause, tags, quantity)


def _joined(tokens: Tokens) -> list[Token]:
    """As in "one year and six months" and "a year and a half", which are one length each."""
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        if token.text in ("half", "quantity") and (found := _compound(result)):
            start, total = found
            result[start:] = [_token(result[start], token, total, result[start].is_("afterwards"))]
    return result


def _compound(tokens: Tokens) -> Found:
    is_half = [token.text for token in tokens[-3:]] == ["and", "a", "half"]
    start = len(tokens) - (4 if is_half else 3)
    large, small = at(tokens, start).value, _HALF_A_YEAR if is_half else tokens[-1].value
    if not (isinstance(large, Quantity) and isinstance(small, Quantity) and tokens[start + 1].text == "and"):
        return None
    if not is_half and UNITS_BY_SIZE.index(small.unit) >= UNITS_BY_SIZE.index(large.unit):
        return None
    if (large.unit, small.unit) == ("years", "months") and large.amount and small.amount:
        return start, Quantity(large.amount * 12 + small.amount, "months")
    return start, Quantity(None, "months")


def _read_back(earlier: Tokens, unit_word: Token) -> Found:
    """The quantity that ends in this unit."""
    end = len(earlier)
    while at(earlier, end - 1).text in _BEFORE_A_UNIT:
        end -= 1
    if unit_word.text == "quarter" and end < len(earlier):  # "calendar quarter"
        return None
    multiple, unit = _UNITS[unit_word.text]
    business = any(token.text in _BUSINESS for token in earlier[end:])
    start = _numeral_start(earlier, end)
    numeral = earlier[start:end]
    if not numeral:
        return _without_number(earlier, end, unit_word, Quantity(multiple, unit, business))
    is_stray_letter = len(unit_word.text) == 1 and not (
        numeral[-1].is_("number") and numeral[-1].end == unit_word.start
    )
    is_first_day = unit_word.text == "day" and [token.text for token in numeral] in (["first"], ["1st"])
    if is_stray_letter or is_first_day:
        return None
    amount, ordinal = _number(tuple([token.text for token in numeral]))
    is_fraction = at(earlier, start - 1).text in ("/", "half")
    if amount is None or is_fraction or any(token.is_("blank") for token in numeral):
        return start, Quantity(None, unit, business, ordinal)
    return start, Quantity(amount * multiple, unit, business, ordinal)


@lru_cache(maxsize=10_000)
def _number(words: tuple[str, ...]) -> tuple[int | None, bool]:
    """The whole number, unless words and figures disagree, and whether it is an ordinal."""
    text = " ".join(words)
    if spelt := " ".join(filter(str.isalpha, words)):
        from text_to_num import alpha2digit

        text += " " + alpha2digit(spelt, "en", threshold=0)
    figures = {figure.replace(",", "") for figure in _FIGURE.findall(text)}
    figure = figures.pop() if len(figures) == 1 else ""
    return int(figure) if figure.isdigit() and len(figure) <= _MOST_DIGITS else None, bool(_ORDINAL.search(text))


def _numeral_start(tokens: Tokens, end: int) -> int:
    start = end
    while end - start < _LONGEST_NUMERAL and _is_numeric(tokens, start - 1):
        start -= 1
    while start < end and (tokens[start].text in ("and", ")") or _is_first_of_many(tokens, start, end)):
        start += 1
    opens_aside = at(tokens, start).text == "(" and at(tokens, end - 1).text != ")"
    return start + opens_aside


def _without_number(earlier: Tokens, end: int, unit_word: Token, one: Quantity) -> Found:
    """As in "a year", "half a year" and "the month after"."""
    if unit_word.text.endswith("s") or len(unit_word.text) < len("week"):
        return None
    word = at(earlier, end - 1).text
    half_at = end - 2 if word == "a" else end - 1
    if at(earlier, half_at).text == "half":
        return half_at, _HALF_A_YEAR if one.unit == "years" else one._replace(amount=None)
    return (end - 1, one) if word in ("a", "an", "the") else None


def _is_numeric(tokens: Tokens, index: int) -> bool:
    token = at(tokens, index)
    if token.text == "and":
        return at(tokens, index - 1).text == "hundred"
    return token.is_("number", "blank", "(", ")") or bool(_NUMBER_WORD.fullmatch(token.text))


def _is_first_of_many(tokens: Tokens, start: int, end: int) -> bool:
    """In "the first six months", "first" is no part of the number."""
    rest = [token.text for token in tokens[start + 1 : end] if token.text not in "()"]
    return tokens[start].text == "first" and rest not in ([], ["1st"])
