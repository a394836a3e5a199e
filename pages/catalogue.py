"""Catalogue: the stored grants, and the ways to add to them and change them."""

import streamlit as st

from rightsdesk.desk.stored import stored_ledger
from rightsdesk.rights.ledger import Ledger
from rightsdesk.ui import kit
from rightsdesk.ui.saved.editing import entry_form
from rightsdesk.ui.saved.grants import grant_list
from rightsdesk.ui.saved.importing import import_panel
from rightsdesk.ui.store_person import header_with_person, show_outcome

GRANTS, IMPORT, ENTER = "Stored grants", "Import a file", "Type a grant in"

header_with_person("Catalogue", "The grants that the desk remembers. Every earlier version is kept.")
ledger = stored_ledger()
view = st.segmented_control(
    "Show",
    [GRANTS, IMPORT, ENTER] if ledger else [IMPORT, ENTER],
    default=GRANTS if ledger else IMPORT,
    required=True,
    label_visibility="collapsed",
)
show_outcome()

if ledger is None:
    kit.notice("info", "Nothing is stored yet. Once you import a ledger, the other pages use it in place of the demo.")
if view == GRANTS and ledger:
    grant_list(ledger)
elif view == ENTER:
    entry_form(ledger or Ledger())
else:
    import_panel()
