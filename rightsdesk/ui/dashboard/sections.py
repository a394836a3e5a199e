"""The Dashboard, from top to bottom."""

from functools import partial
from itertools import islice
from weakref import WeakKeyDictionary

import streamlit as st

from rightsdesk.catalogue import tables
from rightsdesk.catalogue.figures import Figures
from rightsdesk.desk.exports import sweep_export
from rightsdesk.desk.understood import similar_titles
from rightsdesk.reports.catalogue_charts import breakdown
from rightsdesk.reports.catalogue_wording import counted, say_sweep
from rightsdesk.ui import kit
from rightsdesk.ui.dashboard.headlines import headline_tiles
from rightsdesk.ui.dashboard.lists import brief_conflict, show_list, show_timeline
from rightsdesk.ui.dashboard.tiles import Tile, show_tiles
from rightsdesk.ui.downloads import downloads

_MOST_BARS = 8
_MOST_SIMILAR = 5
_similar: WeakKeyDictionary[Figures, list[tuple[str, str]]] = WeakKeyDictionary()
_GROUP = "dashboard.group"


@st.fragment
def headline_figures(figures: Figures) -> None:
    kit.notice(figures.sweep.status, say_sweep(figures.sweep))
    if close := _similar_titles(figures):
        names = "; ".join(f'"{a}" and "{b}"' for a, b in close[:_MOST_SIMILAR])
        more = f"; and {len(close) - _MOST_SIMILAR:,} more" if len(close) > _MOST_SIMILAR else ""
        kit.notice("review", f"These titles look alike, but were checked apart: {names}{more}.")
    show_tiles(figures, headline_tiles(figures), "dashboard.figure", start_open=True)


@st.fragment
def breakdowns(figures: Figures) -> None:
    if not figures.live:
        return
    st.subheader("Where the live conflicts are", anchor=False)
    with st.spinner("Sorting the conflicts"):
        kinds = {"Cause": figures.by_cause, "Territory": figures.by_territory, "Licensee": figures.by_licensee}
    groups = {f"{kind}: {name}": pairs for kind, named in kinds.items() for name, pairs in named.items()}
    lanes = min(_MOST_BARS, max(map(len, kinds.values())))
    for column, (kind, named) in zip(st.columns(3), kinds.items(), strict=True):
        counts = {name: len(pairs) for name, pairs in islice(named.items(), _MOST_BARS)}
        with column:
            kit.caption(
                f"By {kind.lower()}" + (f": the top {_MOST_BARS} of {len(named):,}" if len(named) > _MOST_BARS else "")
            )
            key, names = f"dashboard.by_{kind}", [f"{kind}: {name}" for name in counts]
            kit.chart(
                breakdown(counts, lanes), key=key, selection_mode="points", on_select=partial(_pick_bar, key, names)
            )
    label = "List the conflicts of one cause, territory or licensee"
    if chosen := st.selectbox(label, groups, index=None, key=_GROUP, placeholder="Click a bar, or choose here"):
        show_list(figures, groups[chosen], brief_conflict, "dashboard.grouped")


@st.fragment
def calendar_comparison(figures: Figures) -> None:
    st.subheader("Against a calendar-only report", anchor=False)
    with st.spinner("Running the calendar-only report"):
        raised, missed, false_alarms = figures.calendar
    kit.caption(
        "Such a report flags any two sales whose printed labels match and whose dates overlap. "
        f"On this ledger it would raise {counted(raised, 'pair')}."
    )
    tiles = [
        Tile(
            "It would have missed",
            f"of the desk's {counted(len(figures.sweep.conflicts), 'conflict')}, past ones and offers included",
            missed,
            brief_conflict,
            "It would have found every conflict that the desk did.",
            heading="Conflicts that it would have missed",
        ),
        Tile(
            "It would have falsely raised",
            f"of its {counted(raised, 'pair')}, which the desk finds clear",
            false_alarms,
            tables.false_alarm_record,
            "It would have raised nothing that the desk finds clear.",
            heading="Its false alarms",
        ),
    ]
    show_tiles(figures, tiles, "dashboard.calendar")


@st.fragment
def any_title(figures: Figures) -> None:
    st.subheader("Any title's timeline", anchor=False)
    titles = figures.catalogue.titles
    key = st.selectbox(
        "Title",
        titles,
        index=None,
        format_func=titles.__getitem__,
        placeholder="Choose a title",
        label_visibility="collapsed",
    )
    if key is not None:
        show_timeline(figures, key, "dashboard.title")


def report(figures: Figures) -> None:
    result = figures.sweep
    st.subheader("The full report", anchor=False)
    downloads("Every finding", f"sweep-{result.as_of}", partial(sweep_export, result, figures.catalogue.vocabulary))
    kit.small_print(result.assumptions)


def _similar_titles(figures: Figures) -> list[tuple[str, str]]:
    if figures not in _similar:
        _similar[figures] = similar_titles(figures.catalogue.ledger)
    return _similar[figures]


def _pick_bar(key: str, names: list[str]) -> None:
    if points := st.session_state[key]["selection"]["points"]:
        st.session_state[_GROUP] = names[points[0]["point_index"]]
