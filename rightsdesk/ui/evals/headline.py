"""The corpus score, and the fresh-wording score that keeps it honest."""

import streamlit as st

from rightsdesk.evals.cases import CORPUS
from rightsdesk.evals.metrics import NAMES, measure
from rightsdesk.evals.overview import fresh_wording, latest_by_arm
from rightsdesk.evals.rates import NOT_MEASURED
from rightsdesk.evals.record import Run
from rightsdesk.evals.scorecard import Scorecard
from rightsdesk.evals.shipping import first_scorings
from rightsdesk.ui.evals.names import say_set, say_when
from rightsdesk.ui.kit import caption, notice, table
from rightsdesk.ui.markup import tag

_ON_CORPUS = ("exact", "precision", "recall", "silent_clears", "needless_reviews")
_ON_FRESH = ("plain_exact", "hard_exact", "false_alarms", "silent_clears", "needless_reviews")


def headline(runs: list[Run]) -> None:
    on_corpus, fresh = latest_by_arm(runs, CORPUS).get("desk"), fresh_wording(runs)
    left, right = st.columns(2, border=True)
    with left:
        _scores("The desk on the corpus", [on_corpus] if on_corpus else [], _ON_CORPUS)
        caption(
            "The corpus is this project's own: we wrote its invented requests, and built the desk to read them. "
            "It shows that the rules work, not how the desk does on a stranger's contract."
        )
    with right:
        _scores("The desk on fresh wording", fresh, _ON_FRESH)
        names = " and ".join(say_set(run.header.source) for run in fresh)
        caption(
            "The better guide: requests that the desk had never seen, on their first scoring. They are invented too, "
            "and model-labelled. "
            + (f"{names}: {sum(run.header.size for run in fresh)} requests." if fresh else "None has been scored yet.")
        )
    caption(
        "Recall counts the real conflicts that were found, and precision the reported ones that were real. "
        "A silent clear is the worst fault: a conflict, or a case that needs a person, shown as clear."
    )
    if rounds := first_scorings(runs):
        silent = measure([result for run in rounds for result in run.results])["silent_clears"]
        caption(f"Two sets can be lucky. In all {len(rounds)} first scorings, silent clears were {silent.fraction}.")
        with st.expander("Every first scoring on fresh wording"):
            table(["Set", "When", *(NAMES[name] for name in _ON_FRESH)], map(_round, rounds))


def _round(run: Run) -> list[str]:
    rates = measure(run.results)
    return [say_set(run.header.source), say_when(run), *(rates[name].fraction for name in _ON_FRESH)]


def desk_alarms(runs: list[Run], source: str) -> None:
    if not (run := latest_by_arm(runs, source).get("desk")):
        return
    if alarms := Scorecard(run, runs).alarms:
        notice("conflict", f"Alarm on the desk's run of {say_when(run)}", *(alarm.message for alarm in alarms))
    else:
        notice("clear", f"No alarms on the desk's run of {say_when(run)}.")


def _scores(title: str, runs: list[Run], names: tuple[str, ...]) -> None:
    st.subheader(title, anchor=False)
    rates = measure([result for run in runs for result in run.results])
    rows = [
        (NAMES[name], tag("b", rates[name].fraction) if runs else NOT_MEASURED, rates[name].range) for name in names
    ]
    table(["", "Cases", "95% interval"], rows)
