"""Lengths of time, in figures or words: "ninety (90) consecutive days", "the first anniversary"."""

import re

from text_to_num import alpha2digit

from rightsdesk.reading.words.tokens import Quantity, Token, Tokens, at
from rightsdesk.rights.periods import Unit

_NUMBER_WORD = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|hundred(?:th)?|thousand"
    r"|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th"
)
_UNITS: dict[str, tuple[int, Unit]] = {
    **dict.fromkeys(("day", "days", "d"), (1, "days")),
    **dict.fromkeys(("week", "weeks", "wk", "wks", "w"), (1, "weeks")),
    **dict.fromkeys(("fortnight", "fortnights"), (2, "weeks")),
    "quarter": (3, "months"),
    **dict.fromkeys(("month", "months", "mo", "mos", "mth", "mths", "m"), (1, "months")),
    **dict.fromkeys(("year", "years", "yr", "yrs", "y", "anniversary"), (1, "years")),
}
_BUSINESS = {"business", "working", "banking", "trading", "court"}
_PADDING = {
    "calendar",
    "consecutive",
    "clear",
    "full",
    "whole",
    "complete",
    "further",
    "additional",
    "more",
    "extra",
    "successive",
}
_PADDING |= {"natural", "continuous", "contract", "license", "running", "entire", "uninterrupted", "single"} | _BUSINESS
_SIZES = ("days", "weeks", "months", "years")
_LONGEST = 14


def with_quantities(tokens: Tokens) -> list[Token]:
    found: list[Token] = []
    skipped = -1
    for index, token in enumerate(tokens):
        if index == skipped:
            continue
        if token.text in ("year", "month") and at(tokens, index + 1).text in ("one", "1"):
            skipped = index + 1
            quantity = Quantity(1, _UNITS[token.text][1], ordinal=True)
            found.append(
                Token("quantity", token.start, tokens[skipped].end, token.clause, frozenset({"quantity"}), quantity)
            )
        elif token.text in _UNITS and (read := _read_back(found, token)):
            size, quantity = read
            tags = {"quantity"} | (
                {"afterwards"}
                if {"further", "additional", "more", "extra"} & {t.text for t in found[-size:]}
                else set()
            )
            found[-size:] = [Token("quantity", found[-size].start, token.end, token.clause, frozenset(tags), quantity)]
        else:
            found.append(token)
    return _joined(found)


def _joined(tokens: list[Token]) -> list[Token]:
    """ "One year and six months" and "a year and a half" are one length each."""
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        is_half = token.text == "half" and [word.text for word in result[-3:-1]] == ["and", "a"]
        first = at(result, len(result) - (4 if is_half else 3))
        if not isinstance(first.value, Quantity) or not (
            is_half or (isinstance(token.value, Quantity) and result[-2].text == "and")
        ):
            continue
        second = (
            token.value
            if isinstance(token.value, Quantity)
            else Quantity(6, "months")
            if first.value.unit == "years"
            else Quantity(None, "days")
        )
        if _SIZES.index(second.unit) < _SIZES.index(first.value.unit) or is_half:
            exact = (first.value.unit, second.unit) == ("years", "months") and first.value.amount and second.amount
            total = Quantity((first.value.amount or 0) * 12 + (second.amount or 0) if exact else None, "months")
            result[-(4 if is_half else 3) :] = [
                Token("quantity", first.start, token.end, token.clause, first.tags, total)
            ]
    return result


def _read_back(before: Tokens, unit_word: Token) -> tuple[int, Quantity] | None:
    """The quantity that ends in this unit, and how many of the earlier tokens it takes."""
    multiple, unit = _UNITS[unit_word.text]
    end = len(before)
    while at(before, end - 1).text in _PADDING or at(before, end - 1).text == "-":
        end -= 1
    if unit_word.text == "quarter" and end < len(before):
        return None
    business = any(token.text in _BUSINESS for token in before[end:])
    start = end
    while end - start < _LONGEST and _is_numeric(before, start - 1):
        start -= 1
    while start < end and (before[start].text in ("and", ")") or _is_first_of_many(before, start, end)):
        start += 1
    if at(before, start).text == "(" and at(before, end - 1).text != ")":
        start += 1
    if start == end:
        return _without_number(before, end, unit_word, Quantity(multiple, unit, business))
    numeral = before[start:end]
    if len(unit_word.text) == 1 and not (numeral[-1].is_("number") and numeral[-1].end == unit_word.start):
        return None
    if unit_word.text == "day" and [token.text for token in numeral] in (["first"], ["1st"]):
        return None
    words = " ".join(token.text for token in numeral if token.text not in "()")
    spelt = alpha2digit(" ".join(token.text for token in numeral if token.text.isalpha()), "en", threshold=0)
    figures = {number.replace(",", "") for number in re.findall(r"\d[\d,.]*", f"{spelt} {words}")}
    # Words and figures that disagree, or a fraction, leave the length open.
    amount = figures.pop() if len(figures) == 1 else ""
    known = amount.isdigit() and len(amount) < 6 and not any(token.is_("blank") for token in numeral)
    known = known and at(before, start - 1).text not in ("/", "half")
    ordinal = bool(re.search(r"\d(?:st|nd|rd|th)", f"{spelt} {words}"))
    return len(before) - start, Quantity(int(amount) * multiple if known else None, unit, business, ordinal)


def _without_number(before: Tokens, end: int, unit_word: Token, one: Quantity) -> tuple[int, Quantity] | None:
    """ "A year", "half a year", "the month after"."""
    word = at(before, end - 1).text
    if unit_word.text.endswith("s") or len(unit_word.text) < 4:
        return None
    if word == "half" or (word == "a" and at(before, end - 2).text == "half"):
        half = Quantity(6, "months") if one.unit == "years" else one._replace(amount=None)
        return len(before) - end + (1 if word == "half" else 2), half
    return (len(before) - end + 1, one) if word in ("a", "an", "the") else None


def _is_numeric(tokens: Tokens, index: int) -> bool:
    token = at(tokens, index)
    if token.text == "and":
        return at(tokens, index - 1).text == "hundred"
    return token.is_("number", "blank", "(", ")") or bool(_NUMBER_WORD.fullmatch(token.text))


def _is_first_of_many(tokens: Tokens, start: int, end: int) -> bool:
    """In "the first six months", "first" is no part of the number."""
    rest = [token.text for token in tokens[start + 1 : end] if token.text not in "()"]
    return tokens[start].text == "first" and rest not in ([], ["1st"])
