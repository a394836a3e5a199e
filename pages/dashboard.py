"""Every conflict in the catalogue, for the head of business affairs."""

from rightsdesk.ui.catalogue_state import current_figures
from rightsdesk.ui.dashboard import sections
from rightsdesk.ui.kit import notice, page_header
from rightsdesk.ui.ledger_source import source_panel
from rightsdesk.ui.store_news import news_panel

page_header("Dashboard", "Every pair of deals on every title, checked. Choose a figure to see the rows behind it.")
source = source_panel()
figures = current_figures(source)
if figures.sweep.grants or figures.sweep.rejected:
    sections.headline_figures(figures)
    if source.kind == "stored":
        news_panel(figures.sweep)
    sections.breakdowns(figures)
    sections.calendar_comparison(figures)
    sections.any_title(figures)
    sections.report(figures)
else:
    notice("info", "This ledger has no grants that stand. Add some rows, or start from the blank template above.")
