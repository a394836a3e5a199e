"""The boxes that make a plan."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from rightsdesk.evals.cost.plan import INPUTS, Plan
from rightsdesk.evals.cost.prices import LISTED, OWN_RATE, price_of
from rightsdesk.evals.cost.profiles import CLAUSE_TOKENS, PAIR_TOKENS, token_runs, tokens_of
from rightsdesk.evals.cost.projection import Projection, project
from rightsdesk.evals.record import Run
from rightsdesk.ui.evals.names import say_run
from rightsdesk.ui.kit import caption

CATALOGUE, PAIRS = "Size of the catalogue", "Pairs a year"
_KNOWN = "cost.known"


def counts_pairs() -> bool:
    return st.session_state.get(_KNOWN) == PAIRS


def projection_from_inputs() -> Projection:
    values = _volume()
    price, tokens, work = st.tabs(["Model and price", "Tokens", "Screening and review time"])
    runs: list[Run] = []
    with tokens:
        for column, what, names in zip(st.columns(2), ("pair", "clause"), (PAIR_TOKENS, CLAUSE_TOKENS), strict=True):
            with column:
                run = _pick_run(what, names)
                runs += [run] if run else []
                values |= _measured(run) if run else _boxes(names)
        values |= _boxes(("reasoning_tokens", "cached_share"))
    with price:
        first, rest = st.columns([1, 3])
        models = [model for listed in LISTED.values() for model in listed]
        model = first.selectbox("Model", ["", *models], format_func=lambda m: price_of(m, 0).name if m else OWN_RATE)
        with rest:
            values |= _boxes(("price_in", "price_out", "price_cached"))
        if model:
            caption(
                "The three rates are your own. They stay in the table below, but this model's list price is in use."
            )
    with work:
        values |= _boxes(("surviving_share", "clauses_per_grant"))
        values |= _boxes(("review_share", "review_minutes", "hourly_cost"))
    return project(Plan(**values), model, runs)


def _volume() -> dict[str, Any]:
    st.segmented_control("Start from", (CATALOGUE, PAIRS), default=CATALOGUE, required=True, key=_KNOWN)
    if not counts_pairs():
        return _boxes(("titles", "grants_per_title", "cycles", "unread_share"))
    first, second, note = st.columns([1, 1, 2], vertical_alignment="bottom")
    pairs = first.number_input(PAIRS, 1, INPUTS["titles"].most, 10_000, 1000, key="cost.pairs")
    with second:
        unread = _box("unread_share")
    with note:
        caption("Each pair counts as a title with two new grants, checked once.")
    return {"titles": pairs, "grants_per_title": 2, "cycles": 1, "unread_share": unread}


def _pick_run(what: str, names: tuple[str, str]) -> Run | None:
    runs = {run.header.id: run for run in token_runs() if names[0] in tokens_of(run)}
    picked = st.selectbox(
        f"Tokens for a {what} come from",
        ["", *runs],
        format_func=lambda name: say_run(runs[name]) if name else "An assumption: a hosted reasoning model",
    )
    return runs.get(picked)


def _measured(run: Run) -> dict[str, Any]:
    counts = tokens_of(run)
    for column, (name, count) in zip(st.columns(len(counts)), counts.items(), strict=True):
        column.number_input(INPUTS[name].label, value=count, disabled=True, key=f"cost.{name} {run.header.id}")
    return counts


def _boxes(names: Sequence[str]) -> dict[str, Any]:
    values = {}
    for column, name in zip(st.columns(len(names)), names, strict=True):
        with column:
            values[name] = _box(name)
    return values


def _box(name: str) -> float | None:
    wanted, default = INPUTS[name], getattr(Plan(), name)
    options: dict[str, Any] = {"key": f"cost.{name}", "help": wanted.note or None}
    if wanted.kind == "count":
        return int(st.number_input(wanted.label, wanted.least, wanted.most, default, **options))
    if wanted.kind == "share":
        return st.number_input(f"{wanted.label}, %", 0.0, 100.0, float(default * 100), 1.0, "%g", **options) / 100
    step = 0.1 if name.startswith("price") else 5.0
    amount: float | None = st.number_input(
        wanted.label, 0.0, float(wanted.most), default, step, "%g", placeholder="Not given", **options
    )
    return amount
