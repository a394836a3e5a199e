"""The button that downloads a clearance memo."""

import re
from collections.abc import Callable

import streamlit as st

from rightsdesk.desk.check import Checked
from rightsdesk.reports.memo import Memo, render_memo
from rightsdesk.ui.store_memo_kinds import check_memo


def memo_download(checked: Checked, key: str = "memo") -> None:
    memo_button(lambda: check_memo(checked), checked.request.reference or checked.request.title, key)


def memo_button(memo: Callable[[], Memo], name: str, key: str) -> None:
    """The memo is put together only when it is asked for."""
    slug = "-".join(re.findall(r"\w+", f"clearance memo {name}"))[:80]
    st.download_button(
        "Download the memo",
        lambda: render_memo(memo()).encode(errors="replace"),
        f"{slug}.html",
        "text/html",
        key,
        on_click="ignore",
        icon=":material/description:",
    )
