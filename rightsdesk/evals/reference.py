"""`python -m rightsdesk.evals.reference` records the desk and the floors on the corpus again, in results/."""

from rightsdesk import config
from rightsdesk.desk.check import FLOORS
from rightsdesk.evals import history
from rightsdesk.evals.cases import CORPUS
from rightsdesk.evals.metrics import measure
from rightsdesk.evals.record import Run
from rightsdesk.evals.runner import choose_cases, run_cases
from rightsdesk.evals.shipping import ship
from rightsdesk.rights.errors import InputError

OFFLINE_ARMS = (*FLOORS, "desk")


def record_reference() -> list[Run]:
    """Replaces those arms' shipped runs on the corpus. First scorings and model runs stay."""
    if config.overrides_stamp():
        raise InputError(f"{config.home()} changes the policy or vocabulary. Set RIGHTSDESK_HOME to an empty folder.")
    cases = choose_cases()
    old = [run for run in history.load_runs(shipped_only=True) if run.arm in OFFLINE_ARMS]
    new = [ship(run_cases(arm, cases)) for arm in OFFLINE_ARMS]
    for run in old:
        if run.header.source == CORPUS:
            history.path_of(run).unlink()
    return new


if __name__ == "__main__":
    try:
        for recorded in record_reference():
            rates = measure(recorded.results)
            print(recorded.arm, *(f"{name} {rates[name].fraction}" for name in ("verdict", "axis", "exact")), sep="; ")
    except InputError as error:
        raise SystemExit(str(error)) from None
