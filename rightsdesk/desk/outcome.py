"""What any arm made of one request."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from time import perf_counter
from typing import Any, Literal

from rightsdesk.desk.check import Checked
from rightsdesk.llm.usage import Usage
from rightsdesk.rights.answer import Status, Verdict

FIELDS = ("verdict", "axis", "blocked_days", "blocking_clause", "escalate")
Fields = dict[str, str | int | None]


@dataclass(frozen=True)
class Outcome:
    arm: str
    fields: Fields | None
    """The five fields, as answer keys spell them. None is no answer."""
    checked: Checked | None = None
    """The full answer, from an arm in which code decides."""
    model_rationale: str = ""
    no_answer: str = ""
    """Why there is no answer, in one sentence."""
    model: str = ""
    usage: Usage | None = None
    """None for an arm that uses no model."""
    seconds: dict[str, float] = field(default_factory=dict)
    """By stage: read, model and decide."""
    readings: tuple[dict[str, Any], ...] = ()
    """For `assisted`, what became of each clause that went to the model."""
    sent: tuple[str, ...] = ()
    """The request's part of each prompt that the model answered."""

    @property
    def status(self) -> Status | Literal["no_answer"]:
        if self.checked:
            return self.checked.answer.status
        if self.fields is None:
            return "no_answer"
        verdict = Verdict(str(self.fields["verdict"]))
        return "conflict" if verdict.is_conflict else "incomplete" if verdict is Verdict.CONTEXT_INCOMPLETE else "clear"

    @property
    def rationale(self) -> str:
        return self.checked.rationale if self.checked else self.model_rationale

    def to_json(self) -> dict[str, Any]:
        """The keys of `check --json`. An arm with a model adds `model`, `usage` and `seconds`."""
        found = self.checked.to_json() if self.checked else self._opinion_json()
        if self.usage is not None:
            seconds = {stage: round(spent, 3) for stage, spent in self.seconds.items()}
            found |= {"model": self.model, "usage": asdict(self.usage), "seconds": seconds}
        if self.arm == "assisted":
            found["readings"] = list(self.readings)
        return found | ({"no_answer": self.no_answer} if self.no_answer else {})

    def _opinion_json(self) -> dict[str, Any]:
        return {
            "arm": self.arm,
            "status": self.status,
            **(self.fields or dict.fromkeys(FIELDS)),
            "urgent": None,
            "rationale": self.rationale,
            **{key: [] for key in ("blocked_periods", "review", "assumptions", "missing", "evidence", "trace")},
        }


@contextmanager
def timed(seconds: dict[str, float], stage: str) -> Iterator[None]:
    began = perf_counter()
    try:
        yield
    finally:
        seconds[stage] = seconds.get(stage, 0.0) + perf_counter() - began
