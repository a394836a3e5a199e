"""A request page made from a form's boxes."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rightsdesk.formats.request import parse_request, render_request, split_clauses
from rightsdesk.formats.text import REQUEST_LIMIT, refuse_over
from rightsdesk.rights.errors import InputError


def typed_request(head: Mapping[str, str], a: Mapping[str, str], b: Mapping[str, str]) -> str:
    """Keys are a page's labels, and "Clauses" holds a contract's words. Values read as they do on a page."""
    refuse_over(len(a.get("Clauses", "")) + len(b.get("Clauses", "")), REQUEST_LIMIT)
    lines = []
    for heading, boxes in (("Title And Request", head), ("Grant A Deal Summary", a), ("Grant B Deal Summary", b)):
        lines += [heading, *(f"{k}: {' '.join(value.split())}" for k, value in boxes.items() if k != "Clauses")]
    try:
        request = parse_request("\n".join(lines))
    except InputError as error:
        # A form has no line numbers, and no flags.
        raise InputError(re.sub(r"^Line \d+, |, or choose the date order \(.*\)", "", str(error))) from None
    first = request.a._replace(clauses=split_clauses(a.get("Clauses", ""), "A"))
    second = request.b._replace(clauses=split_clauses(b.get("Clauses", ""), "B"))
    return render_request(replace(request, a=first, b=second))
