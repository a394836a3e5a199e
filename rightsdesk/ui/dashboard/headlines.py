"""The Dashboard's headline figures."""

from functools import partial

from rightsdesk.catalogue import tables
from rightsdesk.catalogue.figures import EXPIRY_DAYS, Figures
from rightsdesk.catalogue.findings import DealFee, Incomplete, Pair, Query
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.readings import say_rejected
from rightsdesk.reports.catalogue_wording import counted, say_exposure
from rightsdesk.reports.wording import say_fee
from rightsdesk.rights.ledger import Rejected
from rightsdesk.ui.dashboard.lists import brief_conflict
from rightsdesk.ui.dashboard.tiles import Tile


def headline_tiles(figures: Figures) -> list[Tile]:
    return [*_conflict_tiles(figures), *_other_tiles(figures), _fees_tile(figures)]


def _conflict_tiles(figures: Figures) -> list[Tile]:
    result, record = figures.sweep, brief_conflict
    horizon = figures.catalogue.policy.escalation_horizon_days
    return [
        Tile("Live conflicts", "between signed deals", figures.live, record, "No signed deals are in live conflict."),
        Tile("Urgent", f"under way, or within {horizon} days", figures.urgent, record, "No conflict is urgent."),
        Tile("Past breaches", "all their days have passed", result.past, record, "No conflict lies in the past."),
        Tile("Offers that clash", "not signed yet", result.offers, record, "No open offer clashes with anything."),
    ]


def _other_tiles(figures: Figures) -> list[Tile]:
    result, share = figures.sweep, figures.seen_share
    waiting = [
        *result.review,
        *(q for q in result.queries if q.kind != "rejected"),
        *result.incomplete,
        *result.rejected,
    ]
    return [
        Tile(
            "Sold beyond our rights",
            "or beyond a parent grant",
            result.coverage,
            partial(tables.coverage_record, namer=Namer(figures.catalogue.vocabulary, 8)),
            "No sale goes beyond the rights held.",
        ),
        Tile(
            "Waiting for review",
            "doubts, gaps and bad rows",
            waiting,
            _waiting_record,
            "Nothing is waiting for review.",
        ),
        Tile(
            "Expiring",
            f"in the next {EXPIRY_DAYS} days",
            figures.expiring,
            tables.grant_record,
            f"No grant ends in the next {EXPIRY_DAYS} days.",
        ),
        Tile(
            "Checked with clauses",
            f"{len(figures.live_grants) - len(figures.unseen):,} of {counted(len(figures.live_grants), 'live grant')}",
            figures.unseen,
            tables.grant_record,
            "No live grant is without its contract's words.",
            # Rounded down, so that 100% means all.
            ["None live" if share is None else f"{int(share * 100 + 1e-9)}%"],
            "Live grants checked on their deal summaries only",
        ),
    ]


def _fees_tile(figures: Figures) -> Tile:
    certain, possible = figures.sweep.exposure, figures.sweep.possible_exposure
    in_review = set(map(id, possible.deals))

    def record(deal: DealFee) -> tables.Record:
        fee = "Not known" if deal.fee is None else say_fee(deal.fee, "")
        return tables.fee_record(deal) | {
            "Fee": fee,
            "State": "In review" if id(deal) in in_review else "Live conflict",
        }

    totals = "  ·  ".join(say_fee(total, currency) for currency, total in certain.totals.items())
    deals = counted(len(certain.deals), "signed deal")
    unknown = f", {certain.unknown:,} with no known fee" if certain.unknown else ""
    return Tile(
        "Fees on affected deals",
        f"{deals} in live conflict{unknown}. On deals that are only in review: {say_exposure(possible)}.",
        certain.deals + possible.deals,
        record,
        "No signed deal is in a live conflict or in review.",
        [totals or ("Not known" if certain.deals else "None")],
    )


def _waiting_record(item: Pair | Query | Incomplete | Rejected) -> tables.Record:
    if isinstance(item, Rejected):
        return {"Title": item.title, "To review": say_rejected(item)}
    if isinstance(item, Incomplete):
        known = tables.incomplete_record(item)
        others = f" It might clash with {known['Might hit']}." if item.might_hit else ""
        return {
            "Title": known["Title"],
            "Grant A": known["Grant"],
            "To review": f"It lacks its {known['Missing']}.{others}",
        }
    return tables.review_record(item) if isinstance(item, Pair) else tables.query_record(item)
