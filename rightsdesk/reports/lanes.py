"""Many lanes of bars over one calendar, as a Plotly figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from html import escape
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from rightsdesk.reports import colours
from rightsdesk.rights.days import Days, say_period

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_DAY = 86_400_000  # milliseconds, the unit of a date axis
_LABEL_WIDTH = 44
_LETTERS_ACROSS = 85  # about how many fit across the plot
# Left alone, Plotly would label days as "Dec 13".
DATE_AXIS = {
    "type": "date",
    "showgrid": True,
    "tickformatstops": [{"dtickrange": [None, 27 * _DAY], "value": "%-d %b %Y"}],
}


class Style(NamedTuple):
    """Its pattern and its name in the legend say what its colour does."""

    name: str
    colour: str
    pattern: str = ""
    thin: bool = False


class Bar(NamedTuple):
    lane: int
    style: Style
    days: Days
    text: str = ""
    detail: str = ""


def lanes_figure(labels: Sequence[Sequence[str]], bars: Sequence[Bar], first: date, last: date, today: date) -> Figure:
    """A label is one or two lines. Bars are cut to the days from `first` to `last`."""
    from plotly.graph_objects import Figure

    styles = dict.fromkeys(bar.style for bar in bars)
    traces = [_trace(style, [bar for bar in bars if bar.style == style], first, last) for style in styles]
    now = {"x0": today.isoformat(), "x1": today.isoformat(), "yref": "paper", "y0": 0, "y1": 1}
    marker = {"type": "line", "line": {"color": colours.NEUTRAL, "dash": "dash"}, "name": "Today", "showlegend": True}
    height = 76 + 38 * len(labels)
    layout = {
        "height": height,
        "margin": {"l": 0, "r": 10, "t": 66, "b": 10},
        "barmode": "overlay",
        "dragmode": False,
        "showlegend": True,
        "legend": {
            "orientation": "h",
            "yref": "container",
            "y": 1,
            "yanchor": "top",
            "xref": "container",
            "x": 0,
            "itemclick": False,
            "itemdoubleclick": False,
        },
        "xaxis": DATE_AXIS | {"range": [_at(first), _at(last) + _DAY], "side": "top"},
        "yaxis": {
            "range": [len(labels) - 0.5, -0.5],
            "tickvals": list(range(len(labels))),
            "ticktext": ["<br>".join(_plain(_cut(line)) for line in label if line) for label in labels],
            "showgrid": False,
            "zeroline": False,
        },
        "shapes": [marker | now] if first <= today <= last else [],
        "annotations": list(_captions(bars, first, last)),
    }
    return Figure(traces, layout)


def _trace(style: Style, bars: list[Bar], first: date, last: date) -> dict[str, object]:
    runs = [(bar, *run) for bar in bars for run in bar.days if run[0] <= last and run[1] >= first]
    lengths = [(min(closes, last) - max(opens, first)).days + 1 for _, opens, closes in runs]
    hatching = {"shape": style.pattern, "fgcolor": style.colour, "fillmode": "overlay", "size": 7, "fgopacity": 0.35}
    return {
        "type": "bar",
        "orientation": "h",
        "name": style.name,
        "y": [bar.lane + 0.3 * style.thin for bar, _, _ in runs],
        "base": [_at(max(opens, first)) for _, opens, _ in runs],
        "x": [length * _DAY for length in lengths],
        "width": 0.22 if style.thin else 0.66,
        "marker": {
            "color": style.colour if style.thin else colours.tint(style.colour, 0.25 if style.pattern else 0.4),
            "line": {"color": style.colour, "width": 1},
            "pattern": hatching,
        },
        "hovertext": [
            "<br>".join(map(_plain, [f"{style.name}: {say_period(opens, closes)}", *wrap(bar.detail, 70, max_lines=6)]))
            for bar, opens, closes in runs
        ],
        "hoverinfo": "text",
    }


def _captions(bars: Sequence[Bar], first: date, last: date) -> Iterator[dict[str, object]]:
    """Annotations take the theme's text colour, which a bar's own text does not."""
    a_letter = (_at(last) + _DAY - _at(first)) / _LETTERS_ACROSS
    for bar in bars:
        for opens, closes in bar.days if bar.text else ():
            left, right = _at(max(opens, first)), _at(min(closes, last)) + _DAY
            if len(bar.text) * a_letter < right - left:
                yield {"text": _plain(bar.text), "x": (left + right) // 2, "y": bar.lane, "showarrow": False}


def _at(day: date) -> int:
    return (day - date(1970, 1, 1)).days * _DAY


def _cut(line: str) -> str:
    return line if len(line) <= _LABEL_WIDTH else line[: _LABEL_WIDTH - 1] + "…"


def _plain(text: str) -> str:
    return escape(text, quote=False)
