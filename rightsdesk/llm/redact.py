"""The second lock: whatever text is about to leave, people's details and money are taken out of it.

It goes by what the words are, not by the section that they came from, so it holds when sections are renamed.
"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from rightsdesk.rights.grant import Grant
from rightsdesk.rights.request import Request

WITHHELD = "[withheld]"

_PERSON = r"(?:manager|contact|owner|officer|attention|attn|prepared by|requested by|(?<![\w ]\w )name)"
_NAME_LINE = re.compile(rf"^[> \t]*[^:\n]{{0,30}}?\b{_PERSON}\b[^:\n]{{0,20}}:[ \t]*(\S.*)", re.I | re.M)
_DETAIL_LINE = re.compile(
    r"^[> \t]*[^:\n]{0,20}?\b(?:e-?mail|(?:tele)?phone|tel|mobile|cell|fax|address|extension|fees?|price)"
    r"[ \t]*:[ \t]*(\S.*)",
    re.I | re.M,
)
_CODES = "USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|BRL|MXN|SEK|NOK|DKK|PLN|ZAR|KRW|SGD|HKD|AED|TRY|CZK|HUF|ILS"
_FIGURE = r"\d{1,15}(?:[,.'’]\d{1,3}|\s\d{3}\b){0,6}(?:\s?(?i:k|mm?|bn|thousand|million|billion)\b)?"  # noqa: RUF001
_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion)"
)
_MONEY_WORD = (
    r"(?i:(?:(?:US|U\.S\.|United States|Canadian|Australian|Swiss)\s)?(?:dollar|euro|pound|franc|yen|peso)s?)\b"
)
_BY_SHAPE = re.compile(
    "|".join(
        (
            r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
            r"\+\d(?:[ ().-]{0,2}\d){7,14}",
            r"(?<![\w.-])(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}\b",
            r"(?<![\w.-])0\d{2,4} \d{3,4} ?\d{3,4}\b",
            rf"(?:\b(?:{_CODES})\s?\$?|(?:\b[A-Z]{{1,2}})?[$€£¥₹])\s?{_FIGURE}",
            rf"(?<![\w.-]){_FIGURE}\s?(?:(?:{_CODES})\b|[€£]|{_MONEY_WORD})",
            rf"\b(?i:{_NUMBER_WORD}(?:[\s,-]{{1,3}}(?:and\s)?{_NUMBER_WORD}){{0,15}})\s{_MONEY_WORD}",
        )
    )
)
_CAPITALISED = r"[^\W\d_a-z][^\W\d_]*(?:['’-][^\W\d_]+)*\.?"  # noqa: RUF001
_LEADING_NAME = re.compile(
    rf"{_CAPITALISED}(?: (?:(?:de|da|del|der|di|van|von|bin|al|la|le) ){{0,2}}{_CAPITALISED}){{0,4}}"
)
# Part of a name or a job title, but needed to make sense of a contract.
_ORDINARY = {"grant", "rights", "manager", "desk", "business", "affairs", "legal", "april", "may", "june", "august"}


def redact(text: str, private: Iterable[str] = ()) -> str:
    """`private` holds regular expressions, from `private_in`."""
    if patterns := sorted(set(private), key=lambda pattern: (-len(pattern), pattern)):
        known = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")
        text = _BY_SHAPE.sub(WITHHELD, text)
        return known.sub(WITHHELD, text)
    return _BY_SHAPE.sub(WITHHELD, text)


def private_in(request: Request) -> list[str]:
    """Patterns for the request's contact details, its manager's name and its fees, wherever they are repeated."""
    grants = (request.a, request.b)
    details = "\n".join(f"{label}: {value}" for label, value in request.details)
    strays = "\n".join(span.quote for span, _ in request.strays)
    clauses = "\n".join(clause.text for grant in grants for clause in grant.clauses)
    page = "\n".join((request.source, details, request.contact, strays, request.notes, clauses))
    listed = " ".join(text for grant in grants for text in (grant.licensee, *grant.fields)).casefold()
    names = [name.strip() for name in _NAME_LINE.findall(page)]
    lines = [line.strip("> \t") for line in f"{request.contact}\n{strays}".splitlines()]
    names += [line for line in request.contact.splitlines()[:1] if ":" not in line]
    values = [*names, *_DETAIL_LINE.findall(page), *(line for line in lines if " " in line and len(line) > 7)]
    values += [line.partition(":")[2] for line in request.contact.splitlines() if len(line.partition(":")[2]) > 7]
    found = [_phrase(value) for value in values if _is_telling(value, listed)]
    found += [pattern for name in names for pattern in _name_patterns(name, listed)]
    return found + [pattern for grant in grants for pattern in fee_of(grant)]


def fee_of(grant: Grant) -> Iterator[str]:
    """The fee as a bare figure. A smaller one could as well be a year or a count of days."""
    if grant.fee is not None and grant.fee >= Decimal(2200):
        groups = f"{int(grant.fee):,}".split(",")
        yield r"[,.' \xa0]?".join(groups) + r"(?:[.,]\d\d)?"


def _is_telling(value: str, listed: str) -> bool:
    words = " ".join(value.split()).casefold()
    return (
        len(words) > 3 and words not in listed and words not in ("none", "unknown", "not supplied", "-- not supplied")
    )


def _phrase(value: str) -> str:
    """As it will look once `_BY_SHAPE` has been over the text."""
    words = _BY_SHAPE.sub(WITHHELD, value).split()
    return "(?i:" + r"\s+".join(map(re.escape, words)) + ")"


def _name_patterns(value: str, listed: str) -> Iterator[str]:
    """The name without what follows it, and each of its words: notes call people by one."""
    if not (match := _LEADING_NAME.match(value.strip())) or not _is_telling(match[0], listed):
        return
    yield _phrase(match[0].rstrip("."))
    for word in re.findall(r"[^\W\d_]{3,}", match[0]):
        if word[0].isupper() and word.casefold() not in _ORDINARY and word.casefold() not in re.findall(r"\w+", listed):
            yield from (re.escape(form) for form in (word, word.upper(), word.capitalize()))
