"""One request, answered by the desk or by one of the floors."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from rightsdesk import config
from rightsdesk.desk.desk import Desk
from rightsdesk.reading.keyed import read_keyed
from rightsdesk.rights import explain, floors
from rightsdesk.rights.answer import NO_CLAUSE, Answer, Review, Verdict
from rightsdesk.rights.days import OPEN_END, say_date
from rightsdesk.rights.policy import Policy, decide
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.request import Request
from rightsdesk.rights.terms import Reading, Span
from rightsdesk.rights.vocabulary import Vocabulary

FLOORS = ("interval-overlap", "overlap-exclusivity", "clause-tag-strong")


@dataclass(frozen=True)
class Checked:
    """An answer with all that it rests on. The explanations are built when asked for."""

    request: Request
    arm: str
    answer: Answer
    a: Position
    b: Position
    review_date: date
    policy: Policy

    @property
    def rationale(self) -> str:
        sentence = explain.rationale(self.answer, self.a, self.b)
        if self.answer.status == "clear" and not (self.request.a.clauses and self.request.b.clauses):
            return f"{sentence.removesuffix('.')}; clear on the deal summaries only."
        return sentence

    @property
    def assumptions(self) -> list[str]:
        found = explain.assumptions(self.a, self.b)
        found += [
            f"Grant {side} came with no clause text."
            for side, p in (("A", self.a), ("B", self.b))
            if not p.grant.clauses
        ]
        if self.request.review_date is None:
            found.append(f"The request gives no review date, so today, {say_date(self.review_date)}, was used.")
        if self.request.prints_policy:
            found.append("The request prints a policy of its own. The desk's configured policy was applied instead.")
        return found

    @property
    def trace(self) -> list[explain.Step]:
        return explain.trace(self.answer, self.a, self.b)

    def to_json(self) -> dict[str, Any]:
        answer = self.answer
        return {
            "arm": self.arm,
            "status": answer.status,
            **answer.scored_fields(),
            "urgent": answer.urgent,
            "rationale": self.rationale,
            "review_date": self.review_date.isoformat(),
            "blocked_periods": [
                {"from": first.isoformat(), "to": None if last == OPEN_END else last.isoformat()}
                for first, last in answer.blocked
            ],
            "review": [
                entry.to_json() | ({"quote": self._quote(entry.span)} if entry.span else {}) for entry in answer.review
            ],
            "assumptions": self.assumptions,
            "missing": list(answer.missing),
            "evidence": [
                {
                    "clause": span.clause.ref,
                    "quote": self._quote(span),
                    "start": span.clause.offset + span.start,
                    "end": span.clause.offset + span.end,
                    "read_by": span.read_by,
                }
                for span in answer.evidence
            ],
            "trace": [step._asdict() for step in self.trace],
        }

    def _quote(self, span: Span) -> str:
        """From the page itself, since a clause's text has an email's quote marks blanked out."""
        return self.request.source[span.clause.offset + span.start : span.clause.offset + span.end] or span.quote


def check_request(desk: Desk, request: Request, readings: tuple[Reading, Reading] | None = None) -> Checked:
    """The desk's answer. `readings` stands in for its own reading of the two contracts."""
    first, second = readings or (desk.read(request.a), desk.read(request.b))
    a, b = Position(request.a, first, desk.vocabulary), Position(request.b, second, desk.vocabulary)
    review_date, policy = _settings(desk, request)
    answer = decide(a, b, review_date, policy)
    if request.strays:
        could_be = Verdict.PERMITTED_CARVE_OUT if answer.verdict.is_conflict else Verdict.CONFLICT_HOLDBACK
        strays = [
            Review(span.clause.ref or NO_CLAUSE, why, span.quote, could_be.value, None, span)
            for span, why in request.strays
        ]
        answer = replace(answer, review=(*answer.review, *strays))
    return Checked(request, "desk", answer, a, b, review_date, policy)


def check_floor(desk: Desk, request: Request, arm: str) -> Checked:
    review_date, policy = _settings(desk, request)
    as_printed = Vocabulary()
    keyed = [
        read_keyed(g.clauses, as_printed) if arm == "clause-tag-strong" else NO_READING for g in (request.a, request.b)
    ]
    a, b = Position(request.a, keyed[0], as_printed), Position(request.b, keyed[1], as_printed)
    floor = dict(
        zip(FLOORS, (floors.interval_overlap, floors.overlap_exclusivity, floors.clause_tag_strong), strict=True)
    )[arm]
    return Checked(request, arm, floor(a, b, review_date, policy), a, b, review_date, policy)


def _settings(desk: Desk, request: Request) -> tuple[date, Policy]:
    policy = (
        desk.policy
        if request.horizon_days is None
        else replace(desk.policy, escalation_horizon_days=request.horizon_days)
    )
    return request.review_date or config.today(), policy
