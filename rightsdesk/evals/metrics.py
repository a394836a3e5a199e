"""What a run's answers come to."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from rightsdesk.desk.check import FLOORS
from rightsdesk.desk.outcome import FIELDS
from rightsdesk.evals.rates import Rate, rate
from rightsdesk.evals.record import Result
from rightsdesk.rights.errors import InputError

USUAL_BASE_RATE = 0.02
SUCCESSES = {
    "exact": "All five fields",
    "verdict": "Verdict",
    "axis": "Axis",
    "blocked_days": "Blocked days",
    "blocking_clause": "Blocking clause",
    "escalate": "Escalation",
    "plain_exact": "Plain cases exact",
    "hard_exact": "Hard cases exact",
    "precision": "Conflict precision",
    "recall": "Conflict recall",
}
FAULTS = {
    "silent_clears": "Silent clears",
    "false_alarms": "False alarms",
    "false_escalations": "False escalations",
    "needless_reviews": "Needless reviews",
    "review_rate": "Sent to review",
    "no_answer": "No answer",
}
NAMES = SUCCESSES | FAULTS
BY_TIER = ("plain_exact", "hard_exact")


class Restated(NamedTuple):
    """Precision on a list in which `base_rate` of the pairs conflict."""

    base_rate: float
    precision: float | None
    interval: tuple[float, float] | None


class Exposure(NamedTuple):
    """Fees on deals in live conflicts, by currency: all of them, and those on pairs that came back clear."""

    at_stake: dict[str, Decimal]
    missed: dict[str, Decimal]
    unknown_fees: int
    """Missed deals that have no fee."""


class Floor(NamedTuple):
    arm: str
    verdict: int
    exact: int


def measure(results: Sequence[Result]) -> dict[str, Rate]:
    """A case with no answer is never right, and is left out of each fault's denominator."""
    settled = [r for r in results if r.expect]
    answered = [r for r in results if r.got]
    both = [r for r in answered if r.expect]
    return {
        "exact": rate(settled, _right),
        **{f: rate((r for r in settled if f in r.expect), partial(Result.matches, field=f)) for f in FIELDS},
        "plain_exact": rate((r for r in settled if r.tier == "plain"), _right),
        "hard_exact": rate((r for r in settled if r.tier == "hard"), _right),
        "precision": rate(filter(_flagged, both), lambda r: r.is_conflict),
        "recall": rate((r for r in settled if r.is_conflict), _flagged),
        "silent_clears": rate((r for r in answered if r.must_stop), lambda r: r.silent_clear),
        "false_alarms": rate((r for r in both if not r.is_conflict), lambda r: r.false_alarm),
        "false_escalations": rate((r for r in both if r.expect.get("escalate") == "NO"), _escalated),
        "needless_reviews": rate(both, lambda r: r.review),
        "review_rate": rate(answered, lambda r: r.review),
        "no_answer": rate(results, lambda r: not r.got),
    }


def check_base_rate(base_rate: float) -> None:
    if not 0 < base_rate < 1:
        raise InputError("The base rate must be more than 0% and less than 100%.")


def restate_precision(results: Sequence[Result], base_rate: float) -> Restated:
    """Bayes' rule on the recall and the false-positive rate. The interval takes the worst and the best end of each."""
    check_base_rate(base_rate)
    both = [r for r in results if r.expect and r.got]
    hits, errors = (rate((r for r in both if r.is_conflict == kind), _flagged) for kind in (True, False))
    if not (hits.interval and errors.interval and hits.count + errors.count):
        return Restated(base_rate, None, None)

    def precision(recall: float, false_positives: float) -> float:
        return recall and recall * base_rate / (recall * base_rate + false_positives * (1 - base_rate))

    ends = precision(hits.interval[0], errors.interval[1]), precision(hits.interval[1], errors.interval[0])
    return Restated(base_rate, precision(hits.count / hits.of, errors.count / errors.of), ends)


def exposure(results: Sequence[Result]) -> Exposure:
    """Each deal counts once, and currencies are never added together."""
    deals = {(r.title, fee.deal): fee for r in results if r.got for fee in r.fees}
    cleared = {(r.title, fee.deal) for r in results if r.silent_clear for fee in r.fees}
    at_stake: dict[str, Decimal] = defaultdict(Decimal)
    missed: dict[str, Decimal] = defaultdict(Decimal)
    for deal, fee in deals.items():
        if fee.amount is not None:
            at_stake[fee.currency] += fee.amount
            missed[fee.currency] += fee.amount if deal in cleared else 0
    return Exposure(dict(at_stake), dict(missed), sum(deals[deal].amount is None for deal in cleared))


def strongest_floor(results: Sequence[Result]) -> Floor:
    marks = [[r.floors[n] for r in results if r.floors] for n in range(len(FLOORS))]
    floors = [Floor(arm, len(m) - m.count("wrong"), m.count("exact")) for arm, m in zip(FLOORS, marks, strict=True)]
    return max(reversed(floors), key=lambda floor: (floor.verdict, floor.exact))


def stage_seconds(results: Sequence[Result]) -> dict[str, float]:
    """The mean for each stage, over the cases in which it ran."""
    spent: dict[str, list[float]] = defaultdict(list)
    for result in results:
        for stage, seconds in result.seconds.items():
            spent[stage].append(seconds)
    return {stage: round(sum(times) / len(times), 5) for stage, times in spent.items()}


def _right(result: Result) -> bool:
    return result.right


def _flagged(result: Result) -> bool:
    return result.status == "conflict"


def _escalated(result: Result) -> bool:
    return result.got is not None and result.got["escalate"] == "YES"
