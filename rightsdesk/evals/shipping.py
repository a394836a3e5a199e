"""The runs in results/: adding to them, and replaying them."""

from dataclasses import replace
from typing import NamedTuple

from rightsdesk.evals import history
from rightsdesk.evals.cases import CaseSet
from rightsdesk.evals.provenance import request_digest
from rightsdesk.evals.record import Result, Run
from rightsdesk.rights.errors import InputError


class Replay(NamedTuple):
    run: Run
    result: Result
    verdicts_right: int
    """In the whole run, out of `run.header.size`."""


def check_shippable(arm: str, cases: CaseSet, first_scoring: bool) -> None:
    if not cases.shipped:
        raise InputError(
            "Only a run on the corpus or on a set in data/cases can be shipped, so that all can repeat it."
        )
    if not first_scoring:
        return
    if arm != "desk" or cases.selection or not cases.source.startswith("fresh-") or "+" in cases.source:
        raise InputError("A first scoring is the desk on the whole of one fresh set, such as fresh-1.")
    if any(run.header.source == cases.source for run in first_scorings(history.load_runs(shipped_only=True))):
        raise InputError(f"{cases.source} has had its first scoring. A later one is only a regression check.")


def ship(run: Run, first_scoring: bool = False) -> Run:
    """Moves a run from the user's folder into results/."""
    shipped = replace(run, header=run.header.model_copy(update={"first_scoring": first_scoring}), shipped=True)
    history.save_run(shipped)
    history.path_of(run).unlink()
    return shipped


def first_scorings(runs: list[Run]) -> list[Run]:
    return [run for run in runs if run.shipped and run.header.first_scoring]


def replay(text: str, arm: str = "model") -> Replay | None:
    """The recorded answer to this very request, from the arm's largest shipped run that has it."""
    wanted = request_digest(text)
    runs = [run for run in history.load_runs(shipped_only=True) if run.arm == arm and run.finished]
    for run in sorted(runs, key=lambda run: (run.header.size, run.started), reverse=True):
        for result in run.results:
            if result.request == wanted:
                return Replay(run, result, sum(r.matches("verdict") for r in run.results if r.expect))
    return None
