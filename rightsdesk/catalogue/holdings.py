"""What some acquisitions, or a parent grant, leave to be sold."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rightsdesk.catalogue.patches import Patch, overlap, spread, without
from rightsdesk.catalogue.readings import Uncertain, added_by_doubts, at_widest, lacking, taken_by_doubts
from rightsdesk.rights.deal import BoundHoldback, Deal
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import OWN


class Holdings(NamedTuple):
    held: list[Patch]
    """On the stated reading, with an incomplete row at its widest."""
    shaky: list[Uncertain]
    """The part of that which might not be held."""
    hoped: list[Uncertain]
    """What another reading would add."""


def holdings(sources: Sequence[tuple[Row, Position]], exclusive: bool) -> Holdings:
    """Rows add up cell by cell and day by day. With `exclusive`, only what is held exclusively counts."""
    own = partial(_own, exclusive=exclusive)
    promised = [patch for row, position in sources if _is_dated(row) for patch in _promised(position.deal)]
    held: list[Patch] = []
    sure: list[Patch] = []
    losses: list[Uncertain] = []
    promises: list[Uncertain] = []
    hoped: list[Uncertain] = []
    for row, position in sources:
        stated = own(position.deal)
        lost = taken_by_doubts(row, position, own)
        if row.grant.missing and (exclusive or row.grant.missing != ("exclusivity",)):
            lost.append(lacking(row, stated))
            promises.append(lacking(row, _promised(at_widest(position.deal))))
        held += stated
        sure += without(stated, (patch for loss in lost for patch in loss.patches))
        losses += lost
        promises += added_by_doubts(row, position, _promised)
        hoped += added_by_doubts(row, position, own)
    held = without(held, promised)
    # Another row may hold for certain what one row might lose, but no row undoes a promise.
    shaky = [loss._replace(patches=without(loss.patches, sure)) for loss in losses] + promises
    return Holdings(
        held, [item._replace(patches=at_risk) for item in shaky if (at_risk := overlap(item.patches, held))], hoped
    )


def _is_dated(row: Row) -> bool:
    return bool(row.grant.start and row.grant.end)


def _own(deal: Deal, exclusive: bool) -> list[Patch]:
    granted = spread(deal.exclusive if exclusive else deal.held, deal.window)
    return without(granted, (patch for promise in deal.restraints for patch in spread(promise.scope, promise.days)))


def _promised(deal: Deal) -> list[Patch]:
    """The promises that bind their maker whichever contract the rights came by."""
    return [
        patch
        for promise in deal.restraints
        if not _marks_its_own_limits(promise, deal)
        for patch in spread(promise.scope, promise.days)
    ]


def _marks_its_own_limits(promise: BoundHoldback, deal: Deal) -> bool:
    """ "Not outside the Territory" and "not after the Term" say nothing against another contract."""
    cells = promise.term.cells
    if any(labels and OWN in labels.exclude for labels in cells) or promise.term.unless:
        return not promise.scope.meets(deal.held)
    return not promise.days & deal.window and promise.days.count() is None
