"""A sweep's results as the things that people work through, each with a lasting key and a digest of its facts."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import Literal

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Incomplete, Pair, Query, Sweep, Uncovered
from rightsdesk.catalogue.readings import say_rejected
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.stored_loading import rejected_key
from rightsdesk.rights.answer import Review, Status
from rightsdesk.rights.days import NEVER, Days, say_days
from rightsdesk.rights.explain import say_cells, say_count
from rightsdesk.rights.grant import say_missing
from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.rights.scope import Scope
from rightsdesk.rights.vocabulary import Vocabulary
from rightsdesk.store.row_format import dump_row

Section = Literal["conflict", "doubt", "incomplete", "breach"]
_STATUSES: dict[Section, Status] = {
    "conflict": "conflict",
    "doubt": "review",
    "incomplete": "incomplete",
    "breach": "conflict",
}
_UNCOVERED = {
    "NO_RIGHTS_IN": "Sold beyond the rights held",
    "NO_EXCLUSIVE_RIGHTS_IN": "Sold exclusively, but not held exclusively",
    "OUTSIDE_PARENT": "Sublicensed beyond the parent grant",
}


@dataclass(frozen=True)
class Finding:
    section: Section
    item: Pair | Uncovered | Incomplete | Query | Rejected
    name: tuple[str, ...]
    """What stays the same while its facts change. A doubt that turns into a conflict is still the one finding."""
    title: str
    rows: tuple[Row, ...]
    summary: str
    outcome: tuple[object, ...] = ()
    """What was found, in terms that don't depend on the wording of messages or on today's date."""
    days: Days = NEVER
    urgent: bool = False
    review: tuple[Review, ...] = ()

    @cached_property
    def key(self) -> str:
        return _digest(self.name)

    @cached_property
    def facts(self) -> str:
        doubts = sorted((entry.clause, entry.quote, entry.could_be) for entry in self.review)
        return _digest((sorted(self.records.items()), self.outcome, self.days.runs, doubts))

    @property
    def records(self) -> dict[str, str]:
        """Columns that the desk doesn't know can't have borne on the finding."""
        return {row.grant.reference: dump_row(row._replace(extra=())) for row in self.rows}

    @property
    def status(self) -> Status:
        return _STATUSES[self.section]

    @property
    def parties(self) -> str:
        return " and ".join(f"{row.grant.reference} ({row.grant.licensee or 'no licensee'})" for row in self.rows)

    @property
    def subject(self) -> str:
        return ": ".join(filter(None, (self.title, self.parties))) or self.summary


def findings_of(result: Sweep, desk: Desk | Catalogue) -> list[Finding]:
    """Urgent first, then by the next blocked day."""
    ahead = Days.between(result.as_of, date.max)
    vocabulary, horizon_days = desk.vocabulary, desk.policy.escalation_horizon_days
    found = [
        *map(_pair, (*result.conflicts, *result.review)),
        *(_uncovered(item, vocabulary, ahead, horizon_days) for item in result.coverage),
        *(_query(query) for query in result.queries if query.kind != "rejected"),
        *map(_incomplete, result.incomplete),
        *map(_rejected, result.rejected),
    ]
    return sorted(found, key=lambda f: (not f.urgent, live.first if (live := f.days & ahead) else date.max))


def _pair(pair: Pair) -> Finding:
    a, b, answer = pair
    section: Section = "doubt"
    if answer.verdict.is_conflict:
        section = "conflict" if answer.escalate or pair.is_offer else "breach"
        cause = "a holdback" if answer.axis == "HOLDBACK" else "exclusivity"
        summary = f"{'An offer is blocked' if pair.is_offer else 'Blocked'} by {cause}: "
        summary += f"{say_count(answer.blocked_days)}, {say_days(answer.blocked)}"
    else:
        summary = answer.review[0].reason
    name = ("pair", *sorted((a.grant.reference, b.grant.reference)))
    outcome = (answer.verdict.value, answer.blocking_clause)
    return Finding(
        section, pair, name, a.grant.title, (a, b), summary, outcome, answer.blocked, answer.urgent, answer.review
    )


def _uncovered(item: Uncovered, vocabulary: Vocabulary, ahead: Days, horizon_days: int) -> Finding:
    days = Days(run for gap in item.gaps for run in gap.days.runs)
    gaps = sorted(f"{say_cells(Scope.of(gap.box), vocabulary)}, {say_days(gap.days)}" for gap in item.gaps)
    live = days & ahead
    return Finding(
        "conflict" if live or not days else "breach",
        item,
        ("coverage", item.row.grant.reference),
        item.row.grant.title,
        (item.row,),
        ": ".join(filter(None, (_UNCOVERED[item.finding], "; ".join(gaps)))),
        (item.finding, gaps),
        days,
        bool(live) and (live.first - ahead.first).days <= horizon_days,
        item.review,
    )


def _query(query: Query) -> Finding:
    rows = (query.row,) if query.row else ()
    name = (f"{query.kind} in doubt", query.row.grant.reference if query.row else query.title_key)
    summary = query.review[0].reason if query.review else "A person needs to look at this."
    return Finding("doubt", query, name, query.title, rows, summary, review=query.review)


def _incomplete(item: Incomplete) -> Finding:
    hits = [row.grant.reference for row in item.might_hit]
    summary = f"Lacks its {say_missing(item.missing)}"
    if hits:
        summary += f". It might hit {', '.join(hits[:8])}" + (f" and {len(hits) - 8} more" if len(hits) > 8 else "")
    outcome = tuple(sorted(dump_row(row._replace(extra=())) for row in item.might_hit))
    name = ("incomplete", item.row.grant.reference)
    return Finding("incomplete", item, name, item.row.grant.title, (item.row,), summary, outcome)


def _rejected(bad: Rejected) -> Finding:
    return Finding("incomplete", bad, ("rejected", rejected_key(bad)), bad.title, (), say_rejected(bad))


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:32]
