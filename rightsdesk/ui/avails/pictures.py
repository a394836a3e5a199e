"""One title's avails as a grid and as a timeline."""

import streamlit as st

from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Avails
from rightsdesk.catalogue.views import GridState, grid, lanes
from rightsdesk.reports.catalogue_charts import avails_timeline
from rightsdesk.rights.scope import ALL, Axis, Scope
from rightsdesk.rights.vocabulary import Vocabulary
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, html_table, tag

STATES: dict[GridState, tuple[str, str]] = {
    "free": ("Free", "clear"),
    "part": ("Part free", "info"),
    "review": ("In review", "review"),
    "too_short": ("Too short", "neutral"),
    "blocked": ("Blocked", "conflict"),
}
_THE_REST = {Axis.TERRITORY: "All other territories", Axis.PLATFORM: "All other media"}
_MOST_LANES = 60
_LANES_WITHOUT_SCROLLING = 12


def show_grid(result: Avails, vocabulary: Vocabulary) -> None:
    territories, platforms, states = grid(result)
    short, full = Namer(vocabulary, 8), Namer(vocabulary)

    def label(axis: Axis, mask: int) -> Html:
        is_the_rest = mask < ALL and Scope(result.asked).bounds()[axis] == ALL
        return tag("span", _THE_REST[axis] if is_the_rest else short.say(axis, mask), title=full.say(axis, mask))

    # The rest of the world, and the other media, come last.
    rows = sorted(territories, key=lambda mask: (mask < 0, short.say(Axis.TERRITORY, mask)))
    columns = sorted(platforms, key=lambda mask: (mask < 0, short.say(Axis.PLATFORM, mask)))
    body = [[label(Axis.TERRITORY, row), *(badge(*STATES[states[row, column]]) for column in columns)] for row in rows]
    kit.show(html_table(["Territory", *(label(Axis.PLATFORM, column) for column in columns)], body))
    kit.caption('"Part free" means on some days, in some languages or for some episodes.')


def show_timeline(result: Avails, vocabulary: Vocabulary) -> None:
    every = lanes(result)
    shown = every[:_MOST_LANES]
    with st.container(height=540 if len(shown) > _LANES_WITHOUT_SCROLLING else "content", border=False):
        kit.chart(avails_timeline(shown, result, Namer(vocabulary, 3)), key="avails.timeline")
    if len(every) > _MOST_LANES:
        kit.caption(f"The first {_MOST_LANES} of {len(every):,} lanes. Ask a narrower question to see the rest.")
