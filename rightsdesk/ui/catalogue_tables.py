"""Long lists of findings: searched, cut to what a browser can hold, and chosen from."""

from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import TypeVar
from zlib import crc32

import streamlit as st

from rightsdesk.catalogue.tables import Record
from rightsdesk.formats.tables import MIME
from rightsdesk.rights.days import say_date
from rightsdesk.ui import kit

T = TypeVar("T")

_MOST_ROWS = 500
_SEARCH_FROM = 25


def pick_row(items: Sequence[T], record_of: Callable[[T], Record], key: str, hint: str) -> T | None:
    """The row that is ticked, or else the first."""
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
    records = ((item, record_of(item)) for item in items)
    matching = (entry for entry in records if not wanted or wanted in " ".join(map(str, entry[1].values())).casefold())
    shown = list(islice(matching, _MOST_ROWS))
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
    kit.caption(hint + cut)
    return shown[chosen[0] if chosen else 0][0]


def download(label: str, name: str, kind: str, make: Callable[[], bytes]) -> None:
    """The file is made only when it is asked for."""
    text = f"{label} ({kind.upper()})"
    st.download_button(text, make, f"{name}.{kind}", MIME[kind], on_click="ignore", icon=":material/download:")


def _for_display(records: list[Record]) -> list[dict[str, object]]:
    """Columns with nothing in them are left out."""
    columns = dict.fromkeys(name for record in records for name, value in record.items() if value not in (None, ""))
    order = [name for name in dict.fromkeys(name for record in records for name in record) if name in columns]
    return [{name: _cell(record.get(name)) for name in order} for record in records]


def _cell(value: object) -> object:
    if isinstance(value, date):
        return say_date(value)
    return f"{value:,}" if isinstance(value, Decimal) else value
