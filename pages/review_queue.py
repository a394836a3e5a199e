"""Review queue: the findings that wait for a person, and what has been decided."""

import streamlit as st

from rightsdesk.desk.decisions import queue_of
from rightsdesk.ui.catalogue_state import current_sweep
from rightsdesk.ui.saved.queue import SECTIONS, section_label, section_view
from rightsdesk.ui.saved.settled import settled_list
from rightsdesk.ui.saved.state import findings_in, working_catalogue
from rightsdesk.ui.store_person import header_with_person, show_outcome

header_with_person("Review queue", "What needs a person, most urgent first. Every step can be undone.")
working = working_catalogue("record decisions")
result = current_sweep(working.source)
queue = queue_of(findings_in(result))

section = st.segmented_control(
    "Show",
    [*SECTIONS, "settled"],
    default="conflict",
    required=True,
    format_func=lambda name: section_label(name, queue),
    key="queue.section",
    label_visibility="collapsed",
    persist_state="session",
)
show_outcome()
if section == "settled":
    settled_list()
else:
    section_view(section, queue, working, result)
