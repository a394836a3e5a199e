"""What is still free to sell."""

from rightsdesk.ui.avails.answer import show_answer
from rightsdesk.ui.avails.form import ask
from rightsdesk.ui.catalogue_state import current_catalogue
from rightsdesk.ui.kit import notice, page_header
from rightsdesk.ui.ledger_source import source_panel

page_header("Avails", "What can we still sell? Ask about one title or the whole catalogue.")
source = source_panel()
catalogue = current_catalogue(source)
if catalogue.titles:
    show_answer(catalogue, ask(catalogue, source.key))
else:
    notice("info", "This ledger has no titles. Add some rows, or start from the blank template above.")
