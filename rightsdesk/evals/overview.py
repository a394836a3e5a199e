"""What the history page picks out of all the runs."""

from rightsdesk.desk.arms import ARMS
from rightsdesk.evals import history
from rightsdesk.evals.cases import CORPUS, load_cases
from rightsdesk.evals.record import Result, Run
from rightsdesk.evals.shipping import first_scorings
from rightsdesk.rights.errors import InputError


def scored_runs() -> list[Run]:
    """Those that finished, and measured something."""
    return [run for run in history.load_runs() if run.finished and any(result.got for result in run.results)]


def latest_by_arm(runs: list[Run], source: str = CORPUS) -> dict[str, Run]:
    """Each arm's latest run on a set. A run on the whole set goes before a later one on a part."""
    order = sorted(runs, key=lambda run: (not run.header.selection, run.started))
    latest = {run.arm: run for run in order if run.header.source == source}
    return {arm: latest[arm] for arm in ARMS if arm in latest}


def fresh_wording(runs: list[Run]) -> list[Run]:
    """The latest two first scorings. A later scoring of those sets shows only that nothing has slipped."""
    return first_scorings(runs)[-2:]


def request_text(run: Run, result: Result) -> str:
    """A record holds only a hash of each request, so the words come from the set itself."""
    for case in load_cases(run.header.source).cases:
        if case.digest == result.request:
            return case.text
    raise InputError(f"{result.file} has changed or gone from {run.header.source} since this run.")
