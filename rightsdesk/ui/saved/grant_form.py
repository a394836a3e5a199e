"""A grant's fields as a form. They are the ledger's columns, and are read as its cells are."""

from collections.abc import Mapping
from datetime import date

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from rightsdesk.desk.changes import say_cell

_LINES = (
    {"title": "Title", "content": "Content", "licensee": "Licensee", "direction": "Direction"},
    {"territory": "Territory", "platform": "Platform", "languages": "Languages", "exclusivity": "Exclusivity"},
    {"start": "Start", "end": "End", "holdback_days": "Holdback after the end (days)", "status": "Status"},
    {"signed": "Signed", "fee": "Fee", "currency": "Currency", "offer_expires": "Offer expires"},
    {"grant_id": "Grant id", "deal_id": "Deal id", "title_id": "Title id", "parent_grant": "Parent grant"},
    {"exclusivity_clause": "Exclusivity clause", "holdback_clause": "Holdback clause"},
)
_COLUMNS = [*(column for line in _LINES for column in line), "clauses"]
_OPTIONS = {
    "direction": {"out": "A sale", "in": "Rights acquired"},
    "exclusivity": {"": "Not known", "EXCLUSIVE": "Exclusive", "NON_EXCLUSIVE": "Non-exclusive"},
    "status": {"signed": "Signed", "offer": "Offer", "void": "Void"},
}
_HINTS = {
    "content": "The whole title",
    "territory": "Such as France, Belgium",
    "platform": "Such as SVOD",
    "languages": "Such as All languages",
    "start": "Such as 1 Jan 2027",
    "end": "A date, or open",
    "grant_id": "Made up if left blank",
    "parent_grant": "For a sublicence",
}


def grant_fields(key: str, cells: Mapping[str, str]) -> None:
    for line in _LINES:
        for place, (column, label) in zip(st.columns(4), line.items(), strict=False):
            value, field = cells.get(column, ""), f"{key}.{column}"
            if options := _OPTIONS.get(column):
                place.selectbox(label, options, list(options).index(value) if value else 0, options.__getitem__, field)
            else:
                fixed = column == "grant_id" and bool(value)
                place.text_input(
                    label, say_cell(column, value), key=field, placeholder=_HINTS.get(column), disabled=fixed
                )
    hint = "One a line, such as: 4.2 (Holdback) For 60 days after ..."
    st.text_area("Clauses", cells.get("clauses", ""), key=f"{key}.clauses", placeholder=hint)


def filled_in(key: str) -> dict[str, str]:
    return {column: st.session_state[f"{key}.{column}"] for column in _COLUMNS}


def day_input(place: DeltaGenerator, label: str, key: str) -> date | None:
    return place.date_input(label, None, date(1900, 1, 1), date(2200, 1, 1), key, format="YYYY-MM-DD")
