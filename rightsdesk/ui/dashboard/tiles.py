"""Figures side by side. Choosing one lists its rows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import streamlit as st

from rightsdesk.catalogue.figures import Figures
from rightsdesk.catalogue.tables import Record
from rightsdesk.ui import kit
from rightsdesk.ui.dashboard.lists import show_list
from rightsdesk.ui.markup import muted, tag

_ACROSS = 4
_LARGE = "font-size:2rem;font-weight:600;line-height:1.2"
_SMALLER = "font-size:1.3rem;font-weight:600;line-height:1.3"


class Tile(NamedTuple):
    name: str
    note: str
    items: Sequence[Any]
    record_of: Callable[[Any], Record]
    empty: str
    lines: Sequence[str] = ()
    """The figure, when it is not the number of rows."""
    heading: str = ""


def show_tiles(figures: Figures, tiles: Sequence[Tile], key: str, start_open: bool = False) -> None:
    first_with_rows = next((tile.name for tile in tiles if tile.items and start_open), None)
    name = st.session_state.get(key, first_with_rows)
    chosen = next((tile for tile in tiles if tile.name == name), None)
    for start in range(0, len(tiles), _ACROSS):
        some = tiles[start : start + _ACROSS]
        for column, tile in zip(st.columns(len(some), border=True), some, strict=True):
            with column:
                _show_tile(tile, key, tile is chosen, alone=len(some) == 1)
    if chosen is None:
        return
    st.subheader(chosen.heading or chosen.name, anchor=False)
    if chosen.items:
        show_list(figures, chosen.items, chosen.record_of, f"{key}.{chosen.name}.rows")
    else:
        kit.notice("neutral", chosen.empty)


def _show_tile(tile: Tile, key: str, is_chosen: bool, alone: bool) -> None:
    st.button(
        tile.name,
        key=f"{key}.{tile.name}",
        type="primary" if is_chosen else "secondary",
        width="content" if alone else "stretch",
        icon=":material/arrow_downward:" if is_chosen else None,
        on_click=st.session_state.__setitem__,
        args=(key, tile.name),
    )
    lines = tile.lines or [f"{len(tile.items):,}"]
    style = _LARGE if len(lines) == 1 and len(lines[0]) < 10 else _SMALLER
    kit.show(*(tag("div", line, style=style) for line in lines), muted(tile.note))
