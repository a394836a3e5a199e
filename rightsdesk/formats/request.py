"""A clearance request page to a `Request`, and back."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from rightsdesk.formats import values
from rightsdesk.formats.dates import DateOrder, orders_shown, settle_order
from rightsdesk.formats.request_clauses import Stray, read_clauses, split_clauses, stray
from rightsdesk.formats.request_fields import (
    DATED,
    GRANT_LABELS,
    TITLE_LABELS,
    Field,
    Fields,
    parse_horizon,
    read_fields,
    read_grant,
)
from rightsdesk.formats.request_headers import side_of
from rightsdesk.formats.request_lines import Kind, Line, Section, blank_quote_marks, split_sections
from rightsdesk.formats.request_render import render_request
from rightsdesk.formats.text import REQUEST_LIMIT, decode, refuse_binary, refuse_over, shorten
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request

__all__ = ["parse_request", "render_request", "split_clauses"]

_MAIL_HEADERS = ("from", "to", "cc", "subject", "sent", "date")
_SPEAKS_OF_RIGHTS = re.compile(
    r"\b(?:h[oe]ld.?backs?|carve|exclusiv|licensor|shall|clause|exclud|except|option|renew|amend|waive|will not)", re.I
)


def parse_request(text: str | bytes, date_order: DateOrder | None = None) -> Request:
    source = _source(text)
    page = blank_quote_marks(source)
    sections = split_sections(page)
    if absent := [side for side in "AB" if all(section.kind != side for section in sections)]:
        names = " and no ".join(f'"Grant {side} Deal Summary"' for side in absent)
        raise InputError(f"The request has no {names} heading. It needs a deal summary for each of the two grants.")

    opening = read_fields(_lines(sections, "preamble"), TITLE_LABELS)
    details = [field for field in opening if field.name] + read_fields(_lines(sections, "title"), TITLE_LABELS)
    head = Fields(details)
    a, b = (Fields(read_fields(_lines(sections, side), GRANT_LABELS), f"Grant {side}'s ") for side in ("A", "B"))
    extracts = [read_clauses(page, section.lines) for section in sections if section.kind == "clauses"]
    clauses = sorted((found for part, _ in extracts for found in part), key=lambda found: found[1].offset)

    dated = [field.value for fields in (head, a, b) for field in fields.named(*DATED)]
    order = settle_order(dated, date_order) or _order_elsewhere(details, clauses)
    title = head.get("title", lambda name: name)
    grants = {
        side: read_grant(fields, title, order)._replace(clauses=tuple(c for owner, c in clauses if owner == side))
        for side, fields in (("A", a), ("B", b))
    }
    covering = [field for field in opening if not field.name]
    strays = [
        *(found for _, part in extracts for found in part),
        *_unread(
            page, sections, covering + [f for f in details if not f.label and f.first.opens_paragraph], {"A": a, "B": b}
        ),
        *_misnumbered(page, grants),
    ]
    asides = [*_asides(a, grants["A"]), *_asides(b, grants["B"])]
    notes = [*(page[field.first.start : field.last.end] for field in covering), _text(page, sections, "notes")]
    return Request(
        grants["A"],
        grants["B"],
        title=title,
        reference=head.get("reference", values.parse_text),
        review_date=head.get("review_date", lambda day: values.parse_day(day, order)),
        horizon_days=head.get("horizon", parse_horizon),
        details=(*((field.label, field.value) for field in details), *asides),
        notes="\n".join(notes).strip(),
        contact=_text(page, sections, "contact"),
        banner=_text(page, sections, "banner"),
        prints_policy=any(section.kind == "policy" for section in sections),
        strays=tuple(sorted(strays, key=lambda found: found[0].clause.offset)),
        source=source,
    )


def _source(text: str | bytes) -> str:
    if isinstance(text, bytes):
        text = decode(text, REQUEST_LIMIT)
    else:
        refuse_over(len(text[: REQUEST_LIMIT + 1].encode(errors="replace")), REQUEST_LIMIT)
        refuse_binary(text)
    if not text.replace("\ufeff", "").strip():
        raise InputError("The request is empty.")
    return text


def _lines(sections: Sequence[Section], kind: Kind) -> list[Line]:
    return [line for section in sections if section.kind == kind for line in section.lines]


def _text(page: str, sections: Sequence[Section], kind: Kind) -> str:
    parts = [" " * s.lines[0].indent + s.text(page) for s in sections if s.kind == kind and s.lines]
    return textwrap.dedent("\n".join("\n\n".join(parts).splitlines())).strip()


def _order_elsewhere(details: Sequence[Field], clauses: Sequence[tuple[str, Clause]]) -> DateOrder | None:
    """Any other date on the page may settle the order, except one in the notes: they change no answer."""
    shown = orders_shown("\n".join([*(field.value for field in details), *(clause.text for _, clause in clauses)]))
    return next(iter(shown)) if len(shown) == 1 else None


def _asides(fields: Fields, grant: Grant) -> Iterator[tuple[str, str]]:
    """Lines of a deal summary that decide nothing, and a fee that is no plain amount, are kept to be shown."""
    for field in fields.named("aside", "fee" if grant.fee is None else "aside"):
        if not values.is_missing(field.value):
            yield f"{fields.owner}{field.label}", field.value


def _unread(
    page: str, sections: Sequence[Section], covering: Sequence[Field], summaries: dict[str, Fields]
) -> Iterator[Stray]:
    for section in sections:
        if section.kind == "unknown" and section.heading and section.lines:
            reason = f'The desk does not know the heading "{shorten(section.heading.text)}", so this was not read.'
            yield stray(page, section.lines[0].start, section.lines[-1].end, reason)
    for field in covering:
        if field.label.lower() not in _MAIL_HEADERS and _SPEAKS_OF_RIGHTS.search(field.value + field.label):
            reason = "This text speaks of rights, but is not among the clauses, so it was not read."
            yield stray(page, field.first.start, field.last.end, reason)
    for side, fields in summaries.items():
        for field in fields.named(""):
            if not values.is_missing(field.value):
                reason = f"This is in Grant {side}'s deal summary, but is no field that the desk knows."
                yield stray(page, field.first.start, field.last.end, reason)


def _misnumbered(page: str, grants: dict[str, Grant]) -> Iterator[Stray]:
    """Where the grants number their clauses A-1 and B-1, "Grant A, clause B-4" may be either's."""
    if all(side_of(grant.exclusivity_clause) == side for side, grant in grants.items()):
        for side, grant in grants.items():
            for clause in grant.clauses:
                if clause.ref[:2] == ("B-" if side == "A" else "A-"):
                    reason = f"This clause was read as Grant {side}'s, but it is numbered like the other grant's."
                    yield stray(page, clause.offset, clause.offset + len(clause.text), reason, clause.ref)
