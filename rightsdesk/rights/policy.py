"""The whole policy, R-1 to R-13, for two grants."""

from dataclasses import dataclass
from datetime import date

from rightsdesk.rights.answer import Answer, Cause, Review, Verdict
from rightsdesk.rights.blocking import Citation, cite
from rightsdesk.rights.doubt import reviews
from rightsdesk.rights.position import Position
from rightsdesk.rights.rules import Ruling, rule_on


@dataclass(frozen=True, slots=True)
class Policy:
    """The settings in policy.toml."""

    escalation_horizon_days: int = 60
    house_groups: bool = True


def decide(a: Position, b: Position, review_date: date, policy: Policy) -> Answer:
    if unanswerable := incomplete(a, b):
        return unanswerable
    ruling = rule_on(a.deal, b.deal)
    return answer_from(
        ruling, cite(ruling.verdict, a.deal, b.deal, a.vocabulary), review_date, policy, reviews(a, b, ruling)
    )


def incomplete(a: Position, b: Position) -> Answer | None:
    """R-1."""
    if not (a.grant.missing or b.grant.missing):
        return None
    missing = (*(f"A.{fact}" for fact in a.grant.missing), *(f"B.{fact}" for fact in b.grant.missing))
    return Answer(Verdict.CONTEXT_INCOMPLETE, Cause.NONE, rule="R-1", missing=missing)


def answer_from(
    ruling: Ruling, citation: Citation, review_date: date, policy: Policy, review: tuple[Review, ...] = ()
) -> Answer:
    """R-11: escalate while a blocked day is still to come, urgently if its period begins within the horizon."""
    today = review_date.toordinal()
    live = [first for first, last in ruling.blocked.runs if last >= today]
    return Answer(
        ruling.verdict,
        ruling.axis,
        ruling.counted.count(),
        citation.clause,
        escalate=bool(live),
        urgent=bool(live) and live[0] <= today + policy.escalation_horizon_days,
        blocked=ruling.blocked,
        blocking_side=citation.side,
        rule=ruling.rule,
        review=review,
        evidence=citation.spans,
    )
