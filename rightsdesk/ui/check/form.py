"""A form for someone who has two deals and their clauses, but no request page."""

from collections.abc import Callable

import streamlit as st

from rightsdesk.formats.request_typed import typed_request
from rightsdesk.rights.errors import InputError
from rightsdesk.ui import kit

_EXAMPLES = {
    "Licensee": "",
    "Territory": "Worldwide excluding US and Canada",
    "Platform": "SVOD, AVOD",
    "Languages": "All languages",
    "Content": "Season 2; blank for the whole title",
}
_PAIRS = (
    {"Start date": "8 October 2026", "End date": "3 October 2027, or open"},
    {"Signed": "23 May 2025", "Exclusivity clause": "3.1"},
)
_HEAD = {"Title": "", "Review date": "Today"}
_PROBLEM = "form.problem"


def deal_form(use: Callable[[str], None]) -> None:
    """`use` is given the request as a page."""
    with st.form("form", border=False, enter_to_submit=False):
        _row("head", _HEAD)
        for column, side in zip(st.columns(2, border=True), "AB", strict=True):
            with column:
                _deal(side)
        if problem := st.session_state.pop(_PROBLEM, ""):
            kit.notice("conflict", problem)
        st.form_submit_button("Check these two deals", type="primary", on_click=_submit, args=(use,))


def _deal(side: str) -> None:
    st.subheader(f"Grant {side}", anchor=False)
    for label, example in _EXAMPLES.items():
        _row(side, {label: example})
    _row(side, _PAIRS[0])
    options, key = ("Exclusive", "Non-exclusive"), f"form.{side}.Exclusivity"
    st.radio("Exclusivity", options, None, key=key, horizontal=True, persist_state="session")
    _row(side, _PAIRS[1])
    example = "4.2 (Holdback) For 60 days after the Licence Period, Licensor will not ..."
    st.text_area("Clauses", key=f"form.{side}.Clauses", placeholder=example, height=150, persist_state="session")


def _row(owner: str, examples: dict[str, str]) -> None:
    for column, (label, example) in zip(st.columns(len(examples)), examples.items(), strict=True):
        hint = example and (example if owner == "head" else f"e.g. {example}")
        column.text_input(label, key=f"form.{owner}.{label}", placeholder=hint, persist_state="session")


def _submit(use: Callable[[str], None]) -> None:
    def typed(owner: str, labels: list[str]) -> dict[str, str]:
        return {label: st.session_state.get(f"form.{owner}.{label}") or "" for label in labels}

    labels = [*_EXAMPLES, *_PAIRS[0], "Exclusivity", *_PAIRS[1], "Clauses"]
    try:
        use(typed_request(typed("head", list(_HEAD)), typed("A", labels), typed("B", labels)))
    except InputError as error:
        st.session_state[_PROBLEM] = str(error)
