"""Two windows, their holdbacks, the blocked days and the review date, as bars and as a Plotly figure."""

from __future__ import annotations

from datetime import date
from html import escape
from typing import TYPE_CHECKING, Literal, NamedTuple

from rightsdesk.reports import colours
from rightsdesk.reports.lanes import DATE_AXIS
from rightsdesk.rights.answer import Answer
from rightsdesk.rights.days import FIRST, LAST, Days, say_date, say_period
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.explain import say_count

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_DAY = 86_400_000  # milliseconds, the unit of a date axis
_MOST_HOLDBACKS = 6
_WIDE = 0.29  # the share of the chart that a caption needs
_HUES = {"A": colours.GRANT_A, "B": colours.GRANT_B, "": colours.CONFLICT}


class Bar(NamedTuple):
    row: str
    kind: Literal["window", "holdback", "blocked"]
    side: str
    first: date
    last: date

    @property
    def words(self) -> str:
        period, count = say_period(self.first, self.last), Days.between(self.first, self.last).count()
        return period if count is None or self.first == date.min else f"{period} ({say_count(count)})"


class Timeline(NamedTuple):
    bars: tuple[Bar, ...]
    review_date: date
    first: date
    last: date
    """The days to draw. A bar with no end runs off the edge."""


def bars(a: Deal, b: Deal, answer: Answer, review_date: date) -> Timeline:
    """A grant whose window is missing has no bar, since nothing is assumed in its place."""
    found = []
    for side, deal in (("A", a), ("B", b)):
        if deal.grant.start and deal.grant.end:
            found += [Bar(f"Grant {side}", "window", side, *period) for period in deal.window]
            for row, days in list(_holdbacks(side, deal).items())[:_MOST_HOLDBACKS]:
                found += [Bar(row, "holdback", side, *period) for period in days]
    found += [Bar("Blocked", "blocked", "", *period) for period in answer.blocked]
    edges = [day.toordinal() for bar in found for day in (bar.first, bar.last)]
    known = [review_date.toordinal(), *(day for day in edges if FIRST < day < LAST)]
    span = max(max(known) - min(known), 120)
    first = max(FIRST, min(known) - span // 20)
    last = min(LAST, max(known) + span // (3 if LAST in edges else 20))
    return Timeline(tuple(found), review_date, date.fromordinal(first), date.fromordinal(last))


def _holdbacks(side: str, deal: Deal) -> dict[str, Days]:
    rows: dict[str, Days] = {}
    for holdback in deal.holdbacks:
        if holdback.scope and holdback.days:
            ref = holdback.term.spans[0].clause.ref[:20] if holdback.term.spans else ""
            row = f"{side}'s holdback" + (f" ({ref})" if ref else "")
            rows[row] = rows.get(row, holdback.days) | holdback.days
    return rows


def figure(timeline: Timeline) -> Figure:
    from plotly.graph_objects import Figure

    rows = list(dict.fromkeys(bar.row for bar in timeline.bars))
    today = timeline.review_date.isoformat()
    whole_height = {"yref": "paper", "y0": 0, "y1": 1}
    shapes: list[dict[str, object]] = [
        {"type": "line", "x0": today, "x1": today, "line": {"color": colours.NEUTRAL, "dash": "dash"}}
    ]
    for bar in timeline.bars:
        if bar.kind == "blocked":
            start, length = _extent(bar, timeline)
            fill = {"fillcolor": colours.tint(colours.CONFLICT, 0.16), "line": {"width": 0}, "layer": "below"}
            shapes.append({"type": "rect", "x0": start, "x1": start + length, **fill})
    label = {"text": f"Review date, {say_date(timeline.review_date)}", "showarrow": False, "yanchor": "bottom"}
    early = timeline.review_date - timeline.first < timeline.last - timeline.review_date
    layout = {
        "height": 70 + 42 * len(rows),
        "margin": {"l": 16 + 7 * max(map(len, rows), default=0), "r": 10, "t": 26, "b": 0},
        "barmode": "overlay",
        "bargap": 0.3,
        "showlegend": False,
        "dragmode": False,
        "xaxis": DATE_AXIS | {"range": [timeline.first.isoformat(), timeline.last.isoformat()]},
        "yaxis": {
            "range": [len(rows) - 0.5, -0.5],
            "tickvals": list(range(len(rows))),
            "ticktext": [escape(row, quote=False) for row in rows],
            "automargin": False,
            "showgrid": False,
            "zeroline": False,
        },
        "shapes": [shape | whole_height for shape in shapes],
        "annotations": [
            label | {"x": today, "y": 1, "yref": "paper", "xanchor": "left" if early else "right"},
            *(_caption(bar, rows.index(bar.row), timeline) for bar in timeline.bars),
        ],
    }
    return Figure([_trace(bar, rows.index(bar.row), timeline) for bar in timeline.bars], layout)


def _extent(bar: Bar, timeline: Timeline) -> tuple[int, int]:
    first, last = max(bar.first, timeline.first), min(bar.last, timeline.last)
    return (first - date(1970, 1, 1)).days * _DAY, ((last - first).days + 1) * _DAY


def _trace(bar: Bar, row: int, timeline: Timeline) -> dict[str, object]:
    start, length = _extent(bar, timeline)
    hue = _HUES[bar.side]
    marker: dict[str, object] = {"color": hue, "line": {"color": hue, "width": 1.5}}
    if bar.kind == "holdback":
        hatching = {"shape": "/", "fgcolor": hue, "fillmode": "overlay", "size": 7, "solidity": 0.3, "fgopacity": 0.7}
        marker |= {"color": colours.tint(hue, 0.1), "pattern": hatching}
    return {
        "type": "bar",
        "orientation": "h",
        "y": [row],
        "base": [start],
        "x": [length],
        "marker": marker,
        "name": escape(bar.row, quote=False),
        "hovertext": [f"{escape(bar.row, quote=False)}: {bar.words}"],
        "hoverinfo": "text",
    }


def _caption(bar: Bar, row: int, timeline: Timeline) -> dict[str, object]:
    """Inside a solid bar that is wide enough, and otherwise on the side that has more room."""
    start, length = _extent(bar, timeline)
    before, after = (bar.first - timeline.first).days, (timeline.last - bar.last).days
    wide = _WIDE * (timeline.last - timeline.first).days
    caption: dict[str, object] = {"text": bar.words, "y": row, "showarrow": False, "font": {"size": 12}}
    if length / _DAY >= wide and (bar.kind != "holdback" or max(before, after) < wide):
        backing = {"font": {"size": 12, "color": "white"}, "bgcolor": _HUES[bar.side]}
        return caption | backing | {"x": start + length // 2}
    if after >= min(before, wide):
        return caption | {"x": start + length, "xanchor": "left", "xshift": 4}
    return caption | {"x": start, "xanchor": "right", "xshift": -4}
