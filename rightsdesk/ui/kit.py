"""What every page draws with. Nothing here reads Markdown, so any user's text is safe to pass in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import streamlit as st

from rightsdesk.reports import colours
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.rights.errors import InputError
from rightsdesk.ui.markup import Html, bullets, html_table, join, muted, tag

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_HUES = {**colours.STATUS, "neutral": colours.NEUTRAL, "A": colours.GRANT_A, "B": colours.GRANT_B}
_STYLE = Path(__file__).with_name("style.css").read_text(encoding="utf-8") + "".join(
    f".rd-{kind}{{--hue:{hue};--tint:{colours.tint(hue, 0.14)}}}" for kind, hue in _HUES.items()
)


def load_style() -> None:
    st.html(f"<style>{_STYLE}</style>")


def page_header(title: str, lead: str) -> None:
    """Our own words only: the title is Markdown."""
    st.title(title, anchor=False)
    show(tag("div", lead, css="rd-lead"))


def show(*parts: object) -> None:
    st.html(tag("div", join(parts), css="rd"))


def caption(text: object) -> None:
    show(muted(text))


def small_print(assumptions: Sequence[str]) -> None:
    """The foot of a page that gives an answer."""
    if assumptions:
        caption(bullets(assumptions))
    caption(DISCLAIMER)


def notice(kind: str, text: object, *more: object, large: bool = False) -> None:
    """In place of `st.error` and its kin. `kind` is conflict, review, incomplete, clear, info or neutral."""
    sign = tag("span", colours.SIGNS.get(kind, "i"), css="rd-sign", **{"aria-hidden": "true"})
    lines = [tag("div", text, css="rd-first" if more or large else ""), *(tag("div", line) for line in more if line)]
    css = f"rd-notice rd-{kind}" + (" rd-large" if large else "")
    show(tag("div", sign, tag("div", *lines), css=css, role="alert" if kind == "conflict" else "status"))


def quote(text: object, source: object = "") -> None:
    """A contract's words. Pass `markup.highlighted(...)` to mark some of them."""
    show(muted(source) if source else Html(), tag("div", text, css="rd-quote"))


def table(headers: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """A short table whose cells wrap. For hundreds of rows, or to select one, use `st.dataframe`."""
    show(html_table(headers, rows))


def chart(figure: Figure, **options: Any) -> Any:
    return st.plotly_chart(figure, config={"displayModeBar": False}, **options)


@contextmanager
def friendly_errors() -> Iterator[None]:
    """Bad input becomes one plain message, and the page goes on below the block."""
    try:
        yield
    except InputError as error:
        notice("conflict", str(error))
