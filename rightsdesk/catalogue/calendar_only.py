"""What a report that compares only printed labels and dates would have said about the same ledger."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from rightsdesk.catalogue.candidates import by_title, candidates
from rightsdesk.catalogue.catalogue import Catalogue, sales_in_force
from rightsdesk.catalogue.findings import SUBLICENCE, Pair, Sweep
from rightsdesk.catalogue.lineage import Lineage
from rightsdesk.catalogue.reach import numbered, reach_of
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.floors import interval_overlap
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.policy import decide
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.vocabulary import Vocabulary


class Comparison(NamedTuple):
    raised: int
    missed: list[Pair]
    false_alarms: list[Pair]
    """Each with the desk's own answer. A pair that the desk has in review is no false alarm."""


def compare_with_calendar(catalogue: Catalogue, result: Sweep) -> Comparison:
    """The calendar is the `interval-overlap` floor, over the pairs that the sweep took."""
    lineage = Lineage(catalogue.ledger.rows)

    def cleared(a: Row, b: Row) -> Pair:
        if (a.parent_grant or b.parent_grant) and lineage.related(a, b):
            return Pair(a, b, SUBLICENCE)
        return Pair(a, b, decide(catalogue.position(a), catalogue.position(b), result.as_of, catalogue.policy))

    with collector_paused():
        raised = {(id(a), id(b)): (a, b) for a, b in _raised(catalogue, result)}
        flagged = {(id(pair.a), id(pair.b)) for pair in result.conflicts + result.review}
        return Comparison(
            len(raised),
            [pair for pair in result.conflicts if (id(pair.a), id(pair.b)) not in raised],
            [cleared(a, b) for key, (a, b) in raised.items() if key not in flagged],
        )


def _raised(catalogue: Catalogue, result: Sweep) -> Iterator[tuple[Row, Row]]:
    sales = sales_in_force(catalogue, result.as_of)
    as_printed = Vocabulary()
    _, titles = numbered(map(attrgetter("title_key"), sales))
    reach = reach_of([row.grant for row in sales], lambda _: NO_READING, as_printed, labels_in_doubt=False)
    reach.blocks[:] = True
    for _, i, j in by_title(titles, *candidates(titles, reach)):
        a, b = (Position(sales[index].grant, NO_READING, as_printed) for index in (i, j))
        if interval_overlap(a, b, result.as_of, catalogue.policy).blocked:
            yield sales[i], sales[j]
