"""The dashboard's figures. Each is the list of rows that it counts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from rightsdesk.catalogue.calendar_only import Comparison, compare_with_calendar
from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Pair, Sweep
from rightsdesk.catalogue.naming import CAUSES
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.grant import licensee_key
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.rules import holdbacks_hit
from rightsdesk.rights.scope import Axis

EXPIRY_DAYS = 90
_MOST_COUNTRIES = 8


@dataclass(frozen=True, eq=False)
class Figures:
    """Each is worked out when first asked for."""

    catalogue: Catalogue
    sweep: Sweep

    @cached_property
    def live(self) -> list[Pair]:
        """The soonest to bite comes first."""
        today = self.sweep.as_of.toordinal()
        return sorted(
            self.sweep.live, key=lambda pair: next(first for first, last in pair.answer.blocked.runs if last >= today)
        )

    @cached_property
    def urgent(self) -> list[Pair]:
        return [pair for pair in self.live if pair.answer.urgent]

    @cached_property
    def live_grants(self) -> list[Row]:
        """Signed, and not known to have ended."""
        today = self.sweep.as_of
        return [
            row for row in self.catalogue.ledger.rows if row.status == "signed" and (row.grant.end or today) >= today
        ]

    @cached_property
    def expiring(self) -> list[Row]:
        today = self.sweep.as_of
        ending = [row for row in self.live_grants if row.grant.end and (row.grant.end - today).days <= EXPIRY_DAYS]
        return sorted(ending, key=lambda row: row.grant.end or today)

    @cached_property
    def unseen(self) -> list[Row]:
        """Live grants with none of the contract's words. A keyed line is a clerk's summary, and doesn't count."""
        return [row for row in self.live_grants if all(c.text.startswith("CLAUSE:") for c in row.grant.clauses)]

    @property
    def seen_share(self) -> float | None:
        return 1 - len(self.unseen) / len(self.live_grants) if self.live_grants else None

    @cached_property
    def calendar(self) -> Comparison:
        return compare_with_calendar(self.catalogue, self.sweep)

    @cached_property
    def by_cause(self) -> dict[str, list[Pair]]:
        return self._grouped(lambda pair: [CAUSES[pair.answer.verdict]])

    @cached_property
    def by_territory(self) -> dict[str, list[Pair]]:
        return self._grouped(self._territories)

    @cached_property
    def by_licensee(self) -> dict[str, list[Pair]]:
        spellings: dict[str, str] = {"": "Not named"}
        return self._grouped(
            lambda pair: [
                spellings.setdefault(licensee_key(row.grant.licensee), row.grant.licensee) for row in pair[:2]
            ]
        )

    def _grouped(self, names: Callable[[Pair], Iterable[str]]) -> dict[str, list[Pair]]:
        """Live conflicts under each of their names, the largest group first."""
        groups: dict[str, list[Pair]] = {}
        with collector_paused():
            for pair in self.live:
                for name in dict.fromkeys(names(pair)):
                    groups.setdefault(name, []).append(pair)
        return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))

    def _territories(self, pair: Pair) -> list[str]:
        """The countries fought over. A whole region goes by its printed name, or it would swamp the rest."""
        a, b = self.catalogue.position(pair.a).deal, self.catalogue.position(pair.b).deal
        mask = _contested(a, b) | _contested(b, a)
        if mask > 0 and mask.bit_count() < 4 * _MOST_COUNTRIES:
            leaves = self.catalogue.vocabulary.describe(Axis.TERRITORY, mask)[0]
            if len(leaves) <= _MOST_COUNTRIES:
                return [leaf.name for leaf in leaves]
        return [(b if b.gross.bounds()[Axis.TERRITORY] & ~mask == 0 else a).grant.territory]


def _contested(deal: Deal, other: Deal) -> int:
    scopes = [holdback.scope for holdback, _ in holdbacks_hit(deal, other)]
    mask = 0
    for scope in [*scopes, deal.exclusive] if deal.window & other.window else scopes:
        mask |= (scope & other.held).bounds()[Axis.TERRITORY]
    return mask
