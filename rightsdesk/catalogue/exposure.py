"""Fees on affected deals."""

from collections.abc import Iterable, Sequence

from rightsdesk.catalogue.findings import DealFee, Exposure, Pair
from rightsdesk.rights.ledger import Row


def exposures(ledger_rows: Sequence[Row], live: Iterable[Pair], possible: Iterable[Pair]) -> tuple[Exposure, Exposure]:
    """Each deal counts once, and one that is in a live conflict is not counted again as possible."""
    certain = _deals(live)
    in_doubt = {key: row for key, row in _deals(possible).items() if key not in certain}
    priced = _priced(ledger_rows) if any(row.deal_id for row in (*certain.values(), *in_doubt.values())) else {}

    def fee_of(row: Row) -> DealFee:
        grant = priced.get(row.deal_id, row).grant
        return DealFee(row, grant.fee if grant.currency else None, grant.currency)

    return Exposure(tuple(map(fee_of, certain.values()))), Exposure(tuple(map(fee_of, in_doubt.values())))


def _deals(pairs: Iterable[Pair]) -> dict[str | int, Row]:
    deals: dict[str | int, Row] = {}
    for a, b, _ in pairs:
        deals.setdefault(a.deal_id or id(a), a)
        deals.setdefault(b.deal_id or id(b), b)
    return deals


def _priced(rows: Sequence[Row]) -> dict[str, Row]:
    """The row with each contract's fee, which may be on one row or on all. Where they differ, the largest counts."""
    priced: dict[str, Row] = {}
    for row in rows:
        if row.deal_id and row.status == "signed" and row.direction == "out" and row.grant.currency:
            known = priced.get(row.deal_id)
            if row.grant.fee is not None and (known is None or row.grant.fee > (known.grant.fee or 0)):
                priced[row.deal_id] = row
    return priced
