"""The menu, and the ways from one page to another."""

from typing import NoReturn

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from rightsdesk import config
from rightsdesk.formats.request import render_request
from rightsdesk.rights.request import Request

HANDED_OVER = "check.handed_over"
_MENU = {
    "Rights management": {
        "check": ("Check", "rule"),
        "new_deal": ("Clear a new deal", "add_task"),
        "contracts": ("Contracts", "contract"),
        "avails": ("Avails", "event_available"),
    },
    "Business affairs": {
        "dashboard": ("Dashboard", "dashboard"),
        "review_queue": ("Review queue", "inbox"),
        "catalogue": ("Catalogue", "video_library"),
        "audit": ("Audit trail", "history"),
        "policy": ("Policy", "gavel"),
    },
    "Risk and budget": {
        "eval_history": ("Eval history", "monitoring"),
        "injection": ("Injection results", "shield"),
        "cost": ("Cost projection", "payments"),
    },
    "New to the desk": {"walkthrough": ("Walkthrough", "tour")},
}
TITLES = {name: title for pages in _MENU.values() for name, (title, _) in pages.items()}


def page_path(name: str) -> str:
    """For `st.page_link` and `st.switch_page`."""
    return str(config.ROOT / "pages" / f"{name}.py")


def menu() -> dict[str, list[StreamlitPage]]:
    return {
        group: [
            st.Page(page_path(name), title=title, icon=f":material/{icon}:", default=name == "check")
            for name, (title, icon) in pages.items()
        ]
        for group, pages in _MENU.items()
    }


def check_button(key: str | None = None) -> bool:
    return st.button("Open on the Check page", key, icon=":material/rule:")


def open_on_check(request: Request | str) -> NoReturn:
    """Leaves this page. Call it in the page's body, as in `if st.button(...)`, since a callback can't switch pages."""
    st.session_state[HANDED_OVER] = request if isinstance(request, str) else request.source or render_request(request)
    st.switch_page(page_path("check"))
