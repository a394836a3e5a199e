"""The three baselines. Give them positions bound with an empty vocabulary, so that labels count as printed."""

from datetime import date

from rightsdesk.rights.answer import Answer, Cause, Verdict
from rightsdesk.rights.blocking import Citation, cite, exclusivity_clause
from rightsdesk.rights.policy import Policy, answer_from, incomplete
from rightsdesk.rights.position import Position
from rightsdesk.rights.rules import Ruling, rule_on, separating_axis


def interval_overlap(
    a: Position, b: Position, review_date: date, policy: Policy, knows_exclusivity: bool = False
) -> Answer:
    if unanswerable := incomplete(a, b):
        return unanswerable
    citation = Citation()
    if (axis := separating_axis(a.deal, b.deal)) is not None:
        ruling = Ruling("R-5", Verdict.PERMITTED_DISJOINT, Cause[axis.name])
    elif knows_exclusivity and not (a.deal.is_exclusive or b.deal.is_exclusive):
        ruling = Ruling("R-6", Verdict.PERMITTED_NON_EXCLUSIVE, Cause.EXCLUSIVITY)
    elif shared := a.deal.window & b.deal.window:
        ruling = Ruling("R-7", Verdict.CONFLICT_EXCLUSIVE_OVERLAP, Cause.EXCLUSIVITY, shared, shared)
        citation = exclusivity_clause(a.deal, b.deal)
    else:
        ruling = Ruling("R-9", Verdict.PERMITTED_DISJOINT, Cause.WINDOW)
    return answer_from(ruling, citation, review_date, policy)


def overlap_exclusivity(a: Position, b: Position, review_date: date, policy: Policy) -> Answer:
    return interval_overlap(a, b, review_date, policy, knows_exclusivity=True)


def clause_tag_strong(a: Position, b: Position, review_date: date, policy: Policy) -> Answer:
    if unanswerable := incomplete(a, b):
        return unanswerable
    ruling = rule_on(a.deal, b.deal)
    return answer_from(ruling, cite(ruling.verdict, a.deal, b.deal, a.vocabulary), review_date, policy)
