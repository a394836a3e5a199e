"""The `Label : value` lines of a request, and a deal summary made from them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TypeVar

from rightsdesk.formats import values
from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.request_headers import read_header, tidy_ref
from rightsdesk.formats.request_lines import Line, name_key, visible
from rightsdesk.formats.text import shorten
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Grant

T = TypeVar("T")


def _labels(**spellings: str) -> dict[str, str]:
    return {label: name for name, labels in spellings.items() for label in labels.split(", ")}


TITLE_LABELS = _labels(
    reference="clearance request, request, request id, request reference",
    title="title, title name",
    review_date="review date, date of review, as of",
    horizon="escalation horizon, horizon",
)
GRANT_LABELS = _labels(
    reference="grant reference, grant ref, grant id, reference",
    licensee="licensee, licencee, licensee name, counterparty, buyer",
    content="content, seasons, episodes",
    territory="territory, territories, territory ies, licensed territory, country, countries",
    platform="platform, platforms, platform s, media, medium, rights, rights granted",
    languages="languages, language, language s, licensed languages",
    window="licence window, licensing window, window, licence period, licence term, term, period",
    start="start, start date, licence start, window start",
    end="end, end date, licence end, window end, expiry, expiry date",
    exclusivity="exclusivity, exclusive",
    exclusivity_clause="exclusivity clause, exclusive clause",
    signed="signed, signed on, date signed, signing date, signature date",
    fee="licence fee, fee",
    currency="currency",
    aside="title, title reference, licensor, deal id, deal reference, contract, contract reference, contact, email, "
    "sales contact, sales agent, account manager, payment terms, governing law, note, notes, comment, comments",
)
DATED = ("review_date", "window", "start", "end", "signed")

_LONGEST_LIST = 20_000
_FIELD = re.compile(r"[-*\u2022|\s]*+([^:\uff1a]{1,60})[:\uff1a](?:\*\*)?(.*)", re.DOTALL)
_COLUMNS = re.compile(r"[-*\u2022|\s]*+(\S.{0,40}?)(?:\s*[=|]|\t|\s\s| - |$)(.*)", re.DOTALL)
_UNFINISHED = re.compile(r"(?:[,;/&(-]|\b(?:and|or|to|through|until|excluding|except))$", re.IGNORECASE)
_HORIZON = re.compile(r"(?:within )?(\d{1,5})[ -]?(?:calendar )?(days?|d|weeks?|months?|$)\b.*", re.IGNORECASE)


@dataclass
class Field:
    name: str
    """Ours for the label; "" for one that we don't know."""
    label: str
    parts: list[str]
    first: Line
    last: Line

    @property
    def value(self) -> str:
        return " ".join(" ".join(self.parts).split())


def read_fields(lines: Sequence[Line], labels: Mapping[str, str]) -> list[Field]:
    """A line that is neither a field nor the rest of one is a field with no label."""
    fields: list[Field] = []
    for line in lines:
        text = visible(line.text)
        label, value = _label_and_value(text, labels)
        name, above = labels.get(name_key(label), ""), fields[-1] if fields else None
        if above and not label and not line.opens_paragraph and _runs_on(above, line):
            bulleted = text[:2] in ("- ", "* ", "\u2022 ")
            above.parts.append((", " if above.parts[-1] else "") + text[2:] if bulleted else text)
            above.last = line
        else:
            fields.append(Field(name, label, [value], line, line))
    return fields


def _label_and_value(text: str, labels: Mapping[str, str]) -> tuple[str, str]:
    by_colon, by_column = _FIELD.fullmatch(text), _COLUMNS.fullmatch(text)
    match = next((m for m in (by_colon, by_column) if m and name_key(m[1]) in labels), by_colon)
    return (match[1].strip().strip("*"), match[2].strip().strip("|").strip()) if match else ("", text)


def _runs_on(field: Field, line: Line) -> bool:
    so_far = field.parts[-1]
    return not (field.label and so_far) or line.indent > field.first.indent or bool(_UNFINISHED.search(so_far[-12:]))


class Fields:
    """One section's fields. An error names the line and the label."""

    def __init__(self, fields: Sequence[Field], owner: str = "") -> None:
        self.fields, self.owner = fields, owner

    def get(self, name: str, parse: Callable[[str], T]) -> T:
        """A field may be given twice, but not with two values."""
        found = [(field, self._parsed(field, parse)) for field in self.fields if field.name == name]
        for field, value in found[1:]:
            if str(value).casefold() != str(found[0][1]).casefold():
                raise self.contradiction(found[0][0], field)
        return found[0][1] if found else parse("")

    def named(self, *names: str) -> Iterator[Field]:
        return (field for field in self.fields if field.name in names)

    def contradiction(self, first: Field, second: Field) -> InputError:
        return InputError(
            f'{self.place(second)}: given twice, as "{shorten(second.value)}" here '
            f'and as "{shorten(first.value)}" on line {first.first.number}.'
        )

    def place(self, field: Field) -> str:
        return f"Line {field.first.number}, {self.owner}{field.label}"

    def _parsed(self, field: Field, parse: Callable[[str], T]) -> T:
        try:
            return parse(field.value)
        except InputError as error:
            raise type(error)(f"{self.place(field)}: {error}") from None


def read_grant(fields: Fields, title: str, order: DateOrder | None) -> Grant:
    start, end = _window(fields, order)
    fee, currency = fields.get("fee", _fee)
    return Grant(
        reference=fields.get("reference", values.parse_text),
        title=title,
        licensee=fields.get("licensee", values.parse_text),
        content=fields.get("content", _label_list),
        territory=fields.get("territory", _label_list),
        platform=fields.get("platform", _label_list),
        languages=fields.get("languages", _label_list),
        start=start,
        end=end,
        exclusive=fields.get("exclusivity", values.parse_exclusivity),
        exclusivity_clause=fields.get("exclusivity_clause", _ref),
        signed=fields.get("signed", lambda text: values.parse_day(text, order)),
        fee=fee,
        currency=fields.get("currency", values.parse_text).upper() or currency,
    )


def parse_horizon(text: str) -> int | None:
    if values.is_missing(text):
        return None
    if not (match := _HORIZON.fullmatch(text)):
        raise InputError(f'"{shorten(text)}" is not a number of days. Write it like 60 days.')
    return int(match[1]) * {"w": 7, "m": 30}.get(match[2][:1].lower(), 1)


def _window(fields: Fields, order: DateOrder | None) -> tuple[date | None, date | None]:
    """From one field, or from a start and an end, or from all three if they agree."""
    window = fields.get("window", lambda text: values.parse_window(text, order))
    start = fields.get("start", lambda text: values.parse_day(text, order))
    end = fields.get("end", lambda text: values.parse_end(text, order))
    for name, alone, joined in (("start", start, window[0]), ("end", end, window[1])):
        if alone and joined and alone != joined:
            raise fields.contradiction(next(fields.named("window")), next(fields.named(name)))
    start, end = start or window[0], end or window[1]
    try:
        values.check_window(start, end)
    except InputError as error:
        raise InputError(f"{fields.place(next(fields.named('start', 'end')))}: {error}") from None
    return start, end


def _label_list(text: str) -> str:
    if len(text) > _LONGEST_LIST:
        raise InputError(f"This is too long for a list of names: the limit is {_LONGEST_LIST:,} characters.")
    return values.parse_text(text)


def _fee(text: str) -> tuple[Decimal | None, str]:
    """A fee decides nothing, so "50% of receipts" doesn't stop the check."""
    try:
        return values.parse_fee(text)
    except InputError:
        return None, ""


def _ref(text: str) -> str:
    header = read_header(text)
    if header and header.ref and header.text_at == len(text):
        return header.ref
    return tidy_ref(values.parse_text(text))
