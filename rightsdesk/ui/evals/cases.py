"""The cases behind a figure, each a click from the Check page."""

from collections.abc import Sequence

import streamlit as st

from rightsdesk.desk.outcome import Fields
from rightsdesk.evals.overview import request_text
from rightsdesk.evals.record import Result, Run
from rightsdesk.reports.slice_names import say_slice
from rightsdesk.rights.answer import NO_CLAUSE
from rightsdesk.ui.kit import friendly_errors, show
from rightsdesk.ui.markup import badge, join, muted, tag
from rightsdesk.ui.navigation import check_button, open_on_check

_ON_A_PAGE = 8


def case_list(title: str, run: Run, results: Sequence[Result], key: str) -> None:
    """The wrong answers come first."""
    show(tag("b", f"{title}: {len(results)} case{'' if len(results) == 1 else 's'}"))
    ordered = sorted(results, key=lambda result: (not result.silent_clear, result.right))
    starts = range(0, len(ordered), _ON_A_PAGE)
    start = 0
    if len(starts) > 1:
        start = st.selectbox(
            "Cases",
            starts,
            format_func=lambda n: f"{n + 1} to {min(n + _ON_A_PAGE, len(ordered))} of {len(ordered)}",
            key=f"{key} {title} {run.header.id}",
            width=200,
            label_visibility="collapsed",
        )
    for number, result in enumerate(ordered[start : start + _ON_A_PAGE]):
        words, button = st.container(border=True).columns([3, 1], vertical_alignment="center")
        with words:
            show(
                join([tag("b", result.file), result.title, _mark(result)], " \u2002"),
                muted(f"Right answer: {_say(result.expect) or 'only a person can tell'}"),
                "" if result.right and result.expect else muted(f"Given: {_given(result)}"),
            )
        with button:
            pressed = check_button(f"{key} open {number}")
        if pressed:
            with friendly_errors():
                open_on_check(request_text(run, result))


def _mark(result: Result) -> str:
    if not result.got:
        return badge("No answer", "incomplete")
    if result.right:
        return badge("Right", "clear")
    return badge("Silent clear", "conflict") if result.silent_clear else badge("Wrong", "review")


def _given(result: Result) -> str:
    if not result.got:
        return result.rationale
    return _say(result.got) + ("; sent to review" if result.review else "")


def _say(fields: Fields) -> str:
    if not fields:
        return ""
    days, clause = fields.get("blocked_days", 0), fields.get("blocking_clause", NO_CLAUSE)
    parts = [
        say_slice(str(fields["verdict"])),
        "blocked with no end" if days is None else f"{days} day{'' if days == 1 else 's'} blocked" if days else "",
        f"clause {clause}" if clause != NO_CLAUSE else "",
        f"axis {str(fields['axis']).lower().replace('_', '-')}" if fields.get("axis", "NONE") != "NONE" else "",
        "escalate" if fields.get("escalate") == "YES" else "",
    ]
    return "; ".join(filter(None, parts))
