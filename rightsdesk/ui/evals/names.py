"""How the pages name a run and a set of cases."""

from pathlib import Path

from rightsdesk.evals.cases import CORPUS
from rightsdesk.evals.record import Run
from rightsdesk.reports.wording import ARM_NAMES
from rightsdesk.rights.days import say_date

ALARM_NAMES = {"silent_clear": "Silent clear", "below_floor": "Below floor", "regression": "Has fallen"}


def say_set(source: str) -> str:
    if source == CORPUS:
        return "The corpus"
    return f"Your cases: {source}" if Path(source).is_absolute() else source.replace("+", " and ").capitalize()


def say_arm(run: Run) -> str:
    return ARM_NAMES.get(run.arm, run.arm)


def say_when(run: Run) -> str:
    started = run.started.astimezone()
    return f"{say_date(started.date())}, {started:%H:%M:%S}"


def say_run(run: Run) -> str:
    model = run.header.measured.model
    return f"{say_arm(run)}{f' ({model})' if model else ''}, {run.header.size} cases, {say_when(run)}"
