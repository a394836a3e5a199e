"""One section of the review queue: its list, and the finding that is open."""

from collections.abc import Sequence

import streamlit as st

from rightsdesk.catalogue.findings import Pair, Sweep
from rightsdesk.desk.catalogue import request_for
from rightsdesk.desk.clause_readings import clauses_in_doubt
from rightsdesk.desk.decisions import STATES, Queued
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import by_row, list_downloads
from rightsdesk.ui.markup import badge, tag
from rightsdesk.ui.navigation import check_button, open_on_check, page_path
from rightsdesk.ui.saved.choosing import choose_row
from rightsdesk.ui.saved.deciding import decision_form
from rightsdesk.ui.saved.finding import show_finding
from rightsdesk.ui.saved.grants import WANTED
from rightsdesk.ui.saved.reading_form import reading_form
from rightsdesk.ui.saved.state import Working
from rightsdesk.ui.store_encumbrances import encumbrance_panel
from rightsdesk.ui.store_memo import memo_button
from rightsdesk.ui.store_memo_kinds import finding_memo

SECTIONS = {"conflict": "Conflicts", "doubt": "Doubts", "incomplete": "Incomplete grants", "breach": "Breach log"}
_MOST_LISTED = 1000


def section_label(section: str, queue: Sequence[Queued]) -> str:
    if section not in SECTIONS:
        return "Settled"
    return f"{SECTIONS[section]} ({sum(item.finding.section == section and item.is_waiting for item in queue):,})"


def section_view(section: str, queue: Sequence[Queued], working: Working, result: Sweep) -> None:
    here = [item for item in queue if item.finding.section == section]
    left, right = st.columns([2, 1], vertical_alignment="center")
    hint = "Find a title, licensee or id"
    words = left.text_input(hint, key="queue.search", placeholder=hint, label_visibility="collapsed").strip().casefold()
    decided = right.toggle("Show accepted and resolved", key="queue.decided")
    found = [item for item in here if (decided or item.is_waiting) and words in item.finding.subject.casefold()]
    if not found:
        hidden = f" {len(here):,} more are decided, or don't match." if here else ""
        kit.notice("neutral", f"Nothing is waiting here.{hidden}")
        return
    listed = found[:_MOST_LISTED]
    keys = [item.finding.key for item in listed]
    index = choose_row(f"queue.{section}", keys, _columns(listed), (120, 170, 490, 110))
    cut = f" The first {len(listed):,} of {len(found):,} are listed: search, or download them all."
    with st.container(horizontal=True, vertical_alignment="center"):
        kit.caption("Choose a row to open it." + cut * (len(listed) < len(found)))
        list_downloads("review-queue", lambda: by_row(_columns(found)))
    with st.container(border=True):
        _open_finding(listed[index], working, result)


def _columns(items: Sequence[Queued]) -> dict[str, list[str]]:
    return {
        "Status": [("Urgent \xb7 " if item.finding.urgent else "") + STATES[item.state] for item in items],
        "Title": [item.finding.title for item in items],
        "Finding": [item.finding.summary for item in items],
        "Grants": [", ".join(row.grant.reference for row in item.finding.rows) for item in items],
    }


def _open_finding(queued: Queued, working: Working, result: Sweep) -> None:
    finding = queued.finding
    kit.show(tag("b", finding.subject), " ", badge(STATES[queued.state]))
    show_finding(working.desk, finding, result.as_of)
    encumbrance_panel([finding.title] if working.is_stored else [])
    with st.container(horizontal=True):
        memo_button(lambda: finding_memo(working.desk, queued, result.as_of, result.assumptions), finding.title, "memo")
        if isinstance(finding.item, Pair) and check_button():
            open_on_check(request_for(finding.item.a, finding.item.b, result.as_of))
        for side, row in zip("AB", finding.rows if working.is_stored else (), strict=False):
            if st.button(f"Amend Grant {side}" if len(finding.rows) > 1 else "Amend this grant"):
                st.session_state[WANTED] = row.grant.reference
                st.switch_page(page_path("catalogue"))
    if finding.rows and any(entry.span is None for entry in finding.review):
        kit.caption("To settle a doubt about a label, amend the grant and spell out what the label covers.")
    for item in clauses_in_doubt(working.catalogue, finding):
        st.subheader("Read the clause", anchor=False)
        reading_form(working.desk, working.catalogue.ledger, item, result.as_of, working.is_stored)
    st.subheader("Decide", anchor=False)
    decision_form(queued, working.catalogue, working.is_stored)
