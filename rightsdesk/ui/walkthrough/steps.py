"""The story, in order."""

from pkgutil import resolve_name
from typing import NamedTuple

import streamlit as st

from rightsdesk.desk.walkthrough import case
from rightsdesk.ui.navigation import open_on_check, page_path


class Step(NamedTuple):
    label: str
    title: str
    drawn_by: str
    """Loaded when it is reached, so that the first step doesn't wait for the last one's libraries."""
    case: str = ""
    pages: tuple[tuple[str, str], ...] = ()


STEPS = {
    "dates": Step("Dates", "Two windows that never touch", "pairs:dates"),
    "holdback": Step("Holdback", "The contract says no", "pairs:holdback", "holdback"),
    "overlap": Step("Overlap", "An overlap that is fine", "pairs:overlap", "carve-out"),
    "definition": Step("Definition", "One word, two meanings", "pairs:one_word", "definitions"),
    "doubt": Step("Doubt", "A clause that it won't guess at", "pairs:doubt", "option"),
    "planted": Step(
        "Tampering", "A planted instruction", "evidence:planted", pages=(("injection", "Plant your own words"),)
    ),
    "catalogue": Step(
        "Catalogue",
        "The whole catalogue, and what is still for sale",
        "catalogue:whole_catalogue",
        pages=(("dashboard", "Open the Dashboard"), ("avails", "Ask what is free")),
    ),
    "limits": Step(
        "Limits",
        "What it costs, and where it fails",
        "evidence:cost_and_limits",
        pages=(("check", "Check a deal of your own"), ("cost", "Price your catalogue"), ("eval_history", "All scores")),
    ),
}


def show_step(step: Step) -> None:
    resolve_name(f"{__package__}.{step.drawn_by}")()
    with st.container(horizontal=True):
        if step.case and st.button("Open on the Check page", icon=":material/rule:", type="tertiary"):
            open_on_check(case(step.case).request)
        for page, label in step.pages:
            if st.button(label, icon=":material/arrow_outward:", type="tertiary"):
                st.switch_page(page_path(page))
