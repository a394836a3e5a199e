"""Whether each sale lies within the rights acquired, and each sublicence within its parent."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache, partial

from rightsdesk.catalogue.catalogue import Catalogue, in_force
from rightsdesk.catalogue.findings import Finding, Query, Uncovered
from rightsdesk.catalogue.holdings import Holdings, holdings
from rightsdesk.catalogue.lineage import Lineage
from rightsdesk.catalogue.patches import Patch, overlap, spread, without
from rightsdesk.catalogue.readings import Uncertain, added_by_doubts, taken_by_doubts
from rightsdesk.rights.answer import NO_CLAUSE, Review
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.position import Position

NOT_MARKED_OWNED = "The ledger lists no rights acquired for this title, and it is not marked as owned."
COVERED = "COVERED"


class _Source:
    """What a sale is cut from."""

    def __init__(self, rows: Sequence[Row], position_of: Callable[[Row], Position]) -> None:
        bound = [(row, position_of(row)) for row in rows]
        self.holdings: Callable[[bool], Holdings] = cache(partial(holdings, bound))
        self.labels = {label for _, position in bound for label in _doubtful_labels(position)}


def check_title(catalogue: Catalogue, key: str, lineage: Lineage, as_of: date) -> Iterator[Uncovered | Query]:
    rows = catalogue.rows_of(key)
    title = catalogue.title_name(key)
    acquired = [row for row in rows if row.direction == "in"]
    if not acquired and not catalogue.is_owned(key):
        yield Query("ownership", title, key, None, (Review(NO_CLAUSE, NOT_MARKED_OWNED, "", "NO_RIGHTS_IN"),))
    # Rights that have only been offered to us are not held.
    rights_in = _Source([row for row in acquired if row.status == "signed"], catalogue.position)
    parents: dict[str, _Source] = {}
    for row in rows:
        if row.direction == "in" or not (acquired or row.parent_grant) or not in_force(row, as_of):
            continue
        tests: list[tuple[Finding, _Source, bool]] = []
        if acquired:
            tests += [("NO_RIGHTS_IN", rights_in, False), ("NO_EXCLUSIVE_RIGHTS_IN", rights_in, True)]
        if fault := lineage.fault(row):
            yield Query("parent", title, key, row, (Review(NO_CLAUSE, fault, row.parent_grant, "OUTSIDE_PARENT"),))
        elif parent := lineage.parent(row):
            if row.parent_grant not in parents:
                stands = parent.title_key == key and in_force(parent, as_of)
                parents[row.parent_grant] = _Source([parent] if stands else [], catalogue.position)
            tests += [("OUTSIDE_PARENT", parents[row.parent_grant], exclusive) for exclusive in (False, True)]
        if not row.grant.missing and (found := _check_sale(row, catalogue.position(row), tests, title)):
            yield found


def _check_sale(
    row: Row, position: Position, tests: Sequence[tuple[Finding, _Source, bool]], title: str
) -> Uncovered | Query | None:
    doubts: dict[tuple[str, str], Review] = {}
    for finding, source, exclusive in tests:
        sold = _sold(position.deal, exclusive)
        if not (sold or position.doubts):
            continue
        held, shaky, hoped = source.holdings(exclusive)
        gaps = without(sold, held)
        # A label that both contracts use means the same in both, whatever that is.
        shared = source.labels & _doubtful_labels(position)
        if gaps:
            unsold = taken_by_doubts(row, position, partial(_sold, exclusive=exclusive))
            closing = [item for item in _apart_from(shared, hoped + unsold) if overlap(item.patches, gaps)]
            return Uncovered(row, finding, tuple(gaps), tuple(_named(item).review(COVERED) for item in closing))
        risks = [item for item in shaky if overlap(item.patches, sold)]
        for item in added_by_doubts(row, position, partial(_sold, exclusive=exclusive)):
            if without(item.patches, held) or any(overlap(item.patches, other.patches) for other in shaky):
                risks.append(item)
        for item in map(_named, _apart_from(shared, risks)):
            review = item.review(finding)
            doubts.setdefault((review.reason, review.quote), review)
    return Query("coverage", title, row.title_key, row, tuple(doubts.values())) if doubts else None


def _sold(deal: Deal, exclusive: bool) -> list[Patch]:
    return spread(deal.exclusive if exclusive else deal.held, deal.window)


def _doubtful_labels(position: Position) -> set[str]:
    return {label_key(doubt.label) for doubt in position.doubts if doubt.label}


def _apart_from(labels: set[str], items: list[Uncertain]) -> list[Uncertain]:
    return [item for item in items if not (item.doubt and label_key(item.doubt.label) in labels)]


def _named(item: Uncertain) -> Uncertain:
    """Several contracts are in play, so say whose doubt it is."""
    return item._replace(reason=f"{item.row.grant.reference}: {item.reason}") if item.doubt and item.row else item
