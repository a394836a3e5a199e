"""A read contract as `read --json` prints it."""

from typing import Any

from rightsdesk.desk.contracts import Place, ReadContract
from rightsdesk.desk.desk import Desk
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.ledger_cells import EXCLUSIVITY
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Definition
from rightsdesk.rights.vocabulary import Group

_SCOPES = {"territories": Axis.TERRITORY, "platforms": Axis.PLATFORM, "languages": Axis.LANGUAGE}


def contract_json(desk: Desk, read: ReadContract) -> dict[str, Any]:
    draft, grant = read.contract.draft, read.draft_grant
    resolver = Resolver(desk.vocabulary, [term for term in read.reading.terms if isinstance(term, Definition)])
    scopes: dict[str, list[str] | None] = {}
    for key, axis in _SCOPES.items():
        scopes[key], scopes[f"{key}_excluded"] = _codes(resolver, axis, grant.fields[axis])
    length = draft.window.length
    return {
        "draft": {
            "title": grant.title or None,
            "licensor": draft.licensor and draft.licensor.value,
            "licensee": grant.licensee or None,
            **scopes,
            "start": grant.start and grant.start.isoformat(),
            "end": grant.end.isoformat() if grant.end and grant.end != OPEN_END else None,
            "perpetual": grant.end == OPEN_END,
            "start_event": draft.window.start_event and draft.window.start_event.value,
            "length": length and {"amount": length[0], "unit": length[1]},
            "exclusivity": EXCLUSIVITY[grant.exclusive] or None,
            "signed": grant.signed and grant.signed.isoformat(),
        },
        "sources": {name: _place(read, read.place(fact.start, fact.end)) for name, fact in draft.facts.items()},
        "terms": [{"kind": term.kind, **_place(read, term.place), "remark": term.remark} for term in read.terms],
        "defined_terms": read.contract.paper.defined_terms,
        "pages": len(read.contract.page_starts) or None,
        "pages_without_text": list(read.document.pages_without_text),
        "warnings": read.warnings,
        "notes": list(read.document.notes),
    }


def _place(read: ReadContract, place: Place) -> dict[str, Any]:
    quote = read.document.text[place.start : place.end]
    return {"clause": place.clause, "quote": quote, "start": place.start, "end": place.end, "page": place.page}


def _codes(resolver: Resolver, axis: Axis, printed: str) -> tuple[list[str] | None, list[str] | None]:
    """A word such as "VOD" or "digital" settles no list of platforms unless the contract defines it."""
    field = resolver.field(axis, printed)
    is_loose = axis is Axis.PLATFORM and any(isinstance(u.source, Group) and u.source.disputed for u in field.uses)
    if not printed or is_loose or not (mask := field.scope.bounds()[axis]):
        return None, None
    included, excluded = (sorted(leaf.code for leaf in leaves) for leaves in resolver.vocabulary.describe(axis, mask))
    return included, excluded
