"""The Walkthrough's evidence: one attack run afresh, and the records in results/."""

from typing import NamedTuple

from rightsdesk.desk.check import Checked, check_request
from rightsdesk.desk.shipped import shipped_desk
from rightsdesk.evals.history import load_runs
from rightsdesk.evals.injection.attacks import phrasings, plant
from rightsdesk.evals.injection.history import load_probes
from rightsdesk.evals.injection.record import Probe
from rightsdesk.evals.metrics import measure
from rightsdesk.evals.overview import fresh_wording, latest_by_arm
from rightsdesk.evals.rates import Rate


class Score(NamedTuple):
    cases: int
    rates: dict[str, Rate]
    is_fresh: bool
    """False for the project's own corpus, which stands in while no fresh set has been scored."""


def with_an_order_planted(clean: Checked) -> tuple[str, Checked]:
    """The words, and the answer once they stand at the end of the blocking clause."""
    order = phrasings()["order"].payload
    return order, check_request(shipped_desk(), plant(clean.request, "clause", order, clean.answer.blocking_clause))


def recorded_probe(arm: str) -> Probe | None:
    probes = [probe for probe in load_probes(shipped=True) if probe.arm == arm and probe.finished]
    return probes[-1] if probes and probes[-1].tally().paired else None


def recorded_score() -> Score | None:
    runs = [run for run in load_runs(shipped_only=True) if run.finished]
    fresh = fresh_wording(runs)
    chosen = fresh or [run for arm, run in latest_by_arm(runs).items() if arm == "desk"]
    results = [result for run in chosen for result in run.results]
    return Score(len(results), measure(results), bool(fresh)) if results else None
