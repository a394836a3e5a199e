"""Contracts: a whole contract, read into a draft grant for a person to confirm."""

import streamlit as st

from rightsdesk.desk.desk import open_desk
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.ui import kit
from rightsdesk.ui.contracts import paper
from rightsdesk.ui.contracts.draft import draft_form
from rightsdesk.ui.contracts.source import contract_from_user
from rightsdesk.ui.contracts.terms import found_terms

kit.page_header("Contracts", "From a whole contract to a grant that you have confirmed, without retyping it.")
paper.load_style()

desk = open_desk()
tabs = st.tabs(("First contract", "Second contract"), key="contracts.tab", on_change="rerun")
confirmed = {}
for tab, slot in zip(tabs, ("first", "second"), strict=True):
    with tab:
        if read := contract_from_user(desk, slot):
            for warning in read.warnings:
                kit.notice("review", warning)
            for note in read.document.notes:
                kit.notice("info", note)
            left, right = st.columns((6, 5), gap="medium")
            with left, st.container(key=f"contract-pane-{slot}"):
                paper.marked_contract(read, slot)
            with right:
                found_terms(desk, read, slot)
                st.subheader("Draft grant", anchor=False)
                confirmed[slot] = draft_form(desk, read, slot)

if shown := confirmed.get("second" if tabs[1].open else "first"):
    from rightsdesk.ui.contracts.next_steps import (
        next_steps,
    )  # it brings in the store, which the first view can do without

    next_steps(desk, shown, confirmed.get("first"), confirmed.get("second"))

kit.caption(DISCLAIMER)
