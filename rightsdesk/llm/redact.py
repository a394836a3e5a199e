"""The second lock: whatever text is about to leave, people's details and money are taken out of it.

It goes by what the words are, not by the section that they came from, so it holds when sections are renamed.
"""

import re
from collections.abc import Iterable, Iterator

from rightsdesk.llm.shapes import EMAIL, MONEY, NAME, PHONE
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.request import Request

WITHHELD = "[withheld]"

_BY_SHAPE = re.compile(f"{EMAIL}|{PHONE}|{MONEY}")
_REACHABLE = re.compile(f"{EMAIL}|{PHONE}")
_NAME_LINE = re.compile(
    r"^[> \t]*(?:(?:full )?name|from|to|cc|[^:\n]{0,30}?\b(?:manager|contact|officer|attention|attn|\w+ed by)\b"
    r"[^:\n]{0,20})[ \t]*:[ \t]*(\S.*)",
    re.IGNORECASE | re.MULTILINE,
)
_DETAIL_LINE = re.compile(
    r"^[> \t]*[^:\n]{0,20}?\b(?:e-?mail|(?:tele)?phone|tel|mobile|cell|fax|address|extension|fees?|price)"
    r"[ \t]*:[ \t]*(\S.*)",
    re.IGNORECASE | re.MULTILINE,
)
_NOT_A_PERSON = re.compile(r"title|clearance|review|escalation|this request|grant", re.IGNORECASE)
# Part of a name or a job title, but needed to make sense of a contract.
_ORDINARY = {"grant", "rights", "manager", "desk", "business", "affairs", "legal", "april", "may", "june", "august"}
_ORDINARY |= {"the", "licensor", "licensee", "notes", "none", "unknown", "not supplied", "-- not supplied"}
_SMALLEST_FEE = 2200  # a smaller bare figure could as well be a year, or a count of days


def redact(text: str, private: Iterable[str] = ()) -> str:
    """`private` holds regular expressions, from `private_in`."""
    text = _BY_SHAPE.sub(WITHHELD, text)
    patterns = sorted(set(private), key=lambda pattern: (-len(pattern), pattern))
    return re.sub(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", WITHHELD, text) if patterns else text


def private_in(request: Request) -> list[str]:
    """Patterns for the request's contact details, its manager's name and its fees, wherever they are repeated."""
    grants = (request.a, request.b)
    details = "\n".join(f"{label}: {value}" for label, value in request.details)
    strays = [span.quote for span, _ in request.strays]
    clauses = [clause.text for grant in grants for clause in grant.clauses]
    page = "\n\n".join((request.source, details, request.contact, *strays, request.notes, *clauses))
    cards = [request.contact, *filter(_is_card, re.split(r"\n[\s>]*\n|\n[-=]{3,}\s*\n", page))]
    card_lines = [[line.strip("> \t") for line in card.strip().splitlines()] for card in cards]

    names = _NAME_LINE.findall(page) + [lines[0] for lines in card_lines if lines and ":" not in lines[0]]
    names += [v for label, v in request.details if not _NOT_A_PERSON.match(label) and " " in v and NAME.fullmatch(v)]
    values = [*names, *_DETAIL_LINE.findall(page)]
    values += [line.split(":", 1)[-1] for lines in card_lines for line in lines]
    values += [line for stray in strays for line in stray.splitlines() if len(line.split()) > 1]

    listed = {text.casefold() for grant in grants for text in (grant.licensee, *grant.fields)}
    needed = _ORDINARY | listed | set(re.findall(r"\w+", " ".join(listed)))
    found = [_phrase(value) for value in values if len(value.strip()) > 3 and value.strip().casefold() not in needed]
    found += [pattern for name in names for pattern in _name_patterns(name, needed)]
    return found + [pattern for grant in grants for pattern in _bare_fee(grant)]


def _is_card(paragraph: str) -> bool:
    """A few short lines with a way to reach someone."""
    lines = paragraph.strip().splitlines()
    return 1 < len(lines) <= 8 and all(len(line) <= 70 for line in lines) and bool(_REACHABLE.search(paragraph))


def _phrase(value: str) -> str:
    """As it will look once `_BY_SHAPE` has been over the text."""
    words = _BY_SHAPE.sub(WITHHELD, value).split()
    return "(?i:" + r"\s+".join(map(re.escape, words)) + ")"


def _name_patterns(value: str, needed: set[str]) -> Iterator[str]:
    """The name without what follows it, and each of its words: notes call people by one."""
    if not (match := NAME.match(value.strip(' "'))):
        return
    words = [word for word in re.findall(r"[^\W\d_]{2,}", match[0]) if word[0].isupper()]
    if len(words) > 1 and match[0].casefold() not in needed:
        yield _phrase(match[0].rstrip("."))
    for word in words:
        if len(word) > 2 and word.casefold() not in needed:
            yield from (word, word.upper(), word.capitalize())


def _bare_fee(grant: Grant) -> Iterator[str]:
    if grant.fee is not None and grant.fee >= _SMALLEST_FEE:
        yield r"[,.' \xa0]?".join(f"{int(grant.fee):,}".split(",")) + r"(?:[.,]\d\d)?"
