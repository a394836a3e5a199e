"""Which set of cases the page shows, and scoring it afresh."""

import streamlit as st

from rightsdesk.evals import history
from rightsdesk.evals.cases import shipped_sets
from rightsdesk.evals.record import Run
from rightsdesk.evals.reference import OFFLINE_ARMS
from rightsdesk.evals.runner import choose_cases, run_cases
from rightsdesk.reports.wording import ARM_NAMES
from rightsdesk.ui.evals.names import say_set
from rightsdesk.ui.kit import caption, friendly_errors, notice

_SOURCE = "evals.source"


def choose_set(runs: list[Run]) -> str:
    sources = list(dict.fromkeys([*shipped_sets(), *(run.header.source for run in runs)]))
    left, right = st.columns([3, 2], vertical_alignment="bottom")
    source = left.selectbox("Cases", sources, format_func=say_set, key=_SOURCE)
    if right.button("Score the desk and the simple checks now", help="Needs no model, and takes a few seconds."):
        with friendly_errors():
            _score(source)
            st.rerun()
    if source.startswith("fresh-"):
        caption("Only a set's first scoring measures accuracy. The desk has since learnt from it.")
    if damaged := history.damaged_records():
        notice("review", f"Left out, since they can't be read: {', '.join(path.name for path in damaged)}.")
    return source


def _score(source: str) -> None:
    cases, bar = choose_cases(source), st.progress(0.0)
    for number, arm in enumerate(OFFLINE_ARMS):
        bar.progress(number / len(OFFLINE_ARMS), ARM_NAMES[arm])
        run_cases(arm, cases)
