"""Runs over time, and any two of them compared."""

from html import escape

import streamlit as st

from rightsdesk.desk.arms import ARMS
from rightsdesk.evals.compare import compare, last_comparable
from rightsdesk.evals.metrics import measure
from rightsdesk.evals.rates import NOT_MEASURED
from rightsdesk.evals.record import Run
from rightsdesk.evals.scorecard import Scorecard
from rightsdesk.reports.colours import SERIES
from rightsdesk.ui.downloads import list_downloads
from rightsdesk.ui.evals.breakdown import pick_run
from rightsdesk.ui.evals.cases import case_list
from rightsdesk.ui.evals.names import ALARM_NAMES, say_arm, say_run, say_when
from rightsdesk.ui.kit import caption, chart, notice, table

_MOST_RUNS = 60
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "star", "x", "cross")


def over_time(runs: list[Run]) -> None:
    cards = [Scorecard(run, runs) for run in runs[-_MOST_RUNS:]]
    _chart(cards)
    caption(
        "Verdicts right, with 95% intervals. A line joins two runs only if they are comparable."
        + (f" These are the latest {_MOST_RUNS} of {len(runs)} runs." if len(runs) > _MOST_RUNS else "")
    )
    rows = [_row(card) for card in reversed(cards)]
    st.dataframe(rows, hide_index=True)
    list_downloads("runs", lambda: rows)


def compare_two(latest: list[Run], runs: list[Run]) -> None:
    if len(runs) < 2:
        caption("There is only one run on these cases. Score them again to have something to compare.")
        return
    newest_first = runs[::-1]
    last = last_comparable(latest[0], runs)
    others = [run.header.id for run in newest_first if run is not latest[0]]
    ids = [run.header.id for run in newest_first]
    left, right = st.columns(2)
    with left:
        before = pick_run("Before", newest_first, ids.index(last.before.header.id if last else others[0]))
    with right:
        after = pick_run("After", newest_first, ids.index(latest[0].header.id))
    comparison = compare(before, after)
    notice("info" if comparison.comparable else "review", comparison.summary)
    ours, theirs = (_measured(run) for run in (before, after))
    table(
        ["", "Before", "After", ""], [[k, ours[k], theirs[k], "" if ours[k] == theirs[k] else "differs"] for k in ours]
    )
    for title, flipped in (("Became wrong", comparison.broken), ("Became right", comparison.fixed)):
        if flipped:
            case_list(title, after, flipped, title)


def _measured(run: Run) -> dict[str, str]:
    measured = run.header.measured
    return {
        "Checked by": say_arm(run),
        "Cases": f"{run.header.size} ({measured.cases})",
        "Policy": measured.policy,
        "Model": measured.model or NOT_MEASURED,
        "Prompt": measured.prompt or NOT_MEASURED,
        "Commit": measured.commit,
        "Key labelled by": measured.labelled_by,
    }


def _row(card: Scorecard) -> dict[str, str]:
    run = card.run
    return {
        "When": say_when(run),
        "Checked by": say_arm(run),
        "Verdicts": card.rates["verdict"].fraction,
        "All five fields": card.rates["exact"].fraction,
        "Record": "First scoring" if run.header.first_scoring else "Shipped" if run.shipped else "Yours",
        "Alarms": ", ".join(ALARM_NAMES[alarm.kind] for alarm in card.alarms) or "None",
        "Model": run.header.measured.model or NOT_MEASURED,
        "Commit": run.header.measured.commit,
    }


def _chart(cards: list[Scorecard]) -> None:
    from plotly.graph_objects import Figure

    figure = Figure()
    places = {card.run.header.id: number for number, card in enumerate(cards)}
    for arm, colour, symbol in zip(ARMS, SERIES, _SYMBOLS, strict=True):
        own = [card for card in cards if card.run.arm == arm and card.rates["verdict"].of]
        if not own:
            continue
        rates = [card.rates["verdict"] for card in own]
        shares, ends = [rate.count / rate.of for rate in rates], [rate.interval or (0, 1) for rate in rates]
        figure.add_scatter(
            x=[places[card.run.header.id] for card in own],
            y=shares,
            error_y={
                "array": [high - share for share, (_, high) in zip(shares, ends, strict=True)],
                "arrayminus": [share - low for share, (low, _) in zip(shares, ends, strict=True)],
                "thickness": 1,
            },
            name=say_arm(own[0].run),
            mode="markers",
            marker={"color": colour, "symbol": symbol, "size": 10},
            hovertext=[f"{escape(say_run(c.run))}<br>{rate.fraction}" for c, rate in zip(own, rates, strict=True)],
            hoverinfo="text",
        )
        for card, share in zip(own, shares, strict=True):
            if card.last and card.last.before.header.size == card.run.header.size:
                start = places.get(card.last.before.header.id)
                earlier = measure(card.last.before.results)["verdict"].share
                line = {"x": [start, places[card.run.header.id]], "y": [earlier, share], "line_color": colour}
                figure.add_scatter(**line, mode="lines", showlegend=False, hoverinfo="skip")
    ticks = cards[:: len(cards) // 7 + 1]
    figure.update_layout(
        height=340,
        margin={"t": 10, "b": 10},
        legend={"orientation": "h", "y": 1.02, "yanchor": "bottom"},
        yaxis={"tickformat": ".0%", "range": [0, 1.05]},
        xaxis={
            "tickvals": [places[card.run.header.id] for card in ticks],
            "ticktext": [say_when(card.run).replace(", ", "<br>") for card in ticks],
        },
    )
    chart(figure)
