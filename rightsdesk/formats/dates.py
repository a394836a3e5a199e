"""Dates as people type them. Nothing is guessed: a date has a day, a month and a year, in a known order."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Literal

from rightsdesk.formats.text import shorten
from rightsdesk.rights.errors import InputError

DateOrder = Literal["dmy", "mdy"]
DATE_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 9)} | {"sept": 9}
_LONGEST = 80
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"
_ZONE = r"(?: ?\(?(?:z|utc|gmt|[a-z]{1,3}t)?(?:[+-]\d\d?(?::?\d\d)?)?\)?)"
_CLOCK = r"(?:\d\d?[:.h]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?|midnight|noon)"
_TIME = rf"(?:(?:t|,? (?:at )?){_CLOCK}{_ZONE}|z|\+\d\d:\d\d|-\d\d:\d\d)?\.?"
_DAY, _NAME, _YEAR = r"(?P<d>\d\d?)(?:st|nd|rd|th)?", r"(?P<m>[a-z]{3,9})\.?", r"'?(?P<y>\d{4}|\d\d)"
_SHAPES = [
    re.compile(_WEEKDAY + shape + _TIME, re.ASCII)
    for shape in (
        r"(?P<y>\d{4})[-/. ](?P<m>\d\d?|[a-z]{3,9})[-/. ](?P<d>\d\d?)",
        r"(?P<first>\d\d?)(?:[-/ ]|\. ?)(?P<second>\d\d?)(?:[-/ ]|\. ?)(?P<y>\d{4}|\d\d)",
        rf"(?:the )?{_DAY}(?: day)?(?: of)?[-/.]? ?{_NAME}[-/,]? ?{_YEAR}",
        rf"{_NAME}[-/ ]?(?:the )?{_DAY}(?:[-/ ]|, ?){_YEAR}",
        r"(?P<y>(?:19|20|21|99)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
    )
]
_ALL_NUMBERS = re.compile(r"(?<![\d./])(?<!\d{4}-\d\d-)(?<!\d{4}-)(\d\d?)([-/.]|\. )(\d\d?)\2(?:\d{4}|\d\d)(?!\d)")


class AmbiguousDate(InputError):
    """An all-number date that nothing puts in order. A page can ask the user, and try again."""


@lru_cache(maxsize=65536)
def parse_date(text: str, order: DateOrder | None = None) -> date:
    """The message of an error quotes the value; the caller adds the place."""
    if not (parts := _parts(text)):
        raise InputError(f'"{shorten(text)}" is not a date. Write it like 2026-10-08 or 8 October 2026.')
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 2000 if year < 70 else 1900
    how = ""
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if not order and first != second and 0 < first <= 12 and 0 < second <= 12:
            raise AmbiguousDate(
                f'"{shorten(text)}" could be day first or month first, and no other date settles it. '
                "Write the month as a word, or choose the date order (--date-order dmy or mdy)."
            )
        month, day = (first, second) if order == "mdy" or (not order and second > 12) else (second, first)
        how = f" with the {'day' if order == 'dmy' else 'month'} first" if order else ""
    else:
        month, day = _MONTHS.get(parts["m"]) or int(parts["m"]), int(parts["d"])
    try:
        return date(year, month, day)
    except ValueError:
        raise InputError(f'"{shorten(text)}" is not a real date{how}.') from None


def looks_like_date(text: str) -> bool:
    """True of 31 February too."""
    return _parts(text) is not None


def orders_shown(text: str) -> dict[DateOrder, str]:
    """Each order that an all-number date in this text proves, with the first such date."""
    shown: dict[DateOrder, str] = {}
    for match in _ALL_NUMBERS.finditer(text.translate(_DASHES)):
        first, second = int(match[1]), int(match[3])
        if 0 < min(first, second) <= 12 < max(first, second) <= 31:
            shown.setdefault("dmy" if first > 12 else "mdy", match[0])
    return shown


def settle_order(texts: Iterable[str], chosen: DateOrder | None = None) -> DateOrder | None:
    """The one order for a file: the user's choice, or else what its dates prove. None if nothing does."""
    if chosen:
        return chosen
    shown = orders_shown("\n".join(dict.fromkeys(texts)))
    if len(shown) > 1:
        raise InputError(
            f'The dates are in two orders: "{shown["dmy"]}" has the day first, and "{shown["mdy"]}" the month.'
        )
    return next(iter(shown), None)


def plain(text: str) -> str:
    """Lower case, with one kind of space and one kind of dash."""
    return " ".join(text.translate(_DASHES).lower().split())


def _parts(text: str) -> dict[str, str] | None:
    if len(text := plain(text)) <= _LONGEST:
        for shape in _SHAPES:
            if match := shape.fullmatch(text):
                parts = match.groupdict()
                month = parts.get("m", "1")
                return parts if month.isdigit() or month in _MONTHS else None
    return None
