"""Slices and the confusion matrix. A click on any cell lists its cases."""

import streamlit as st

from rightsdesk.evals.rates import NOT_MEASURED
from rightsdesk.evals.record import Run
from rightsdesk.evals.slices import GROUPS, NEEDS_A_PERSON, NO_ANSWER, confusion, slices
from rightsdesk.reports.slice_names import say_slice
from rightsdesk.rights.answer import Verdict
from rightsdesk.ui.downloads import list_downloads
from rightsdesk.ui.evals.cases import case_list
from rightsdesk.ui.evals.names import say_arm, say_run
from rightsdesk.ui.kit import caption, show
from rightsdesk.ui.markup import tag

_ORDER = (*Verdict, NEEDS_A_PERSON, NO_ANSWER)
_CELL = "evals.cell"


def slice_table(latest: list[Run]) -> None:
    cut = {say_arm(run): (run, slices(run.results)) for run in latest}
    offered = [group for group in GROUPS if any(part.group == group for _, parts in cut.values() for part in parts)]
    group = st.radio("Group by", offered, format_func=GROUPS.__getitem__, horizontal=True)
    cells = {(part.name, arm): part for arm, (_, parts) in cut.items() for part in parts if part.group == group}
    names = list(dict.fromkeys(name for name, _ in cells))
    rows = [
        {GROUPS[group]: say_slice(name)}
        | {arm: cells[name, arm].rate.fraction if (name, arm) in cells else NOT_MEASURED for arm in cut}
        for name in names
    ]
    caption("Verdicts right. Click a cell for its interval and its cases.")
    key = f"evals.slices {group} {latest[0].header.id}"
    picked = st.dataframe(
        rows, hide_index=True, height="content", on_select="rerun", selection_mode="single-cell", key=key
    )
    list_downloads("scores-by-kind-of-case", lambda: rows, label="This table")
    if group == "rule":
        caption(
            "R-10 scores the clause and R-11 the escalation. A rule that doesn't apply to a case counts neither way."
        )
    for row, column in picked["selection"]["cells"]:
        arm = column if column in cut else next(iter(cut))
        if part := cells.get((names[row], arm)):
            caption(f"{arm} has {part.rate.fraction} right, with a 95% interval of {part.rate.range}.")
            case_list(say_slice(part.name), cut[arm][0], part.results, "slice")


def confusion_matrix(latest: list[Run], runs: list[Run]) -> None:
    run = pick_run("Run", [*latest, *(run for run in reversed(runs) if run not in latest)])
    cells = confusion(run.results)
    truths, answers = ([name for name in _ORDER if any(cell[side] == name for cell in cells)] for side in (0, 1))
    answers = [name for name in _ORDER if name in answers or (name in truths and name != NEEDS_A_PERSON)]
    caption("Each row is a right answer, and each column the verdict given. Click a count for its cases.")
    widths = [2, *[1] * len(answers)]
    with st.container(gap="xsmall"):
        for column, name in zip(
            st.columns(widths, gap="xsmall", vertical_alignment="bottom")[1:], answers, strict=True
        ):
            with column:
                show(tag("div", say_slice(name), style="text-align:center;font-size:.8rem;overflow-wrap:normal"))
        for truth in truths:
            label, *columns = st.columns(widths, gap="xsmall", vertical_alignment="center")
            with label:
                show(say_slice(truth))
            for column, answer in zip(columns, answers, strict=True):
                with column:
                    _cell(run, truth, answer, len(cells.get((truth, answer), ())))
    chosen, *cell = st.session_state.get(_CELL, ("", "", ""))
    if chosen == run.header.id:
        truth, answer = cell
        title = say_slice(truth) + ("" if truth == answer else f', answered "{say_slice(answer)}"')
        case_list(title, run, cells[truth, answer], "matrix")


def pick_run(label: str, runs: list[Run], index: int = 0) -> Run:
    by_id = {run.header.id: run for run in runs}
    return by_id[st.selectbox(label, list(by_id), index, format_func=lambda name: say_run(by_id[name]))]


def _cell(run: Run, truth: str, answer: str, count: int) -> None:
    if not count:
        show(tag("div", "\u00b7", style="text-align:center;opacity:.5"))
        return
    chosen = st.session_state.get(_CELL) == (run.header.id, truth, answer)
    colour, sign = ("green", "\u2713") if truth == answer else ("red", "\u2715")
    label = str(count) if truth == NEEDS_A_PERSON else f"{sign} {count}" if chosen else f":{colour}[{sign} {count}]"
    st.button(
        label,
        key=f"cell-{truth}-{answer}",
        width="stretch",
        type="primary" if chosen else "secondary",
        on_click=st.session_state.__setitem__,
        args=(_CELL, (run.header.id, truth, answer)),
    )
