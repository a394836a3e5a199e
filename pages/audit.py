"""Audit trail: who changed what, when, and under which policy."""

from functools import partial

import streamlit as st

from rightsdesk.desk.audit_trail import audit_choices, audit_entries, audit_export
from rightsdesk.store.audit import Filter
from rightsdesk.store.records import say_time
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import downloads
from rightsdesk.ui.navigation import page_path
from rightsdesk.ui.saved.choosing import choose_row
from rightsdesk.ui.saved.grant_form import day_input

MOST_LISTED = 2000

kit.page_header("Audit trail", "Who changed what, when, and under which policy. Lines are only ever added.")
people, actions = audit_choices()
if not people:
    kit.notice("info", "Nothing has been recorded yet. Every import, amendment, decision and reading will show here.")
    st.page_link(page_path("catalogue"), label="Import a ledger", icon=":material/video_library:")
    st.stop()

who, what, since, until, about = st.columns([3, 4, 2, 2, 3])
entries = audit_entries(
    Filter(
        who.multiselect("Who", people, placeholder="Anyone"),
        what.multiselect("What", actions, placeholder="Anything"),
        day_input(since, "From", "audit.first"),
        day_input(until, "To", "audit.last"),
        about.text_input("Mentions", placeholder="A title or an id"),
    )
)
if not entries:
    kit.notice("neutral", "No line matches those filters.")
    st.stop()

listed = entries[:MOST_LISTED]
columns = {
    "When": [say_time(entry.at) for entry in listed],
    "Who": [entry.who for entry in listed],
    "What": [entry.action for entry in listed],
    "About": [entry.subject for entry in listed],
    "Detail": [entry.detail for entry in listed],
}
index = choose_row(
    "audit", [f"{entry.at} {entry.subject}" for entry in listed], columns, (170, 110, 160, 230, 220), tall=10
)
with st.container(horizontal=True, vertical_alignment="center"):
    kit.caption(f"Lines: {len(entries):,}." + f" The latest {len(listed):,} are listed." * (len(listed) < len(entries)))
    downloads("This list", "audit-trail", partial(audit_export, entries), quiet=True)
kit.table([], [*((name, cells[index]) for name, cells in columns.items()), ("Policy", listed[index].policy)])
