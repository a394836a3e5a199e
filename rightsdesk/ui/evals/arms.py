"""The arms side by side."""

from collections.abc import Iterator

import streamlit as st

from rightsdesk.evals import metrics
from rightsdesk.evals.compare import compare
from rightsdesk.evals.rates import NOT_MEASURED, Rate, say_range, say_share
from rightsdesk.evals.record import Run
from rightsdesk.evals.scorecard import Scorecard
from rightsdesk.ui.downloads import list_downloads
from rightsdesk.ui.evals.names import ALARM_NAMES, say_arm, say_run
from rightsdesk.ui.kit import caption, show, table
from rightsdesk.ui.markup import Html, badge, bullets, join, muted, tag


def side_by_side(latest: list[Run], runs: list[Run]) -> None:
    percent = st.number_input(
        "Share of pairs that conflict on your own list, in %",
        0.1,
        99.9,
        metrics.USUAL_BASE_RATE * 100,
        step=1.0,
        format="%.1f",
        width=330,
        help="Nearly half of the corpus conflicts. On a real list about 2% do, so false alarms count for far more.",
    )
    cards = [Scorecard(run, runs, percent / 100) for run in latest]
    rows: list[list[object]] = []
    for key, name in metrics.NAMES.items():
        if key not in metrics.BY_TIER or any(card.rates["hard_exact"].of for card in cards):
            rows.append([name, *(_cell(card.rates[key]) for card in cards)])
        if key == "recall":
            rows.append([f"Precision if {percent:g}% conflict", *map(_restated, cards)])
    rows += [
        ["Fees on conflicts cleared", *(card.exposure_in_words for card in cards)],
        ["Time for a case", *map(_time, latest)],
        ["Tokens in and out", *map(_tokens, latest)],
        [
            "Alarms",
            *(join([tag("div", badge(ALARM_NAMES[a.kind], "conflict")) for a in c.alarms]) or "None" for c in cards),
        ],
    ]
    table(["", *(join([say_arm(run), muted(run.header.measured.model or "")]) for run in latest)], rows)
    caption(
        "Under each count is its 95% interval, and a dash is not measured. Dates only, Dates and exclusivity "
        "and Keyed terms only are simple checks, for comparison. They read no prose, and so are bound to raise alarms."
    )
    list_downloads("scores", lambda: (record for card in cards for record in _records(card)), label="These scores")
    if notes := _unlike(latest):
        show(muted(bullets(notes)))


def _records(card: Scorecard) -> Iterator[dict[str, object]]:
    for key, name in metrics.NAMES.items():
        if (rate := card.rates[key]).of:
            figures = {"Cases": rate.count, "Out of": rate.of, "95% interval": rate.range}
            yield {"Run": say_run(card.run), "Measure": name, **figures}


def _unlike(latest: list[Run]) -> list[str]:
    notes = [f"{say_arm(run)} was scored on {run.header.selection}." for run in latest if run.header.selection]
    for run in latest[1:]:
        if differs := [name for name in compare(latest[0], run).differs if name != "arm"]:
            notes.append(f"{say_arm(run)} also differs from the first column in {' and '.join(differs)}.")
    return notes


def _cell(rate: Rate) -> Html:
    return join([rate.fraction, muted(rate.range if rate.of else "")])


def _restated(card: Scorecard) -> Html:
    _, precision, interval = card.restated
    return join([say_share(precision), muted(say_range(interval) if interval else "")])


def _time(run: Run) -> str:
    seconds = sum(sum(result.seconds.values()) for result in run.results) / len(run.results)
    return f"{seconds:,.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def _tokens(run: Run) -> str:
    usage = run.usage
    if usage is None or usage.input_tokens is None or usage.output_tokens is None:
        return NOT_MEASURED
    return f"{usage.input_tokens:,} and {usage.output_tokens:,}"
