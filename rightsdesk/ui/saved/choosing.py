"""A long table from which one row is open."""

from collections.abc import Mapping, Sequence

import streamlit as st


def choose_row(
    name: str, keys: Sequence[str], columns: Mapping[str, Sequence[object]], widths: Sequence[int] = (), tall: int = 7
) -> int:
    """The open row's index. The choice follows the row's key, since other people's work shifts the rows."""
    remembered = f"{name}.open"
    index = keys.index(st.session_state[remembered]) if st.session_state.get(remembered) in keys else 0
    st.session_state[remembered] = keys[index]
    widget = f"{name}.table.{hash(tuple(keys))}"

    def remember() -> None:
        for row in st.session_state[widget].selection.rows:
            st.session_state[remembered] = keys[row]

    st.dataframe(
        dict(columns),
        hide_index=True,
        column_config={
            name: st.column_config.Column(width=width) for name, width in zip(columns, widths, strict=False)
        },
        height="content" if len(keys) <= tall else 35 * (tall + 1),
        key=widget,
        on_select=remember,
        selection_mode="single-row-required",
        selection_default={"selection": {"rows": [index]}},
    )
    return index
