"""Clear a new deal: several titles and windows at once, against everything stored."""

import streamlit as st

from rightsdesk import config
from rightsdesk.desk.new_deal import clear_deal, example_deal
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.ui import kit
from rightsdesk.ui.saved.deal_source import proposal_from_user
from rightsdesk.ui.saved.offer import offer_form
from rightsdesk.ui.saved.state import working_catalogue
from rightsdesk.ui.store_clearance import show_clearance

kit.page_header("Clear a new deal", "Check a proposed deal for conflicts, and that you hold what it sells.")
working = working_catalogue("save a deal as an offer")

with kit.friendly_errors():
    example = None if working.is_stored else example_deal(working.catalogue, config.today())
    if proposal := proposal_from_user(example):
        clearance = clear_deal(working.catalogue, proposal, config.today())
        st.subheader("The answer", anchor=False)
        show_clearance(working.desk, clearance, working.source.name)
        if working.is_stored:
            offer_form(proposal, clearance)

kit.caption(DISCLAIMER)
