"""The three things that fail a run."""

from typing import Literal, NamedTuple

from rightsdesk.evals.compare import Comparison
from rightsdesk.evals.metrics import measure, strongest_floor
from rightsdesk.evals.record import Run
from rightsdesk.rights.days import say_date

_WATCHED = {"verdict": "verdicts right", "exact": "cases right on all five fields"}


class Alarm(NamedTuple):
    kind: Literal["silent_clear", "below_floor", "regression"]
    message: str
    cases: tuple[str, ...] = ()


def alarms(run: Run, last: Comparison | None) -> list[Alarm]:
    """`last` compares the run with the last comparable one, if there is any."""
    found = []
    now, floor = measure(run.results), strongest_floor(run.results)
    if cleared := tuple(result.file for result in run.results if result.silent_clear):
        message = f"{now['silent_clears'].fraction} cases that must be stopped came back clear."
        found.append(Alarm("silent_clear", message, cleared))
    if fall := _fall({name: now[name].count for name in _WATCHED}, {"verdict": floor.verdict, "exact": floor.exact}):
        found.append(Alarm("below_floor", f"Below the strongest floor, {floor.arm}: {fall}."))
    if last:
        before = measure(last.before.results)
        if fall := _fall(*({name: rates[name].count for name in _WATCHED} for rates in (now, before))):
            message = f"A fall from the last comparable run, of {say_date(last.before.started.date())}: {fall}."
            found.append(Alarm("regression", message, tuple(result.file for result in last.broken)))
    return found


def _fall(now: dict[str, int], bar: dict[str, int]) -> str:
    return next(
        (f"{now[name]} {words}, against {bar[name]}" for name, words in _WATCHED.items() if now[name] < bar[name]), ""
    )
