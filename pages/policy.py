"""Policy: the rules and the vocabulary, and the parts of them that the house can change."""

import streamlit as st

from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.stored import stored_stamp
from rightsdesk.ui import kit
from rightsdesk.ui.policy.editing import edit_group, edit_settings
from rightsdesk.ui.policy.reference import show_rules, show_vocabulary
from rightsdesk.ui.store_person import header_with_person, show_outcome

header = header_with_person if stored_stamp() else kit.page_header
header("Policy", "The rules behind every answer, and what your house takes each label to mean.")
show_outcome()
problem = st.container()
rules, vocabulary, settings, groups = st.tabs(["Rules", "Vocabulary", "Change the settings", "Change a house group"])
with rules:
    show_rules()
with problem, kit.friendly_errors():
    desk = open_desk()
    with vocabulary:
        show_vocabulary(desk.vocabulary)
    with settings:
        edit_settings(desk)
    with groups:
        edit_group(desk.vocabulary)
