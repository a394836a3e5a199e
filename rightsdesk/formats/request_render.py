"""A `Request` as a page that parses back to the same grants."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from datetime import date

from rightsdesk.formats.request_fields import TITLE_LABELS
from rightsdesk.formats.request_headers import read_header, with_keyed_side
from rightsdesk.formats.request_lines import name_key
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request

_RULE = "-" * 64
_MISSING = "-- NOT SUPPLIED"
_EXCLUSIVITY = {True: "EXCLUSIVE", False: "NON_EXCLUSIVE", None: ""}


def render_request(request: Request) -> str:
    """Free text is indented, so that none of its lines can pass for a heading."""
    grants = (("A", request.a), ("B", request.b))
    sections = {
        "Synthetic Record": _indented(request.banner),
        "Title And Request": _fields(_head(request)),
        **{f"Grant {side} Deal Summary": _fields(_summary(grant)) for side, grant in grants},
        "Clearance Policy (Default)": "The desk's configured policy applies." if request.prints_policy else "",
        "Clause Extracts": "\n\n".join(_clause(side, clause) for side, grant in grants for clause in grant.clauses),
        "Text Tied To Neither Grant": "\n\n".join(_indented(span.quote) for span, _ in request.strays),
        "Rights Manager Contact": _indented(request.contact),
        "Rights Notes": _indented(request.notes),
    }
    return "\n".join(f"{heading}\n{_RULE}\n{body}\n" for heading, body in sections.items() if body)


def _head(request: Request) -> Iterator[tuple[str, str]]:
    horizon = "" if request.horizon_days is None else f"{request.horizon_days} days from the review date"
    known = (
        ("Clearance request", request.reference),
        ("Title", request.title or request.a.title),
        ("Review date", _day(request.review_date)),
        ("Escalation horizon", horizon),
    )
    yield from ((label, value) for label, value in known if value)
    yield from ((label or "Note", value) for label, value in request.details if name_key(label) not in TITLE_LABELS)


def _summary(grant: Grant) -> Iterator[tuple[str, str]]:
    end = "open" if grant.end == OPEN_END else _day(grant.end)
    fields = {
        "Grant reference": grant.reference,
        "Licensee": grant.licensee,
        **({"Content": grant.content} if grant.content else {}),
        "Territory": grant.territory,
        "Platform": grant.platform,
        "Languages": grant.languages,
        "Licence window": f"{_day(grant.start) or 'TBD'} to {end or 'TBD'}" if grant.start or end else "",
        "Exclusivity": _EXCLUSIVITY[grant.exclusive],
        "Exclusivity clause": grant.exclusivity_clause,
        "Signed": _day(grant.signed),
        "Licence fee": "" if grant.fee is None else f"{grant.currency} {grant.fee:,f}".strip(),
    }
    # A line break in a ledger's cell separates labels.
    return ((label, ", ".join(value.splitlines()) or _MISSING) for label, value in fields.items())


def _clause(side: str, clause: Clause) -> str:
    opening = f"Grant {side}, clause {clause.ref}" if clause.ref else f"Grant {side}, unnumbered clause"
    heading = " ".join(clause.heading.split())
    for header in (opening, f'Grant {side}, clause "{clause.ref}"'):
        read = read_header(header)
        if read and read.ref == clause.ref and read.text_at == len(header):
            break
    for ending in (f" ({heading})" if heading else "", f" [{heading}]", ""):
        read = read_header(header + ending)
        if read and read.ref == clause.ref and read.text_at == len(header + ending):
            break
    return f"{header}{ending}\n{_indented(_without_headers(with_keyed_side(clause.text, side)))}"


def _without_headers(text: str) -> str:
    """A line of a clause that would pass for another clause's header is joined to the line before."""

    def joined(line: re.Match[str]) -> str:
        header = read_header(line[1])
        return f" {line[1]}" if header and header.is_full else line[0]

    return re.sub(r"[\r\n]\s*+([^\r\n]*)", joined, text)


def _fields(fields: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{label:<18} : {' '.join(value.split())}" for label, value in fields)


def _indented(text: str) -> str:
    first, *rest = text.strip().splitlines() or [""]
    return textwrap.indent("\n".join([first, *textwrap.dedent("\n".join(rest)).splitlines()]), "  ")


def _day(day: date | None) -> str:
    return day.isoformat() if day else ""
