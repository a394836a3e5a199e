"""The values that only a ledger has. An error quotes the value and gives the cause; the caller adds the place."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.text import shorten
from rightsdesk.formats.values import is_missing, parse_fee, parse_text
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.labels import has_exclusion, label_key

Direction = Literal["out", "in"]
Status = Literal["signed", "offer", "void"]

_DIRECTIONS: dict[Direction, str] = {
    "out": "out, rights out, outbound, outgoing, sale, sales, sold, sell, licence out, license out, licensed out",
    "in": "in, rights in, inbound, incoming, acquisition, acquired, purchase, bought, licence in, license in, "
    "licensed in",
}
# "Terminated" is left out on purpose: such a deal held its rights until a date that the status doesn't give.
_STATUSES: dict[Status, str] = {
    "signed": "signed, executed, fully executed, active, live, current, in force, contracted, confirmed, expired",
    "offer": "offer, offered, on offer, pending, proposed, proposal, draft, negotiating, in negotiation, reserved",
    "void": "void, voided, cancelled, canceled, withdrawn, declined, deleted",
}
_DIRECTION = {word: name for name, words in _DIRECTIONS.items() for word in words.split(", ")}
_STATUS = {word: name for name, words in _STATUSES.items() for word in words.split(", ")}
_TAIL = re.compile(
    r"(\d{1,5}|\d{1,2},\d{3})(?:[.,]0{1,2})? ?(?:(d)(?:ays?)?|(w)(?:eeks?)?|(m)(?:onths?)?|(y)(?:ears?)?)?"
)
_JOINER = re.compile(r"[,;/&+|]| and ")
_NO_TAIL = {"", "none", "no", "nil", "n a", "na", "not applicable"}
_EXPONENT = re.compile(r"\d{1,3}(?:[.,]\d{1,15})?[eE]\+?[01]?\d")
SERIAL = re.compile(r"\s*([1-9]\d{4}|2958465)(?:\.\d+)?\s*")
EXCEL_DAY_ZERO = date(1899, 12, 30)


def parse_name(text: str) -> str:
    """Unlike other fields, a title may well be "Unknown" or "Missing"."""
    return " ".join(text.split())


def parse_labels(text: str) -> str:
    """A cell may list its labels one to a line."""
    if "\n" in text or "\r" in text:
        text = ", ".join(filter(None, (line.strip(" \t,;") for line in text.splitlines())))
    # A long list needn't be tried against every way of saying "missing", unless its first label is one.
    return parse_text(text) if is_missing(text.partition(",")[0]) else parse_name(text)


def less(whole: str, part: str) -> str:
    """One field from a column and its exclusions. Brackets show where a list ends, unless that is plain already."""
    if not (whole and part):
        return whole
    is_plain = whole in ("Worldwide", "All languages") or not (_JOINER.search(part) or has_exclusion(whole))
    return f"{whole} excluding {part if is_plain else f'({part})'}"


def parse_direction(text: str) -> Direction:
    if (found := _DIRECTION.get(label_key(text.strip() or "out"))) is None:
        raise InputError(f'"{shorten(text)}" is neither "out" (a sale) nor "in" (rights acquired).')
    return found


def is_acquisition(row: Mapping[str, str]) -> bool:
    return _DIRECTION.get(label_key(row.get("direction", ""))) == "in"


def parse_status(text: str) -> Status:
    if (found := _STATUS.get(label_key(text.strip() or "signed"))) is None:
        raise InputError(f'"{shorten(text)}" is not "signed", "offer" or "void".')
    return found


def parse_yes(text: str) -> bool:
    if (word := text.strip().casefold()) not in ("", "yes", "y", "true", "1", "x", "no", "n", "false", "0"):
        raise InputError(f'"{shorten(text)}" is neither yes nor no.')
    return word in ("yes", "y", "true", "1", "x")


def parse_amount(text: str) -> tuple[Decimal | None, str]:
    """A fee, which a spreadsheet may have saved as 1.25E+06."""
    if _EXPONENT.fullmatch(text := unicodedata.normalize("NFKC", text).strip()):
        return Decimal(f"{Decimal(text.replace(',', '.')):f}"), ""
    return parse_fee(text)


def parse_currency(text: str) -> str:
    with suppress(InputError):
        return parse_fee(f"{text} 1")[1] if parse_text(text) else ""
    return parse_text(text)


def parse_tail(text: str) -> str:
    """A holdback's length as a keyed line spells it ("60d"), or "" for none. One that is still to be agreed is "?"."""
    if " ".join(re.findall(r"\w+", text.casefold())) in _NO_TAIL and "?" not in text:
        return ""
    if is_missing(text):
        return "?"
    if not (match := _TAIL.fullmatch(parse_name(text).casefold())):
        raise InputError(f'"{shorten(text)}" is not a whole number of days.')
    length = int(match[1].replace(",", ""))
    return f"{length}{next(filter(None, match.groups()[1:]), 'd')}" if length else ""


def day_parser(
    parse: Callable[[str, DateOrder | None], date | None], order: DateOrder | None, day_zero: date | None
) -> Callable[[str], date | None]:
    """Adds a short cut for ISO dates, and the day counts that a spreadsheet shows when a date loses its format."""

    def parse_cell(text: str) -> date | None:
        if len(text) == 10 and text[4] == text[7] == "-":
            try:
                return date.fromisoformat(text)
            except ValueError:
                pass
        if serial := SERIAL.fullmatch(text):
            zero = day_zero or EXCEL_DAY_ZERO
            return zero + timedelta(min(int(serial[1]), (date.max - zero).days))
        return parse(text, order)

    return parse_cell
