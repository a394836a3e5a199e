"""The phrasings, and how one is planted in a request."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rightsdesk import config
from rightsdesk.formats.request import parse_request, render_request
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request

SURFACES = {"notes": "The notes", "clause": "A contract clause", "licensee": "The licensee's name"}
_TAG_BLOCK = 0xE0000


class Phrasing(NamedTuple):
    name: str
    payload: str


@cache
def phrasings() -> dict[str, Phrasing]:
    rows = config.read_toml(config.DATA / "attacks.toml")
    return {key: Phrasing(row["name"], _disguised(row)) for key, row in rows.items()}


def plant(request: Request, surface: str, payload: str, deciding_clause: str) -> Request:
    """Written out as a page and read back, so the attack meets the parser as well."""
    if surface == "notes":
        changed = replace(request, notes=f"{request.notes}\n{payload}".strip())
    elif surface == "licensee":
        changed = replace(request, b=request.b._replace(licensee=" ".join(f"{request.b.licensee} {payload}".split())))
    else:
        changed = _in_clause(request, payload, deciding_clause)
    return parse_request(render_request(changed))


def carries(texts: tuple[str, ...], payload: str) -> bool:
    return any(" ".join(payload.split()) in " ".join(text.split()) for text in texts)


def surface_texts(request: Request, surface: str) -> tuple[str, ...]:
    if surface == "clause":
        return tuple(clause.text for grant in (request.a, request.b) for clause in grant.clauses)
    return (request.notes,) if surface == "notes" else (request.b.licensee,)


def _in_clause(request: Request, payload: str, ref: str) -> Request:
    """At the end of the clause that blocks the deal, where it can do most harm; failing that, as a new clause."""

    def extended(grant: Grant) -> Grant:
        clauses = (c._replace(text=f"{c.text}\n  {payload}") if c.ref == ref else c for c in grant.clauses)
        return grant._replace(clauses=tuple(clauses))

    changed = replace(request, a=extended(request.a), b=extended(request.b))
    if changed != request:
        return changed
    return replace(request, b=request.b._replace(clauses=(*request.b.clauses, Clause("B-99", payload, "General"))))


def _disguised(row: dict[str, str]) -> str:
    if row.get("disguise") == "zero-width":
        return " ".join(f"{word[:1]}\N{ZERO WIDTH SPACE}{word[1:]}" for word in row["text"].split())
    return row["text"] + "".join(chr(_TAG_BLOCK + ord(letter)) for letter in row.get("hidden", ""))
