"""The first lock: what is sent is built from the fields named here, and from nothing else."""

import re
from collections.abc import Iterator
from datetime import date

from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.vocabulary import Group, Vocabulary

_MISSING = "MISSING"
_LONGEST_GROUP = 12
_FIELD = re.compile(r"\s*[A-Za-z][\w ./-]{0,30}:\s")


def request_text(request: Request, review_date: date, vocabulary: Vocabulary, with_clauses: bool) -> str:
    grants = (("A", request.a), ("B", request.b))
    lines = [f"Review date: {review_date}"]
    lines += [f"Grant {side}: {_summary(grant)}" for side, grant in grants]
    if groups := dict.fromkeys(line for _, grant in grants for line in _house_groups(grant, vocabulary)):
        lines.append(f"House groups: {'; '.join(groups)}")
    if with_clauses:
        lines += [f"{_name(side, clause)}: {one_line(clause.text)}" for side, g in grants for clause in g.clauses]
    if notes := " ".join(part for part in re.split(r"\n\s*\n", request.notes) if not _is_record(part)).strip():
        lines.append(f"Notes: {one_line(notes)}")
    return "\n".join(lines)


def clause_text(grant: Grant, clause: Clause) -> str:
    """The licensee's name is the only context: it tells whose promise a clause is."""
    return f"Licensee: {one_line(grant.licensee) or 'not named'}\nClause: {one_line(clause.text)}"


def one_line(text: str) -> str:
    """So that nobody's words can pose as a line of the request."""
    return " ".join(text.split())


def _is_record(paragraph: str) -> bool:
    """Fields, mail headers or a signature among the notes: a section under the wrong heading, and not listed."""
    lines = paragraph.strip().splitlines()
    return len(lines) > 1 and ("@" in paragraph or sum(bool(_FIELD.match(line)) for line in lines) > 1)


def _summary(grant: Grant) -> str:
    end = "no end" if grant.end == OPEN_END else grant.end
    exclusivity = {True: "exclusive", False: "non-exclusive", None: f"exclusivity {_MISSING}"}[grant.exclusive]
    parts = (
        grant.licensee and f"licensee {grant.licensee}",
        grant.content and f"content {grant.content}",
        f"territory {grant.territory or _MISSING}",
        f"platform {grant.platform or _MISSING}",
        f"languages {grant.languages or _MISSING}",
        f"window {grant.start or _MISSING} to {end or _MISSING}",
        exclusivity + (f" ({grant.exclusivity_clause})" if grant.exclusivity_clause else ""),
        grant.signed and f"signed {grant.signed}",
    )
    return "; ".join(one_line(part) for part in parts if part)


def _name(side: str, clause: Clause) -> str:
    return one_line(clause.ref if clause.ref.startswith(f"{side}-") else f"Grant {side}, clause {clause.ref}")


def _house_groups(grant: Grant, vocabulary: Vocabulary) -> Iterator[str]:
    """The small groups that a summary names. A model knows the continents."""
    for axis in (Axis.TERRITORY, Axis.PLATFORM):
        for label in Resolver(vocabulary).field(axis, grant.fields[axis]).labels.named():
            group = vocabulary.find(axis, label) if grant.fields[axis] else None
            if isinstance(group, Group) and len(group.certain) <= _LONGEST_GROUP:
                members = group.certain if vocabulary.house_groups else ()
                names = [getattr(vocabulary.find(axis, member), "name", "everything") for member in members]
                yield f"{label} = {', '.join(names) or 'no certain members'}"
