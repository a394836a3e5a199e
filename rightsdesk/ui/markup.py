"""HTML in which a user's text stays text: a plain `str` is always escaped, and only `Html` is trusted."""

from collections.abc import Iterable, Sequence
from html import escape as _escape

from rightsdesk.reports.colours import SIGNS


class Html(str):
    """Markup that is already safe."""


def escape(text: object) -> Html:
    return text if isinstance(text, Html) else Html(_escape(str(text)))


def join(parts: Iterable[object], between: str = "") -> Html:
    return Html(escape(between).join(map(escape, parts)))


def tag(name: str, *children: object, css: str = "", **attributes: str) -> Html:
    given = "".join(f' {key}="{_escape(value)}"' for key, value in {"class": css, **attributes}.items() if value)
    return Html(f"<{name}{given}>{join(children)}</{name}>")


def badge(text: str, kind: str = "neutral") -> Html:
    """`kind` is conflict, review, incomplete, clear, info or neutral."""
    return tag("span", f"{SIGNS[kind]} " if kind in SIGNS and kind != "info" else "", text, css=f"rd-badge rd-{kind}")


def muted(text: object) -> Html:
    return tag("div", text, css="rd-muted")


def bullets(items: Iterable[object]) -> Html:
    return tag("ul", *(tag("li", item) for item in items), css="rd-list")


def highlighted(text: str, stretches: Iterable[tuple[int, int]], css: str = "") -> Html:
    """`text` with each (start, end) in a <mark>. Stretches may overlap."""
    parts: list[object] = []
    at = 0
    for start, end in sorted(stretches):
        if end > max(start, at):
            parts += [text[at:start], tag("mark", text[max(start, at) : end], css=css)]
            at = end
    return join([*parts, text[at:]])


def html_table(headers: Sequence[object], rows: Iterable[Sequence[object]], css: str = "") -> Html:
    head = tag("thead", tag("tr", *(tag("th", header, scope="col") for header in headers))) if headers else Html()
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    return tag("div", tag("table", head, body, css=f"rd-table {css}".strip()), css="rd-scroll")
