"""What stands in the way of a new sale on one title."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from rightsdesk.catalogue.catalogue import Catalogue, in_force
from rightsdesk.catalogue.coverage import NOT_MARKED_OWNED
from rightsdesk.catalogue.holdings import holdings
from rightsdesk.catalogue.patches import Patch, overlap, spread, without
from rightsdesk.catalogue.question import Question
from rightsdesk.catalogue.readings import Uncertain, added_by_doubts, at_widest, lacking, say_rejected, taken_by_doubts
from rightsdesk.rights.deal import BoundHoldback, Deal
from rightsdesk.rights.grant import licensee_key
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import GrantWording, Span


class Claim(NamedTuple):
    patches: list[Patch]
    reason: str
    row: Row | None = None
    clause: str = ""
    quote: str = ""


@dataclass
class Claims:
    """Each is cut down to the cells and days asked about."""

    held: list[Patch]
    blocked: list[Claim] = field(default_factory=list)
    doubtful: list[Claim] = field(default_factory=list)
    """In review only where they would otherwise be free."""
    unsettled: list[Claim] = field(default_factory=list)
    """In review whatever else is true of them."""
    offers: list[Claim] = field(default_factory=list)


def claims_on(catalogue: Catalogue, key: str, asked: list[Patch], question: Question, as_of: date) -> Claims:
    claims = Claims(asked)
    buyer = licensee_key(question.licensee)
    acquired = []
    for row, position in catalogue.positions(key):
        if row.direction == "in":
            acquired.append((row, position))
        elif in_force(row, as_of) and not (buyer and buyer == licensee_key(row.grant.licensee)):
            _add_sale(claims, row, position, asked, question.exclusive)
    if acquired:
        _add_rights_in(claims, [pair for pair in acquired if pair[0].status == "signed"], asked, question.exclusive)
    elif not catalogue.is_owned(key):
        claims.doubtful.append(Claim(asked, NOT_MARKED_OWNED))
    rejected = catalogue.rejected_by_title
    claims.unsettled += [Claim(asked, say_rejected(row)) for row in (*rejected.get(key, ()), *rejected.get("", ()))]
    return claims


def _add_sale(claims: Claims, row: Row, position: Position, asked: list[Patch], exclusive: bool) -> None:
    def stops(deal: Deal) -> list[Patch]:
        deal = at_widest(deal)
        held_back = [patch for holdback in deal.holdbacks for patch in spread(holdback.scope, holdback.days)]
        return overlap(_sold(deal, exclusive) + held_back, asked)

    stated = stops(position.deal)
    if not (stated or position.doubts or row.status == "offer"):
        return
    doubts = _claims(added_by_doubts(row, position, stops), asked)
    if row.status == "offer":
        offered = overlap(spread(position.deal.held, position.deal.window), asked)
        offered += without(stated, offered)
        claims.offers += [Claim(offered, f"On offer to {_buyer(row)}.", row)] if offered else []
    elif row.grant.missing:
        claims.unsettled += _claims([lacking(row, stated)], asked)
        claims.doubtful += doubts
    else:
        eased = taken_by_doubts(row, position, stops)
        claims.blocked += [_with_doubts(claim, eased) for claim in _blocks(row, position.deal, asked, exclusive)]
        claims.doubtful += doubts


def _sold(deal: Deal, exclusive: bool) -> list[Patch]:
    """An exclusive sale needs cells that nobody holds, and any other only cells that nobody holds exclusively."""
    return spread(deal.held if exclusive else deal.exclusive, deal.window)


def _blocks(row: Row, deal: Deal, asked: list[Patch], exclusive: bool) -> list[Claim]:
    sold = overlap(_sold(deal, exclusive), asked)
    granting = [span for term in deal.terms if isinstance(term, GrantWording) for span in term.spans[:1]]
    clause = row.grant.exclusivity_clause or (granting[0].clause.ref if granting else "")
    quote = next((span.quote for span in granting if span.clause.ref == clause), "")
    exclusively = overlap(spread(deal.exclusive, deal.window), sold)
    found = [
        Claim(exclusively, f"Sold exclusively to {_buyer(row)}.", row, clause, quote),
        Claim(without(sold, exclusively), f"Sold non-exclusively to {_buyer(row)}.", row, clause, quote),
        *(_promise(holdback, f"Held back for {_buyer(row)}.", row, asked, sold) for holdback in deal.holdbacks),
    ]
    return [claim for claim in found if claim.patches]


def _add_rights_in(claims: Claims, acquired: list[tuple[Row, Position]], asked: list[Patch], exclusive: bool) -> None:
    held, shaky, hoped = holdings(acquired, exclusive)
    claims.held = overlap(asked, held)
    claims.doubtful += _claims(shaky, asked)
    gaps = without(asked, held)
    claims.unsettled += _claims(hoped, gaps)
    for row, position in acquired:
        for restraint in position.deal.restraints:
            reason = f"We promised {row.grant.licensee or 'the licensor'} not to exploit these rights."
            if (claim := _promise(restraint, reason, row, gaps, [])).patches:
                claims.blocked.append(claim)
                gaps = without(gaps, claim.patches)
    for row, position in acquired if exclusive else ():
        if shared := overlap(spread(position.deal.held, position.deal.window), gaps):
            claims.blocked.append(Claim(shared, "We hold these rights only non-exclusively.", row))
            gaps = without(gaps, shared)
    claims.blocked += [Claim(gaps, "We do not hold these rights.")] if gaps else []


def _promise(promise: BoundHoldback, reason: str, row: Row, within: list[Patch], less: list[Patch]) -> Claim:
    patches = without(overlap(spread(promise.scope, promise.days), within), less)
    return Claim(patches, reason, row, *_cited(promise.term.spans[0] if promise.term.spans else None))


def _claims(items: list[Uncertain], within: list[Patch]) -> list[Claim]:
    return [
        Claim(patches, item.reason, item.row, *_cited(item.doubt.span if item.doubt else None))
        for item in items
        if (patches := overlap(item.patches, within))
    ]


def _with_doubts(claim: Claim, doubts: list[Uncertain]) -> Claim:
    """What is blocked on the known facts stays blocked, with its doubt beside it."""
    reasons = [f"In doubt: {doubt.reason}" for doubt in doubts if overlap(doubt.patches, claim.patches)]
    return claim._replace(reason=" ".join([claim.reason, *reasons])) if reasons else claim


def _cited(span: Span | None) -> tuple[str, str]:
    return (span.clause.ref, span.quote) if span else ("", "")


def _buyer(row: Row) -> str:
    return row.grant.licensee.rstrip(".") or "an unnamed licensee"
