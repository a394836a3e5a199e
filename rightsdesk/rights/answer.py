"""The desk's answer for two grants."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from rightsdesk.rights.days import NEVER, Days
from rightsdesk.rights.terms import Span

Side = Literal["A", "B"]
Status = Literal["conflict", "incomplete", "review", "clear"]
NO_CLAUSE = "NONE"


class Verdict(StrEnum):
    CONFLICT_EXCLUSIVE_OVERLAP = "CONFLICT_EXCLUSIVE_OVERLAP"
    CONFLICT_TERRITORY_NEST = "CONFLICT_TERRITORY_NEST"
    CONFLICT_PLATFORM_DEFINITION = "CONFLICT_PLATFORM_DEFINITION"
    CONFLICT_HOLDBACK = "CONFLICT_HOLDBACK"
    PERMITTED_CARVE_OUT = "PERMITTED_CARVE_OUT"
    PERMITTED_NON_EXCLUSIVE = "PERMITTED_NON_EXCLUSIVE"
    PERMITTED_DISJOINT = "PERMITTED_DISJOINT"
    PERMITTED_SAME_LICENSEE = "PERMITTED_SAME_LICENSEE"
    CONTEXT_INCOMPLETE = "CONTEXT_INCOMPLETE"

    @property
    def is_conflict(self) -> bool:
        return self.startswith("CONFLICT")


class Cause(StrEnum):
    """The answer's `axis` field."""

    EXCLUSIVITY = "EXCLUSIVITY"
    TERRITORY = "TERRITORY"
    DEFINITION = "DEFINITION"
    HOLDBACK = "HOLDBACK"
    CARVE_OUT = "CARVE_OUT"
    PLATFORM = "PLATFORM"
    LANGUAGE = "LANGUAGE"
    CONTENT = "CONTENT"
    WINDOW = "WINDOW"
    NONE = "NONE"


class Review(NamedTuple):
    """Something that a person must look at before relying on the verdict."""

    clause: str
    reason: str
    quote: str
    could_be: str
    side: Side | None = None
    span: Span | None = None

    def to_json(self) -> dict[str, str]:
        return {"clause": self.clause, "reason": self.reason, "quote": self.quote, "could_be": self.could_be}


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    axis: Cause
    blocked_days: int | None = 0
    blocking_clause: str = NO_CLAUSE
    escalate: bool = False
    urgent: bool = False
    blocked: Days = NEVER
    """Every blocked day, from an overlap or a holdback."""
    blocking_side: Side | None = None
    rule: str = ""
    """The rule that decided, such as "R-8"."""
    review: tuple[Review, ...] = ()
    missing: tuple[str, ...] = ()
    """Such as "A.territory"."""
    evidence: tuple[Span, ...] = ()

    @property
    def status(self) -> Status:
        if self.verdict.is_conflict:
            return "conflict"
        if self.verdict is Verdict.CONTEXT_INCOMPLETE:
            return "incomplete"
        return "review" if self.review else "clear"

    def scored_fields(self) -> dict[str, str | int | None]:
        """The five fields, as JSON and answer keys spell them."""
        return {
            "verdict": self.verdict.value,
            "axis": self.axis.value,
            "blocked_days": self.blocked_days,
            "blocking_clause": self.blocking_clause,
            "escalate": "YES" if self.escalate else "NO",
        }
