"""Long lists of findings: searched, cut to what a browser can hold, and chosen from."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import TypeVar
from zlib import crc32

import streamlit as st

from rightsdesk.catalogue.tables import Record
from rightsdesk.rights.days import say_date
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import list_downloads

T = TypeVar("T")

_MOST_ROWS = 500
_SEARCH_FROM = 25


def pick_row(items: Sequence[T], record_of: Callable[[T], Record], key: str, hint: str, name: str) -> T | None:
    """The row that is ticked, or else the first. `name` is for the list's download."""
    wanted = ""
    if len(items) > _SEARCH_FROM:
        wanted = (
            st.text_input(
                "Search",
                key=f"{key}.search",
                placeholder="Search these rows",
                label_visibility="collapsed",
                icon=":material/search:",
            )
            .strip()
            .casefold()
        )

    def matching() -> Iterator[tuple[T, Record]]:
        records = ((item, record_of(item)) for item in items)
        return (entry for entry in records if not wanted or wanted in " ".join(map(str, entry[1].values())).casefold())

    shown = list(islice(matching(), _MOST_ROWS))
    if not shown:
        kit.caption("No row matches.")
        return None
    rows = _for_display([record for _, record in shown])
    chosen = st.dataframe(
        rows,
        # A tick belongs to these rows, and mustn't carry over to others.
        key=f"{key}.{crc32(ascii(rows).encode())}",
        hide_index=True,
        on_select="rerun",
        selection_mode="single-row-required",
        height="content" if len(rows) < 9 else 320,
        placeholder="",
    )["selection"]["rows"]
    cut = f" The first {_MOST_ROWS} are shown: search, or download them all." if len(shown) == _MOST_ROWS else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        kit.caption(hint + cut)
        list_downloads(name, lambda: (record for _, record in matching()), key)
    return shown[chosen[0] if chosen else 0][0]


def _for_display(records: list[Record]) -> list[dict[str, object]]:
    """Columns with nothing in them are left out."""
    columns = dict.fromkeys(name for record in records for name, value in record.items() if value not in (None, ""))
    order = [name for name in dict.fromkeys(name for record in records for name in record) if name in columns]
    return [{name: _cell(record.get(name)) for name in order} for record in records]


def _cell(value: object) -> object:
    if isinstance(value, date):
        return say_date(value)
    return f"{value:,}" if isinstance(value, Decimal) else value
