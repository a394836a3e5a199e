"""A proposed deal, typed into a grid or pasted as rows."""

import pandas as pd
import streamlit as st

from rightsdesk.desk.typed_rows import pasted_rows, typed_rows
from rightsdesk.formats.dates import DateOrder
from rightsdesk.rights.ledger import Ledger
from rightsdesk.ui import kit

_TYPE, _PASTE = "Type it in", "Paste rows"
_ORDERS: dict[DateOrder | None, str] = {None: "Work it out", "dmy": "3 April", "mdy": "4 March"}
_EXAMPLE = "title,licensee,territory,platform,languages,start,end,exclusivity"
_GRID = {
    "title": st.column_config.TextColumn("Title", width=130),
    "territory": st.column_config.TextColumn("Territory"),
    "platform": st.column_config.TextColumn("Platform"),
    "languages": st.column_config.TextColumn("Languages", default="All languages"),
    "start": st.column_config.TextColumn("Start", width=90, help="Such as 1 Jan 2027"),
    "end": st.column_config.TextColumn("End", width=90, help="A date, or open"),
    "exclusivity": st.column_config.SelectboxColumn("Exclusivity", options=["Exclusive", "Non-exclusive"]),
    "content": st.column_config.TextColumn("Content", help="Such as Season 2. Blank is the whole title."),
    "holdback_days": st.column_config.TextColumn("Holdback", help="Days after the end", width=95),
}


def proposal_from_user(example: Ledger | None) -> Ledger | None:
    """None until something has been given. It stays in this visitor's session, and is stored only as an offer."""
    ways = [_TYPE, _PASTE, *(["An example"] if example else [])]
    way = st.segmented_control("The deal", ways, default=_TYPE, required=True, label_visibility="collapsed")
    return _typed() if way == _TYPE else _pasted() if way == _PASTE else example


def _typed() -> Ledger | None:
    with st.form("deal.typed", border=False, enter_to_submit=False):
        licensee = st.text_input("Licensee", key="deal.licensee", width=400)
        blank = pd.DataFrame([dict.fromkeys(_GRID, "") | {"languages": "All languages"}] * 3)
        grid = st.data_editor(
            blank, column_config=_GRID, num_rows="dynamic", hide_index=True, key="deal.grid", placeholder=""
        )
        kit.caption(
            "One row for each title and window, with dates such as 1 Jan 2027. Add rows at the foot of the table."
        )
        clauses = st.text_area("Its clauses, if you have a draft (one a line)", key="deal.clauses", height=70)
        pressed = st.form_submit_button("Check this deal", type="primary")
    records = [
        {str(column): cell for column, cell in line.items()} | {"licensee": licensee, "clauses": clauses}
        for line in grid.fillna("").to_dict("records")
        if any(cell.strip() for column, cell in line.items() if column != "languages")
    ]
    if pressed and not records:
        kit.notice("info", "Fill in at least one row of the table first. Press Enter to finish a cell.")
    return typed_rows(records) if records else None


def _pasted() -> Ledger | None:
    with st.form("deal.pasted", border=False):
        label = "Rows copied from a spreadsheet, with their header row"
        text = st.text_area(label, key="deal.rows", height=160, placeholder=_EXAMPLE, persist_state="session")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            order = st.selectbox("03/04/2027 is", list(_ORDERS), format_func=_ORDERS.__getitem__, width=200)
            pressed = st.form_submit_button("Check this deal", type="primary")
    if pressed and not text.strip():
        kit.notice("info", "Paste the rows first, with their header row.")
    return pasted_rows(text, order) if text.strip() else None
