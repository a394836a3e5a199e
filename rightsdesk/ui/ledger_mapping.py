"""Forms for saying what a file's columns and labels mean."""

import streamlit as st

from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.mappings import forget_columns, load_mappings, remember_columns, remember_labels
from rightsdesk.desk.understood import UnknownLabel
from rightsdesk.desk.upload import FIXED_WORDS, known_labels
from rightsdesk.formats.ledger.columns import COLUMNS
from rightsdesk.formats.ledger.parsing import say_rows
from rightsdesk.formats.text import shorten
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import list_downloads
from rightsdesk.ui.ledger_upload import Upload
from rightsdesk.ui.markup import muted, tag

_NAMES = {
    "": "Something else (kept, not read)",
    "content": "Seasons and episodes",
    "direction": "Direction (in or out)",
    "territory_excluded": "Excluded territories",
    "start": "Start date",
    "end": "End date",
    "window": "Start and end together",
    "signed": "Date signed",
}
_CHOICES = ["", *(column for column in COLUMNS if column != "rejected_because")]
_PER_LINE = 4
_MOST_LABELS = 12


def say_column(column: str) -> str:
    return _NAMES.get(column) or column.replace("_", " ").capitalize()


def map_columns(upload: Upload) -> None:
    if not (tables := upload.headers()):
        kit.caption("An EMA file's columns are fixed, so there is nothing to map.")
        return
    names = [f"{name} ({table.sheet})" if table.sheet else name for name, table in tables]
    at = st.selectbox("Table", range(len(tables)), format_func=names.__getitem__) if len(tables) > 1 else 0
    table = tables[at][1]
    named = [(n, header) for n, header in enumerate(table.headers) if header]
    layout = {}
    with st.form("ledger_columns", border=False):
        for first in range(0, len(named), _PER_LINE):
            for place, (n, header) in zip(st.columns(_PER_LINE), named[first : first + _PER_LINE], strict=False):
                with place:
                    example = next((row[n] for row in table.sample if row[n].strip()), "(blank)")
                    kit.show(tag("b", shorten(header, 26)), muted(shorten(example, 26)))
                    choices = list(dict.fromkeys([*_CHOICES, table.columns[n]]))
                    layout[header] = st.selectbox(
                        f"Column {n + 1}",
                        choices,
                        choices.index(table.columns[n]),
                        format_func=say_column,
                        key=f"ledger_column_{upload.key}_{at}_{n}",
                        label_visibility="collapsed",
                    )
        chosen = st.form_submit_button("Use and remember these columns", type="primary")
    with kit.friendly_errors():
        if chosen:
            remember_columns(layout)
            st.rerun()
        if load_mappings().layouts and st.button("Forget all remembered columns"):
            forget_columns()
            st.rerun()


def map_labels(unknown: list[UnknownLabel]) -> None:
    if not unknown:
        kit.caption("Every label is in the house vocabulary, or is defined by its own contract.")
    else:
        kit.caption("Until you say what it means, an unknown label puts in review whatever it might touch.")
        _label_form(unknown[:_MOST_LABELS])
        if len(unknown) > _MOST_LABELS:
            kit.caption("The others come up here as you map these:")
            st.dataframe(list(map(_label_record, unknown[_MOST_LABELS:])), hide_index=True)
        list_downloads("unknown-labels", lambda: map(_label_record, unknown))
    _remembered_labels()


def _label_record(unknown: UnknownLabel) -> dict[str, object]:
    column, perhaps = say_column(unknown.column), ", ".join(unknown.suggestions)
    return {"Label": unknown.label, "Column": column, "Rows": unknown.rows, "Perhaps": perhaps}


def _label_form(unknown: list[UnknownLabel]) -> None:
    vocabulary = open_desk().vocabulary
    meanings: dict[str, dict[str, str]] = {}
    with st.form("ledger_labels", border=False):
        for n, item in enumerate(unknown):
            left, right = st.columns(2, vertical_alignment="center")
            with left:
                hint = f" Perhaps {' or '.join(item.suggestions)}." if item.suggestions else ""
                kit.show(
                    tag("b", shorten(item.label)), muted(f"{say_column(item.column)}, {say_rows(item.rows)}.{hint}")
                )
            with right:
                if not (known := known_labels(vocabulary, item.column)):
                    kit.caption('Write it in the file like "Season 1, episodes 1-6".')
                elif chosen := st.multiselect(
                    f"Meaning {n + 1}",
                    list(dict.fromkeys([*item.suggestions, *known])),
                    max_selections=1 if item.column in FIXED_WORDS else None,
                    placeholder="Choose what it means",
                    key=f"ledger_label_{item.column}_{item.label}",
                    label_visibility="collapsed",
                ):
                    meanings.setdefault(item.column, {})[item.label] = ", ".join(chosen)
        chosen_any = st.form_submit_button("Use and remember these meanings", type="primary") and meanings
    with kit.friendly_errors():
        if chosen_any:
            for column, labels in meanings.items():
                remember_labels(column, labels)
            st.rerun()


def _remembered_labels() -> None:
    labels = load_mappings().labels
    said = {
        f"{label} = {meaning} ({column})": (column, label)
        for column in labels
        for label, meaning in labels[column].items()
    }
    if said:
        with st.container(horizontal=True, vertical_alignment="bottom"), kit.friendly_errors():
            column, label = said[st.selectbox("Remembered meanings", list(said))]
            if st.button("Forget this meaning"):
                remember_labels(column, {label: ""})
                st.rerun()
