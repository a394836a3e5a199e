"""The values of a deal summary, which read the same in a request and in a ledger.

An error's message quotes the value and gives the cause; the caller adds the place.
"""

import re
from datetime import date
from decimal import Decimal
from functools import lru_cache

from rightsdesk.formats.dates import DateOrder, looks_like_date, parse_date, plain
from rightsdesk.formats.text import shorten
from rightsdesk.rights.days import OPEN_END, say_date
from rightsdesk.rights.errors import InputError

_LONGEST = 200
_MISSING = re.compile(
    r"(?:t\.?b\.?[acd]|n ?/ ?a|n\.a|#n/a|none|null|unknown|missing|blank|pending|unsigned"
    r"|not (?:yet )?(?:supplied|provided|given|known|stated|specified|available|applicable|signed|agreed|set)"
    r"|to be (?:confirmed|determined|decided|agreed|advised|announced|supplied))(?:\.?(?: ?[(,;:]| -).*)?"
)
_NO_END = re.compile(
    r"(?:in )?perpetuity|perpetual(?:ly)?|open(?:[- ]end(?:ed)?)?|onwards?|for ?ever|indefinite(?:ly)?"
    r"|(?:with )?no (?:end|expiry)(?: date)?|without end|unlimited|evergreen"
)
_EXCLUSIVITY = {
    **dict.fromkeys(("exclusive", "exclusively", "excl", "ex", "e", "soleandexclusive", "yes", "y", "true", "1"), True),
    **dict.fromkeys(("nonexclusive", "nonexclusively", "notexclusive", "nonexcl", "nonex", "ne"), False),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
_JOINER = re.compile(
    r"\b(?:(?:up )?to|through|thru|until|till?)(?: and including)?\b|\band\b|-+>?|\.\.+|→|/|~|,| (?=[a-z])"
)
_OPENING = re.compile(r"^(?:from(?: and including)?|between|starting|commencing)(?: on)? ")
_INCLUSIVE = re.compile(r",? ?\(?(?:both )?(?:dates |days )?(?:inclusive|included|incl\b\.?)\)?")
_SYMBOLS = {"us$": "USD", "ca$": "CAD", "c$": "CAD", "au$": "AUD", "a$": "AUD", "nz$": "NZD", "r$": "BRL"}
_SYMBOLS |= {"hk$": "HKD", "s$": "SGD", "$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "₩": "KRW"}
_SYMBOLS |= {"euro": "EUR", "euros": "EUR"}
_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
_MONEY = r"[a-z]{0,2}[$€£¥₹₩]|euros?|[a-z]{3}"
_FEE = re.compile(
    rf"(?P<before>{_MONEY})? ?[$€£¥]?(?P<number>\d(?:[\d,.'\u2019 ]{{0,24}}\d)?)(?:[.,]-)? ?"
    rf"(?P<scale>{'|'.join(_SCALES)})? ?(?P<after>{_MONEY})?"
)
_GROUPED = re.compile(r"\d+|[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}")


@lru_cache(maxsize=65536)
def is_missing(text: str) -> bool:
    """A blank, or a marker such as TBD. "NA" is not one, since it is Namibia."""
    bare = plain(text[:_LONGEST]).strip(" -_?.*[]()<>")
    return not bare or bool(_MISSING.fullmatch(bare))


def parse_text(text: str) -> str:
    """A name or a list of labels on one line; "" if it is missing."""
    return "" if is_missing(text) else " ".join(text.split())


@lru_cache(maxsize=1024)
def parse_exclusivity(text: str) -> bool | None:
    if _is_absent(text):
        return None
    word = re.sub(r"[\W_]+|\b(?:licen[cs]e|rights?)\b", "", plain(text))
    if word not in _EXCLUSIVITY:
        raise InputError(f'"{shorten(text)}" is neither exclusive nor non-exclusive.')
    return _EXCLUSIVITY[word]


def parse_day(text: str, order: DateOrder | None = None) -> date | None:
    return None if _is_absent(text) else parse_date(text, order)


@lru_cache(maxsize=65536)
def parse_end(text: str, order: DateOrder | None = None) -> date | None:
    """OPEN_END for "in perpetuity" and the like."""
    return OPEN_END if _never_ends(text) else parse_day(text, order)


def check_window(start: date | None, end: date | None) -> None:
    if start and end and end < start:
        raise InputError(f"The window ends ({say_date(end)}) before it starts ({say_date(start)}).")


def parse_window(text: str, order: DateOrder | None = None) -> tuple[date | None, date | None]:
    """Either end may be missing."""
    halves = _halves(_OPENING.sub("", _INCLUSIVE.sub("", plain(text)))) if len(text) <= _LONGEST else None
    if halves is None:
        if _is_absent(text):
            return None, None
        raise InputError(f'"{shorten(text)}" is not a window. Write two dates, like 2026-10-08 to 2027-10-03.')
    start, end = (_as_typed(half, text) for half in halves)
    window = parse_day(start, order), parse_end(end, order)
    check_window(*window)
    return window


@lru_cache(maxsize=65536)
def parse_fee(text: str) -> tuple[Decimal | None, str]:
    """The amount, and the currency's code if the text gives one."""
    if _is_absent(text):
        return None, ""
    match = _FEE.fullmatch(plain(text)) if len(text) <= _LONGEST else None
    if not match or (amount := _amount(match["number"], scaled=bool(match["scale"]))) is None:
        raise InputError(f'"{shorten(text)}" is not an amount. Write it like USD 330,000.')
    signs = [sign for sign in (match["before"], match["after"]) if sign]
    sign = next((sign for sign in signs if sign.isalpha()), signs[0] if signs else "")
    return amount * _SCALES.get(match["scale"], 1), _SYMBOLS.get(sign, sign.upper())


def _is_absent(text: str) -> bool:
    return is_missing(text) or text.strip().upper() == "NA"


def _never_ends(text: str) -> bool:
    return bool(_NO_END.fullmatch(plain(text).strip(".()")))


def _halves(window: str) -> tuple[str, str] | None:
    """Dashes and slashes also stand inside dates, so each joiner is tried until both sides make sense."""
    if looks_like_date(window):
        return window, ""
    if _never_ends(window):
        return "", window
    for joiner in _JOINER.finditer(window):
        start, end = window[: joiner.start()].strip(" ,"), window[joiner.end() :].strip()
        if looks_like_date(end) and not start[-4:].isdigit() and re.search("[a-z]{3}", start):
            # "18 Oct to 2 Dec 2027" gives its year once.
            dated = [f"{start} {year}" for year in re.findall(r"\d{4}", end)[:1]]
            start = dated[0] if dated and not looks_like_date(start) and looks_like_date(dated[0]) else start
        if (looks_like_date(start) or _is_absent(start)) and (
            looks_like_date(end) or _never_ends(end) or _is_absent(end)
        ):
            return start, end
    return None


def _as_typed(half: str, text: str) -> str:
    """So that a message quotes the user's own capitals."""
    at = text.lower().find(half)
    return text[at : at + len(half)] if at >= 0 and text[at : at + len(half)].lower() == half else half


def _amount(number: str, scaled: bool) -> Decimal | None:
    """Money has no third decimal, so a last group of three digits is thousands, whichever mark is before it."""
    whole, fraction = number, ""
    if match := re.fullmatch(r"(.+)([.,])(\d+)", number):
        groups = len(match[3]) == 3 and not scaled and set(re.findall(r"\D", match[1])) <= {match[2]}
        if not (groups and _GROUPED.fullmatch(number)):
            whole, fraction = match[1], "." + match[3]
            if match[2] in whole:
                return None
    return Decimal(re.sub(r"\D", "", whole) + fraction) if _GROUPED.fullmatch(whole) else None
