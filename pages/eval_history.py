"""How well each arm has scored, run by run."""

from collections.abc import Callable

import streamlit as st

from rightsdesk.evals.overview import latest_by_arm, scored_runs
from rightsdesk.ui.evals.arms import side_by_side
from rightsdesk.ui.evals.breakdown import confusion_matrix, slice_table
from rightsdesk.ui.evals.choosing import choose_set
from rightsdesk.ui.evals.headline import desk_alarms, headline
from rightsdesk.ui.evals.timeline import compare_two, over_time
from rightsdesk.ui.kit import notice, page_header

page_header(
    "Eval history", "Does the desk find the conflicts? Every figure here is from a recorded run that you can repeat."
)
everything = scored_runs()
headline(everything)

source = choose_set(everything)
runs = [run for run in everything if run.header.source == source]
latest = list(latest_by_arm(runs, source).values())
if not runs:
    notice("info", "These cases have no recorded run yet. Score them with the button above.")
    st.stop()
desk_alarms(runs, source)

views: dict[str, Callable[[], None]] = {
    "Side by side": lambda: side_by_side(latest, runs),
    "By kind of case": lambda: slice_table(latest),
    "Confusion matrix": lambda: confusion_matrix(latest, runs),
    "Runs over time": lambda: over_time(runs),
    "Compare two runs": lambda: compare_two(latest, runs),
}
for tab, draw in zip(st.tabs(list(views), key="evals.view", on_change="rerun"), views.values(), strict=True):
    if tab.open:
        with tab:
            draw()
