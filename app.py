"""The desk in a browser. Start it with `rightsdesk app`."""

import streamlit as st

from rightsdesk.ui.kit import friendly_errors, load_style
from rightsdesk.ui.navigation import menu
from rightsdesk.ui.warming import warm_start


def main() -> None:
    st.set_page_config(layout="wide", page_icon="⚖️", initial_sidebar_state=230)
    page = st.navigation(menu(), expanded=True)
    load_style()
    with friendly_errors():
        page.run()


# With a plain script, a deep link that is opened first would skip the navigation above.
app = st.App(main, lifespan=warm_start)
