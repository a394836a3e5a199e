"""Grants and rejected rows as stored JSON.

Every later release must read this, so keys are spelt out here and never taken from a type. Blank facts are left out.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.ledger import Rejected, Row


def dump_row(row: Row) -> str:
    """The same facts give the same text, wherever in whichever file they stood."""
    grant = row.grant
    facts = {
        "title": grant.title,
        "title_id": row.title_id,
        "deal_id": row.deal_id,
        "licensee": grant.licensee,
        "direction": row.direction,
        "status": row.status,
        "offer_expires": row.offer_expires and row.offer_expires.isoformat(),
        "parent_grant": row.parent_grant,
        "content": grant.content,
        "territory": grant.territory,
        "platform": grant.platform,
        "languages": grant.languages,
        "start": grant.start and grant.start.isoformat(),
        "end": grant.end and grant.end.isoformat(),
        "exclusive": grant.exclusive,
        "exclusivity_clause": grant.exclusivity_clause,
        "signed": grant.signed and grant.signed.isoformat(),
        "fee": None if grant.fee is None else _amount(grant.fee),
        "currency": grant.currency,
        "clauses": [[clause.ref, clause.heading, clause.text] for clause in grant.clauses],
        "extra": row.extra,
    }
    return json.dumps({name: value for name, value in facts.items() if value or value is False})


def load_row(grant_id: str, record: str, source: str = "", number: int = 0) -> Row:
    """The row has no title key yet, since that depends on the rows around it."""
    facts = json.loads(record)
    get = facts.get
    grant = Grant(
        reference=grant_id,
        title=get("title", ""),
        licensee=get("licensee", ""),
        content=get("content", ""),
        territory=get("territory", ""),
        platform=get("platform", ""),
        languages=get("languages", ""),
        start=_day(get("start")),
        end=_day(get("end")),
        exclusive=get("exclusive"),
        exclusivity_clause=get("exclusivity_clause", ""),
        signed=_day(get("signed")),
        fee=Decimal(facts["fee"]) if "fee" in facts else None,
        currency=get("currency", ""),
        clauses=tuple([Clause(ref, text, heading) for ref, heading, text in get("clauses", ())]),
    )
    return Row(
        grant,
        "",
        number=number,
        source=source,
        title_id=get("title_id", ""),
        deal_id=get("deal_id", ""),
        direction=facts["direction"],
        status=facts["status"],
        offer_expires=_day(get("offer_expires")),
        parent_grant=get("parent_grant", ""),
        extra=_pairs(get("extra", ())),
    )


def dump_encumbrances(terms: Sequence[Encumbrance]) -> str | None:
    listed = [{"kind": term.kind, "clause": term.clause, "quote": term.quote, "page": term.page} for term in terms]
    return json.dumps(listed) if listed else None


def load_encumbrances(record: str | None) -> tuple[Encumbrance, ...]:
    return tuple(Encumbrance(t["kind"], t["clause"], t["quote"], t["page"]) for t in json.loads(record or "[]"))


def dump_rejected(rejected: Rejected) -> dict[str, Any]:
    return {
        "row": rejected.number,
        "column": rejected.column,
        "reason": rejected.reason,
        "grant_id": rejected.grant_id,
        "title": rejected.title,
        "cells": rejected.cells,
    }


def load_rejected(facts: dict[str, Any], source: str) -> Rejected:
    return Rejected(
        facts["row"],
        facts["column"],
        facts["reason"],
        source=source,
        grant_id=facts["grant_id"],
        title=facts["title"],
        cells=_pairs(facts["cells"]),
    )


def _amount(fee: Decimal) -> str:
    """5000 and 5000.00 are one fee, so a workbook and its CSV agree."""
    plain = f"{fee:f}"
    return plain.rstrip("0").removesuffix(".") if "." in plain else plain


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _pairs(pairs: Iterable[Sequence[str]]) -> tuple[tuple[str, str], ...]:
    return tuple([(name, value) for name, value in pairs])
