"""Who is at the desk, and what came of the last change that they made."""

from collections.abc import Callable

import streamlit as st

from rightsdesk import config
from rightsdesk.rights.errors import InputError
from rightsdesk.ui import kit

_NAME, _BOX, _OUTCOME = "store.person", "store.person_box", "store.outcome"


def person() -> str:
    """Draws the name box, or the name that a login proxy gave. Call it once a page."""
    if config.setting("USER_HEADER"):
        name = current_person()
        kit.caption(f"Signed in as {name}." if name else "The login gave no name, so you can't make changes.")
        return name
    st.session_state[_NAME] = st.text_input(
        "Your name", st.session_state.get(_NAME, ""), key=_BOX, help="Recorded with each change in the audit trail."
    )
    return current_person()


def current_person() -> str:
    if header := config.setting("USER_HEADER"):
        return (st.context.headers.get(header) or "").strip()
    return str(st.session_state.get(_BOX, st.session_state.get(_NAME, ""))).strip()


def header_with_person(title: str, lead: str) -> None:
    left, right = st.columns([3, 1], vertical_alignment="bottom")
    with left:
        kit.page_header(title, lead)
    with right:
        person()


def action(change: Callable[[str], str]) -> Callable[[], None]:
    """An `on_click` for a change that takes the person's name and says what it did.

    A callback holds what was on the screen at the click. The page's body would see the store as it is afterwards,
    and so couldn't tell that someone else had got there first.
    """

    def run() -> None:
        try:
            st.session_state[_OUTCOME] = ("info", change(current_person()))
        except InputError as error:
            st.session_state[_OUTCOME] = ("conflict", str(error))

    return run


def show_outcome() -> None:
    """Always takes up one place on the page, so that what follows doesn't shift."""
    with st.container():
        kind, message = st.session_state.pop(_OUTCOME, ("", ""))
        if kind == "info":
            kit.notice(kind, message)
            st.toast("Done.")
        elif message:
            _refusal(message)


@st.dialog("Nothing was saved")
def _refusal(message: str) -> None:
    """In front of the page, since the button may be a long way from the top."""
    kit.notice("conflict", message)
