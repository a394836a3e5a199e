"""Saving a checked deal as an offer."""

import streamlit as st

from rightsdesk.desk.new_deal import Clearance, save_as_offer
from rightsdesk.reports.wording import say_list
from rightsdesk.rights.ledger import Ledger
from rightsdesk.ui import kit
from rightsdesk.ui.saved.grant_form import day_input
from rightsdesk.ui.store_person import action, person, show_outcome

_SAVED = "deal.saved"


def offer_form(proposal: Ledger, clearance: Clearance) -> None:
    st.subheader("Save it as an offer", anchor=False)
    show_outcome()
    if st.session_state.get(_SAVED) == proposal.rows:
        kit.caption("This deal is saved. When it is signed, amend its status on the Catalogue page.")
        return

    def save(who: str) -> str:
        ids = save_as_offer(clearance, st.session_state["deal.expires"], who)
        st.session_state[_SAVED] = proposal.rows
        return f"Saved as an offer: {say_list(ids)}."

    kit.caption("Later checks and sweeps will see it, so that the same rights aren't offered twice by accident.")
    name, expiry, button = st.columns([1, 1, 2], vertical_alignment="bottom")
    with name:
        person()
    day_input(expiry, "The offer stands until (optional)", "deal.expires")
    button.button("Save as an offer", on_click=action(save), disabled=bool(clearance.unread))
