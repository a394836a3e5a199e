"""What a confirmed grant is for: a check against a second contract or the catalogue, or saving."""

import streamlit as st

from rightsdesk.desk.contract_grant import ConfirmedGrant, check_against_catalogue, check_contracts, save, stored_twin
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.stored import stored_stamp
from rightsdesk.ui import kit
from rightsdesk.ui.check import answer
from rightsdesk.ui.navigation import check_button, open_on_check, page_path
from rightsdesk.ui.store_clearance import show_clearance
from rightsdesk.ui.store_person import person

_ASKED = "contracts.asked"


def next_steps(desk: Desk, shown: ConfirmedGrant, first: ConfirmedGrant | None, second: ConfirmedGrant | None) -> None:
    st.subheader("Check it against the other contract", anchor=False)
    with kit.friendly_errors():
        if first and second:
            _against_each_other(desk, first, second)
        else:
            tab = "Second" if first else "First"
            kit.caption(f"Read and confirm it under \u201c{tab} contract\u201d at the top of this page.")
    st.subheader("Check it against the catalogue", anchor=False)
    with kit.friendly_errors():
        _against_the_catalogue(desk, shown)
    st.subheader("Save it", anchor=False)
    with kit.friendly_errors():
        _save(shown)


def _against_each_other(desk: Desk, first: ConfirmedGrant, second: ConfirmedGrant) -> None:
    checked = check_contracts(desk, first, second)
    kit.caption(f"Grant A is {first.read.name}, and Grant B is {second.read.name}.")
    answer.answer_banner(checked)
    answer.deciding_words(checked)
    answer.review_points(checked)
    if check_button():
        open_on_check(checked.request)


def _against_the_catalogue(desk: Desk, confirmed: ConfirmedGrant) -> None:
    if not stored_stamp():
        kit.caption("Nothing is stored yet. Import your ledger, or save this grant as the first.")
        st.page_link(page_path("catalogue"), label="Go to the Catalogue page", icon=":material/video_library:")
    elif stored_twin(confirmed):
        kit.caption("It is in the catalogue, so the Dashboard and the Review queue now take it into account.")
    elif st.button("Check against the catalogue"):
        st.session_state[_ASKED] = (confirmed.grant, stored_stamp()), check_against_catalogue(desk, confirmed)
    asked, clearance = st.session_state.get(_ASKED, (None, None))
    if asked == (confirmed.grant, stored_stamp()):
        show_clearance(desk, clearance, "the stored catalogue", key="contracts.clearance")


def _save(confirmed: ConfirmedGrant) -> None:
    if twin := stored_twin(confirmed):
        kit.notice("clear", f"Saved in the catalogue as {twin}.")
        return
    kept = len(confirmed.read.encumbrances)
    kit.caption(f"The grant is saved with the clauses that bear on rights. Terms that encumber it: {kept}.")
    who = person()
    if st.button("Save to the catalogue"):
        save(confirmed, who)
        st.rerun()
