"""The JSON of `rightsdesk sweep` and `rightsdesk avails`."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rightsdesk.catalogue.findings import Exposure, Pair, Sweep
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Avails, Slice
from rightsdesk.rights.answer import Review
from rightsdesk.rights.days import LAST, Days
from rightsdesk.rights.ledger import Rejected
from rightsdesk.rights.vocabulary import Vocabulary

if TYPE_CHECKING:
    from rightsdesk.catalogue.figures import Figures

Json = dict[str, Any]


def sweep_json(result: Sweep, vocabulary: Vocabulary) -> Json:
    namer = Namer(vocabulary)
    pairs = [_names(pair) | {"review": _reviews(pair.answer.review, pair)} for pair in result.review]
    queries = [
        {
            "a": query.row.grant.reference if query.row else None,
            "b": None,
            "title": query.title,
            "review": _reviews(query.review),
        }
        for query in result.queries
    ]
    return {
        "as_of": result.as_of.isoformat(),
        "status": result.status,
        "grants": result.grants,
        "titles": result.titles,
        "pairs": {"possible": result.possible, "examined": result.examined},
        "counts": {"live": len(result.live), "past": len(result.past), "offers": len(result.offers)},
        "conflicts": [_conflict(pair) for pair in result.conflicts],
        "review": pairs + queries,
        "incomplete": [
            {
                "grant": row.grant.reference,
                "title": row.grant.title,
                "missing": list(missing),
                "might_hit": [other.grant.reference for other in others],
            }
            for row, missing, others in result.incomplete
        ],
        "coverage": [
            {
                "grant": row.grant.reference,
                "title": row.grant.title,
                "finding": finding,
                "gaps": [namer.codes(box) | period for box, days in gaps for period in _periods(days)],
                "review": _reviews(review),
            }
            for row, finding, gaps, review in result.coverage
        ],
        "rejected": _rejected(result.rejected),
        "exposure": _totals(result.exposure),
        "possible_exposure": _totals(result.possible_exposure),
        "unknown_fees": {"live": result.exposure.unknown, "possible": result.possible_exposure.unknown},
        "assumptions": list(result.assumptions),
    }


def figures_json(figures: "Figures") -> Json:
    groups = {"by_cause": figures.by_cause, "by_territory": figures.by_territory, "by_licensee": figures.by_licensee}
    calendar = figures.calendar
    return {
        "expiring": [row.grant.reference for row in figures.expiring],
        "live_grants": len(figures.live_grants),
        "clauses_seen": len(figures.live_grants) - len(figures.unseen),
        "calendar_only": {
            "raised": calendar.raised,
            "missed": list(map(_names, calendar.missed)),
            "false_alarms": list(map(_names, calendar.false_alarms)),
        },
        **{key: {name: len(pairs) for name, pairs in group.items()} for key, group in groups.items()},
    }


def avails_json(result: Avails, vocabulary: Vocabulary) -> Json:
    namer = Namer(vocabulary)

    def plain(piece: Slice) -> Json:
        return {"title": piece.title, **namer.codes(piece.box), **_period(piece.first, piece.last)}

    def explained(piece: Slice) -> Json:
        grant = piece.row.grant if piece.row else None
        return plain(piece) | {
            "grant": grant.reference if grant else None,
            "licensee": grant.licensee if grant else None,
            "reason": piece.reason,
            "clause": piece.clause or None,
            "quote": piece.quote or None,
        }

    return {
        "available": result.available,
        "as_of": result.as_of.isoformat(),
        "free": list(map(plain, result.free)),
        "blocked": list(map(explained, result.blocked)),
        "review": list(map(explained, result.review)),
        "offers": list(map(explained, result.offers)),
        "too_short": list(map(plain, result.too_short)),
        "rejected": _rejected(result.rejected),
        "assumptions": list(result.assumptions),
    }


def _names(pair: Pair) -> Json:
    return {"a": pair.a.grant.reference, "b": pair.b.grant.reference, "title": pair.a.grant.title}


def _conflict(pair: Pair) -> Json:
    answer = pair.answer
    blocking = pair.blocking
    return {
        **_names(pair),
        **answer.scored_fields(),
        "blocking_grant": blocking.grant.reference if blocking else None,
        "urgent": answer.urgent,
        "offer": pair.is_offer,
        "blocked_periods": _periods(answer.blocked),
        "review": _reviews(answer.review, pair) if answer.review else [],
    }


def _reviews(entries: Iterable[Review], pair: Pair | None = None) -> list[Json]:
    return [
        entry.to_json() | ({"grant": pair.on(entry.side).grant.reference} if pair and entry.side else {})
        for entry in entries
    ]


def _periods(days: Days) -> list[Json]:
    return [{"from": _day(first), "to": _day(last)} for first, last in days.runs]


def _period(first: date, last: date) -> Json:
    return {"from": _day(first.toordinal()), "to": _day(last.toordinal())}


@lru_cache(maxsize=1 << 14)
def _day(ordinal: int) -> str | None:
    return None if ordinal == LAST else date.fromordinal(ordinal).isoformat()


def _rejected(rows: Iterable[Rejected]) -> list[Json]:
    return [{"row": row.number, "column": row.column, "reason": row.reason, "file": row.source} for row in rows]


def _totals(exposure: Exposure) -> dict[str, int | float]:
    return {currency: _number(total) for currency, total in exposure.totals.items()}


def _number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)
