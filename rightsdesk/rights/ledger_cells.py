"""A row as the text of its cells, under the desk's own column names."""

from datetime import date

from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.rights.ledger_clauses import clauses_cell, tail_days

EXCLUSIVITY = {True: "EXCLUSIVE", False: "NON_EXCLUSIVE", None: ""}


def row_cells(row: Row) -> dict[str, str]:
    """Every column that a row has, in the usual order, and then those that the desk doesn't know."""
    grant = row.grant
    days = tail_days(grant.clauses[-1]) if grant.clauses else ""
    cells = {
        "grant_id": grant.reference,
        "deal_id": row.deal_id,
        "title": grant.title,
        "title_id": row.title_id,
        "content": grant.content,
        "licensee": grant.licensee,
        "direction": row.direction,
        "status": row.status,
        "offer_expires": _day(row.offer_expires),
        "parent_grant": row.parent_grant,
        "territory": grant.territory,
        "platform": grant.platform,
        "languages": grant.languages,
        "start": _day(grant.start),
        "end": _day(grant.end),
        "exclusivity": EXCLUSIVITY[grant.exclusive],
        "exclusivity_clause": grant.exclusivity_clause,
        "signed": _day(grant.signed),
        "fee": "" if grant.fee is None else f"{grant.fee:f}",
        "currency": grant.currency,
        "holdback_days": days,
        "holdback_clause": grant.clauses[-1].ref if days else "",
        "clauses": clauses_cell(grant.clauses[:-1] if days else grant.clauses),
    }
    return cells | {header: value for header, value in row.extra if header not in cells}


def reject(row: Row, column: str, reason: str) -> Rejected:
    cells = tuple((name, value) for name, value in row_cells(row).items() if value)
    return Rejected(row.number, column, reason, row.source, row.grant.title, row.title_key, cells, row.grant.reference)


def _day(day: date | None) -> str:
    return "" if day is None else "open" if day == OPEN_END else day.isoformat()
