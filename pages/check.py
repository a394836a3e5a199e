"""Check: one request, and its answer first."""

import streamlit as st

from rightsdesk.desk.check import check_request
from rightsdesk.desk.desk import open_desk
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.ui import kit
from rightsdesk.ui.check import answer, clauses, what_if
from rightsdesk.ui.check.opinions import opinions
from rightsdesk.ui.check.source import request_from_user
from rightsdesk.ui.store_encumbrances import encumbrance_panel
from rightsdesk.ui.store_memo import memo_download
from rightsdesk.ui.warming import warm_the_browser

kit.page_header("Check", "Do two grants clash, on which days, and because of which words?")

if request := request_from_user():
    desk = open_desk()
    checked = check_request(desk, request)

    with st.container(horizontal=True, vertical_alignment="center"):
        answer.request_line(checked)
        memo_download(checked)
    answer.answer_banner(checked)
    answer.deciding_words(checked)
    answer.review_points(checked)
    with kit.friendly_errors():
        encumbrance_panel([request.title])

    st.subheader("Timeline", anchor=False)
    answer.timeline_chart(checked)
    st.subheader("The two grants", anchor=False)
    answer.grants_side_by_side(checked)

    if checked.answer.verdict.is_conflict:
        st.subheader("What would clear it", anchor=False)
        what_if.remedy_table(desk, checked)
    if not checked.answer.missing:
        with st.expander("Try other dates", expanded=checked.answer.verdict.is_conflict):
            what_if.try_other_dates(desk, checked)

    st.subheader("Second opinions", anchor=False)
    kit.caption("Three simple checks and a model, for comparison. None of them changes the desk's answer.")
    opinions(desk, checked)

    st.subheader("The clauses", anchor=False)
    clauses.clauses_as_read(checked)
    st.subheader("How the desk decided", anchor=False)
    clauses.trace_table(checked)
    clauses.assumptions(checked)
    clauses.rest_of_request(checked)

kit.caption(DISCLAIMER)
if not request:
    warm_the_browser()
