"""The charts of the Dashboard and Avails pages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from html import escape
from typing import TYPE_CHECKING

from rightsdesk.catalogue.findings import Sweep
from rightsdesk.catalogue.naming import CAUSES, FINDINGS, Namer
from rightsdesk.catalogue.question import Avails
from rightsdesk.catalogue.tables import named
from rightsdesk.catalogue.views import Lane, State
from rightsdesk.reports import colours
from rightsdesk.reports.lanes import Bar, Style, lanes_figure
from rightsdesk.rights.days import FIRST, LAST, Days
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.position import Position
from rightsdesk.rights.scope import ALL, AXES, Axis, Box

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_EXCLUSIVE = Style("Exclusive", colours.GRANT_A)
_SHARED = Style("Non-exclusive", colours.GRANT_A, ".")
_ACQUIRED = Style("Acquired", colours.CLEAR)
_OFFER = Style("Offer", colours.GRANT_B, "-")
_INCOMPLETE = Style("Incomplete", colours.REVIEW, "x")
_HOLDBACK = Style("Holdback", colours.NEUTRAL, "/")
_CONFLICT = Style("In conflict", colours.CONFLICT, thin=True)
_UNCOVERED = Style("Not held", colours.REVIEW, thin=True)
_STATES: dict[State, Style] = {
    "free": Style("Free", colours.CLEAR),
    "blocked": Style("Blocked", colours.CONFLICT, "/"),
    "review": Style("In review", colours.REVIEW, "x"),
    "too_short": Style("Too short", colours.NEUTRAL, "."),
    "offers": Style("On offer", colours.GRANT_B, thin=True),
}
_FURTHEST_DAYS = 25 * 365


def title_timeline(grants: Sequence[tuple[Row, Position]], result: Sweep, marked: Sequence[Row] = ()) -> Figure:
    """A lane a grant, with its holdbacks and the days on which it is in conflict or not held."""
    lanes = {id(row): lane for lane, (row, _) in enumerate(grants)}
    bars = []
    for lane, (row, position) in enumerate(grants):
        for holdback in position.deal.holdbacks if row.direction == "out" and not row.grant.missing else ():
            quote = holdback.term.spans[0].quote if holdback.term.spans else ""
            bars.append(Bar(lane, _HOLDBACK, holdback.days, detail=quote))
        detail = "; ".join(filter(None, (named(row), *row.grant.fields)))
        bars.append(Bar(lane, _style_of(row), position.deal.window, detail=detail))
    for item in result.coverage:
        if id(item.row) in lanes:
            days = Days(run for gap in item.gaps for run in gap.days.runs)
            bars.append(Bar(lanes[id(item.row)], _UNCOVERED, days, detail=FINDINGS[item.finding]))
    for a, b, answer in result.conflicts:
        for row, other in ((a, b), (b, a)):
            if id(row) in lanes:
                detail = f"{CAUSES[answer.verdict]}, with {named(other)}"
                bars.append(Bar(lanes[id(row)], _CONFLICT, answer.blocked, detail=detail))
    labels = [
        (
            ("▶ " if any(row is other for other in marked) else "") + named(row),
            ", ".join(filter(None, (row.grant.content, row.grant.platform, row.grant.territory))),
        )
        for row, _ in grants
    ]
    # Rights are often acquired for decades, which would squeeze the sales into a corner.
    telling = [bar for bar in bars if bar.style != _ACQUIRED] or bars
    return lanes_figure(labels, bars, *_days_to_draw(telling, result.as_of), result.as_of)


def avails_timeline(lanes: Sequence[Lane], result: Avails, namer: Namer) -> Figure:
    bars = [
        Bar(at, _STATES[state], days, "" if state == "offers" else _caption(state, party), reason)
        for at, lane in enumerate(lanes)
        for state, days, reason, party in lane.segments
    ]
    labels = [_lane_label(box, namer) if box else ["Everything else asked about"] for box, _ in lanes]
    first, last = result.question.start, result.question.end
    if last == date.max:
        last = _days_to_draw(bars, first)[1]
    return lanes_figure(labels, bars, first, last, result.as_of)


def breakdown(counts: Mapping[str, int], lanes: int) -> Figure:
    """Each bar's `y` is its place in `counts`."""
    from plotly.graph_objects import Figure

    places = list(range(len(counts)))
    names = [escape(name if len(name) < 23 else name[:21] + "…", quote=False) for name in counts]
    bar = {
        "type": "bar",
        "orientation": "h",
        "x": list(counts.values()),
        "y": places,
        "text": [f"{count:,}" for count in counts.values()],
        "textposition": "outside",
        "cliponaxis": False,
        "width": 0.65,
        "marker": {"color": colours.GRANT_A},
        "hoverinfo": "none",
    }
    layout = {
        "height": 10 + 28 * lanes,
        "margin": {"l": 0, "r": 36, "t": 0, "b": 0},
        "xaxis": {"visible": False, "fixedrange": True},
        "yaxis": {
            "range": [lanes - 0.5, -0.5],
            "tickvals": places,
            "ticktext": names,
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
    }
    return Figure([bar], layout)


def _lane_label(box: Box, namer: Namer) -> list[str]:
    content, territory, platform, languages = (namer.say(axis, box[axis]) for axis in AXES)
    narrower = [said for said, mask in ((languages, box[Axis.LANGUAGE]), (content, box[Axis.CONTENT])) if mask != ALL]
    return [territory, "; ".join([platform, *narrower])]


def _style_of(row: Row) -> Style:
    if row.grant.missing:
        return _INCOMPLETE
    if row.status == "offer":
        return _OFFER
    return _ACQUIRED if row.direction == "in" else _EXCLUSIVE if row.grant.exclusive else _SHARED


def _caption(state: State, party: str) -> str:
    return (party or "Not held") if state == "blocked" else _STATES[state].name


def _days_to_draw(bars: Sequence[Bar], today: date) -> tuple[date, date]:
    now = today.toordinal()
    edges = [day for bar in bars for run in bar.days.runs for day in run]
    # However far off a bar is, its nearest day is drawn, so that no lane looks empty.
    nearest = [min(max(now, first), last) for bar in bars for first, last in bar.days.runs]
    near = [now, *nearest, *(day for day in edges if abs(day - now) < _FURTHEST_DAYS)]
    span = max(max(near) - min(near), 365)
    last = max(near) + span // (3 if max(edges, default=now) > max(near) else 25)
    return date.fromordinal(max(FIRST, min(near) - span // 25)), date.fromordinal(min(LAST, last))
