"""What a sweep finds."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from rightsdesk.catalogue.patches import Patch
from rightsdesk.rights.answer import Answer, Cause, Review, Side, Status, Verdict
from rightsdesk.rights.ledger import Rejected, Row

Finding = Literal["NO_RIGHTS_IN", "NO_EXCLUSIVE_RIGHTS_IN", "OUTSIDE_PARENT"]
SUBLICENCE = Answer(Verdict.PERMITTED_DISJOINT, Cause.NONE)
"""Stands for the answer between a sublicence and a grant above it, which the sweep never asks for."""


class Pair(NamedTuple):
    """Two sales on one title. `a` is the earlier row."""

    a: Row
    b: Row
    answer: Answer

    @property
    def is_offer(self) -> bool:
        return self.a.status == "offer" or self.b.status == "offer"

    @property
    def blocking(self) -> Row | None:
        """The grant whose contract has the blocking clause."""
        return self.on(self.answer.blocking_side) if self.answer.blocking_side else None

    def on(self, side: Side) -> Row:
        return self.a if side == "A" else self.b


class Incomplete(NamedTuple):
    row: Row
    missing: tuple[str, ...]
    might_hit: tuple[Row, ...]


class Uncovered(NamedTuple):
    """A sale of more than is held. `review` has the doubts that could close the gaps."""

    row: Row
    finding: Finding
    gaps: tuple[Patch, ...]
    review: tuple[Review, ...] = ()


class Query(NamedTuple):
    """Something to review that is not about a pair: a whole title (`row` is None), or one sale's coverage."""

    kind: Literal["ownership", "rejected", "coverage", "parent"]
    title: str
    title_key: str
    row: Row | None
    review: tuple[Review, ...]


class DealFee(NamedTuple):
    """One contract. `fee` is None when the amount or its currency is not known."""

    row: Row
    fee: Decimal | None
    currency: str


@dataclass(frozen=True)
class Exposure:
    deals: tuple[DealFee, ...] = ()

    @property
    def totals(self) -> dict[str, Decimal]:
        """For each currency, never across them."""
        totals: dict[str, Decimal] = {}
        for _, fee, currency in self.deals:
            if fee is not None:
                totals[currency] = totals.get(currency, 0) + fee
        return dict(sorted(totals.items()))

    @property
    def unknown(self) -> int:
        return sum(deal.fee is None for deal in self.deals)


@dataclass(frozen=True)
class Sweep:
    """Pairs come a title at a time, in row order. A conflict with a doubt beside it is in `conflicts` only."""

    as_of: date
    grants: int = 0
    titles: int = 0
    possible: int = 0
    examined: int = 0
    conflicts: tuple[Pair, ...] = ()
    """Offers among them have `is_offer`, and past breaches have no `answer.escalate`."""
    review: tuple[Pair, ...] = ()
    queries: tuple[Query, ...] = ()
    incomplete: tuple[Incomplete, ...] = ()
    coverage: tuple[Uncovered, ...] = ()
    rejected: tuple[Rejected, ...] = ()
    exposure: Exposure = field(default_factory=Exposure)
    possible_exposure: Exposure = field(default_factory=Exposure)
    """Deals that are in review and in no live conflict."""
    assumptions: tuple[str, ...] = ()

    @property
    def live(self) -> list[Pair]:
        """Conflicts between signed deals with a blocked day still to come."""
        return [pair for pair in self.conflicts if pair.answer.escalate and not pair.is_offer]

    @property
    def past(self) -> list[Pair]:
        return [pair for pair in self.conflicts if not pair.answer.escalate and not pair.is_offer]

    @property
    def offers(self) -> list[Pair]:
        return [pair for pair in self.conflicts if pair.is_offer]

    @property
    def waiting(self) -> int:
        """Everything that a person has to look at before the catalogue can be called clear."""
        queries = sum(query.kind != "rejected" for query in self.queries)
        return len(self.review) + queries + len(self.incomplete) + len(self.rejected)

    @property
    def status(self) -> Status:
        if self.conflicts or self.coverage:
            return "conflict"
        if self.incomplete:
            return "incomplete"
        return "review" if self.review or self.queries or self.rejected else "clear"
