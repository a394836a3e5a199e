"""The step that takes in the whole demo catalogue."""

from rightsdesk import config
from rightsdesk.desk.walkthrough import demo_figures, still_for_sale
from rightsdesk.reports.catalogue_wording import counted
from rightsdesk.rights.days import say_period
from rightsdesk.ui.avails.pictures import show_grid
from rightsdesk.ui.walkthrough.parts import figure, side_by_side, story


def whole_catalogue() -> None:
    today = config.today()
    figures = demo_figures(today)
    catalogue, result = figures.catalogue, figures.sweep
    story(
        f"Now the same check on a whole catalogue: {counted(result.grants, 'grant')} on",
        f"{counted(len(catalogue.titles), 'title')}, every pair of deals on every title.",
    )
    of_all = f"of {counted(len(result.conflicts), 'conflict')}, past ones and offers included"
    side_by_side(
        [
            figure(f"{len(figures.live):,}", "Live conflicts", f"between signed deals; {len(figures.urgent):,} urgent"),
            figure(f"{len(figures.calendar.missed):,}", "A calendar would miss", of_all),
            figure(f"{len(result.review):,}", "Pairs for a person", "the desk won't guess at these"),
        ]
    )
    free = still_for_sale(today)
    asked = free.question
    story(
        "Turn the question round, and it shows what is still for sale:",
        f"here, an exclusive on {asked.titles[0]}, {say_period(asked.start, asked.end)}.",
    )
    show_grid(free, catalogue.vocabulary)
