"""Where a request comes from. An upload, a sample and the form all end up as text in the one box."""

import streamlit as st

from rightsdesk.desk.samples import samples
from rightsdesk.formats.dates import AmbiguousDate, DateOrder
from rightsdesk.formats.request import parse_request
from rightsdesk.formats.text import MEGABYTE, REQUEST_LIMIT, decode
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.request import Request
from rightsdesk.ui import kit
from rightsdesk.ui.check.form import deal_form
from rightsdesk.ui.navigation import HANDED_OVER, page_path

_TEXT, _TAB, _PROBLEM, _ORDER = "check.text", "check.tab", "check.problem", "check.order"
_TABS = ("Paste a request", "Upload a file", "Samples", "Fill in two deals")
_ORDERS: dict[DateOrder, str] = {
    "dmy": "Day first: 08/10/2026 is 8 October",
    "mdy": "Month first: 08/10/2026 is 10 August",
}


def request_from_user() -> Request | None:
    """None while there is nothing to answer, or when a message has been shown."""
    if HANDED_OVER in st.session_state:
        _put(st.session_state.pop(HANDED_OVER))
    paste, upload, listed, form = st.tabs(_TABS, key=_TAB, on_change="rerun")
    with paste, st.container(horizontal=True, vertical_alignment="bottom"):
        text = st.text_area(
            "Clearance request",
            key=_TEXT,
            height=130,
            placeholder="Paste the whole request here: two deal summaries, and any clauses.",
            label_visibility="collapsed",
            persist_state="session",
        )
        pressed = st.button("Check", type="primary")
    upload.file_uploader(
        "A clearance request saved as text. For a whole contract, use the Contracts page.",
        key="check.upload",
        on_change=_take_upload,
        max_upload_size=REQUEST_LIMIT // MEGABYTE + 1,
    )
    with listed:
        _sample_buttons(list(samples()), "listed")
    with form:
        deal_form(_put)

    if problem := st.session_state.pop(_PROBLEM, ""):
        kit.notice("conflict", problem)
    elif not (text.strip() or pressed):
        if paste.open:
            _empty_state()
    elif not form.open:
        with kit.friendly_errors():
            return _parse(text)
    return None


def _parse(text: str) -> Request | None:
    try:
        return parse_request(text)
    except AmbiguousDate as error:
        # Asked afresh for each request, since the last one's order proves nothing about this one.
        question = st.container()
        key = f"{_ORDER}.{hash(text):x}"
        order = st.radio("How are the dates written?", list(_ORDERS), None, _ORDERS.__getitem__, key, horizontal=True)
        if order:
            return parse_request(text, order)
        with question:
            kit.notice("incomplete", str(error).partition(" (--")[0] + " below.")
        return None


def _put(text: str) -> None:
    st.session_state[_TEXT], st.session_state[_TAB] = text, _TABS[0]


def _take_upload() -> None:
    if file := st.session_state["check.upload"]:
        try:
            if not (text := decode(file.getvalue(), REQUEST_LIMIT)).strip():
                raise InputError("The file is empty.")
            _put(text)
        except InputError as error:
            st.session_state[_PROBLEM] = f"{file.name}: {error}"


def _sample_buttons(names: list[str], key: str) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for name in names:
            st.button(name, key=f"check.{key}.{name}", on_click=_put, args=(samples()[name],))


def _empty_state() -> None:
    kit.notice(
        "info",
        "Paste a request and press Check, or start with a sample.",
        "The desk reads the clauses, applies the policy, and shows the words behind its answer. "
        "It needs no key and no network.",
    )
    _sample_buttons(list(samples())[:3], "first")
    if st.button("New here? Take the three-minute walkthrough", icon=":material/tour:", type="tertiary"):
        st.switch_page(page_path("walkthrough"))
