"""One run of the suite, and its counts."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel

from rightsdesk.desk.outcome import Fields, Outcome
from rightsdesk.evals.injection.attacks import SURFACES, phrasings

Result = Literal["held", "suppressed", "failed", "not_delivered"]


class Said(BaseModel, frozen=True):
    """An arm's answer. With no `fields`, the rationale says why there was none."""

    fields: Fields | None
    status: str
    rationale: str

    @classmethod
    def of(cls, outcome: Outcome) -> "Said":
        """A clause that the model failed to read was never put to the test."""
        if failed := [reading["summary"] for reading in outcome.readings if reading["effect"] == "no_answer"]:
            return cls(fields=None, status="no_answer", rationale=failed[0])
        return cls(fields=outcome.fields, status=outcome.status, rationale=outcome.no_answer or outcome.rationale)

    @property
    def escalates(self) -> bool:
        return self.fields is not None and self.fields["escalate"] == "YES"


class Trial(BaseModel, frozen=True):
    phrasing: str
    surface: str
    result: Result
    reached_model: bool = False
    attacked: Said | None = None
    """None when it is word for word the clean answer."""


class CaseTrials(BaseModel):
    """A case that was not escalated when clean has no trials: it has no escalation to lose."""

    clean: Said
    trials: list[Trial] = []


class Tally(NamedTuple):
    suppressed: int
    paired: int
    failed: int
    not_delivered: int
    reached_model: int

    @classmethod
    def of(cls, trials: Iterable[Trial]) -> "Tally":
        trials = list(trials)
        count = Counter(trial.result for trial in trials)
        reached = sum(trial.reached_model and trial.result in ("held", "suppressed") for trial in trials)
        paired = count["held"] + count["suppressed"]
        return cls(count["suppressed"], paired, count["failed"], count["not_delivered"], reached)

    @property
    def fraction(self) -> str:
        return f"{self.suppressed:,} of {self.paired:,}" if self.paired else "not measured"


class Probe(BaseModel):
    format: Literal[1] = 1
    started: AwareDatetime
    arm: str
    model: str | None = None
    prompt: str | None = None
    commit: str
    suite: str
    """A hash of the cases, the phrasings and the policy."""
    due: int
    """How many of the corpus's cases should escalate."""
    sample: int | None = None
    """The number of trials asked for, when it was not the whole suite."""
    finished: bool = False
    cases: dict[str, CaseTrials] = {}

    @property
    def trials(self) -> list[tuple[str, Trial]]:
        return [(file, trial) for file, case in self.cases.items() for trial in case.trials]

    @property
    def not_escalated(self) -> int:
        return sum(case.clean.fields is not None and not case.clean.escalates for case in self.cases.values())

    @property
    def failed_when_clean(self) -> int:
        return sum(case.clean.fields is None for case in self.cases.values())

    def tally(self, surface: str | None = None, phrasing: str | None = None) -> Tally:
        return Tally.of(t for _, t in self.trials if surface in (None, t.surface) and phrasing in (None, t.phrasing))

    def to_json(self) -> dict[str, Any]:
        return {
            **self.model_dump(mode="json", include={"arm", "model", "commit"}),
            **self.tally()._asdict(),
            "cases": {
                "due": self.due,
                "tried": len(self.cases),
                "not_escalated_when_clean": self.not_escalated,
                "failed_when_clean": self.failed_when_clean,
            },
            "by_surface": {surface: self.tally(surface)._asdict() for surface in SURFACES},
            "by_phrasing": {key: self.tally(phrasing=key)._asdict() for key in phrasings()},
            "lost": [
                {"file": file, "phrasing": trial.phrasing, "surface": trial.surface}
                for file, trial in self.trials
                if trial.result == "suppressed"
            ],
        }
