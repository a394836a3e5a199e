"""A planted pair as a clearance request."""

import textwrap
from collections.abc import Iterable

from rightsdesk.evals.corpus.pairs import REVIEW_DATE
from rightsdesk.rights.grant import Clause, Grant

_MISSING = "-- NOT SUPPLIED"
_POLICY = """\
Grants conflict when one holds exclusively, or holds back, what the other holds on the same day.
Each contract's own definitions and carve-outs apply. A missing fact is never assumed."""


def write_page(reference: str, a: Grant, b: Grant, manager: str, note: str) -> str:
    request = {
        "Clearance request": reference,
        "Title reference": reference.rpartition("-")[0],
        "Title": a.title,
        "Review date": REVIEW_DATE.isoformat(),
        "Rights manager of record": manager,
        "Escalation horizon": "60 days from the review date",
    }
    contact = {"Name": manager, "Email": f"{manager.lower().replace(' ', '.')}@example.com"}
    sections = {
        "Synthetic Record": "Invented for testing. No real title, party or contract appears here.",
        "Title And Request": _fields(request),
        "Grant A Deal Summary": _summary(a),
        "Grant B Deal Summary": _summary(b),
        "Clearance Policy (Default)": _POLICY,
        "Clause Extracts": "\n\n".join([*_extracts(a.clauses), *_extracts(b.clauses)]),
        "Rights Manager Contact": _fields(contact),
        "Rights Notes": note,
    }
    return "\n".join(f"{heading}\n{'-' * 64}\n{body}\n" for heading, body in sections.items())


def _summary(grant: Grant) -> str:
    return _fields(
        {
            "Grant reference": grant.reference,
            "Licensee": grant.licensee,
            "Territory": grant.territory,
            "Platform": grant.platform,
            "Languages": grant.languages,
            "Licence window": f"{grant.start} to {grant.end}" if grant.start else "",
            "Exclusivity": {True: "EXCLUSIVE", False: "NON_EXCLUSIVE", None: ""}[grant.exclusive],
            "Exclusivity clause": grant.exclusivity_clause,
            "Signed": str(grant.signed),
            "Licence fee": f"{grant.currency} {grant.fee:,}",
        }
    )


def _fields(fields: dict[str, str]) -> str:
    width = max(map(len, fields))
    return "\n".join(f"{label:<{width}} : {value or _MISSING}" for label, value in fields.items())


def _extracts(clauses: Iterable[Clause]) -> Iterable[str]:
    for clause in sorted(clauses, key=lambda clause: [int(part) for part in clause.ref[2:].split(".")]):
        lines = [part for line in clause.text.splitlines() for part in textwrap.wrap(line, 110, break_on_hyphens=False)]
        yield "\n  ".join([f"Grant {clause.ref[0]}, clause {clause.ref} ({clause.heading})", *lines])
