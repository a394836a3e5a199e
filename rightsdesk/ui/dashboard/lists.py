"""The rows behind a figure, and what lies behind the chosen row."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from rightsdesk.catalogue import tables
from rightsdesk.catalogue.figures import Figures
from rightsdesk.catalogue.findings import SUBLICENCE, Incomplete, Pair, Query, Uncovered
from rightsdesk.catalogue.naming import FINDINGS, Namer
from rightsdesk.desk.catalogue import request_for
from rightsdesk.reports.catalogue_charts import title_timeline
from rightsdesk.reports.wording import finding, next_step
from rightsdesk.rights.ledger import Row
from rightsdesk.ui import kit
from rightsdesk.ui.catalogue_tables import pick_row
from rightsdesk.ui.markup import tag
from rightsdesk.ui.navigation import check_button, open_on_check

_LANES_WITHOUT_SCROLLING = 12


def brief_conflict(pair: Pair) -> tables.Record:
    """The rest is said below the table, for the chosen row."""
    return {name: value for name, value in tables.conflict_record(pair).items() if name not in ("Days", "Clause")}


def show_list(figures: Figures, items: Sequence[Any], record_of: Callable[[Any], tables.Record], key: str) -> None:
    chosen = pick_row(items, record_of, key, "Choose a row to see it on its title's timeline.", "findings")
    if chosen is None:
        return
    rows = _rows_of(chosen)
    if not (title_key := rows[0].title_key if rows else chosen.title_key):
        return
    with st.container(border=True):
        kit.show(tag("b", figures.catalogue.title_name(title_key)))
        _explain(figures, chosen, key)
        show_timeline(figures, title_key, key, rows)


def show_timeline(figures: Figures, title_key: str, key: str, marked: Sequence[Row] = ()) -> None:
    """The marked grants come first, then acquisitions, then sales as they start."""
    grants = sorted(
        figures.catalogue.positions(title_key),
        key=lambda entry: (entry[0] not in marked, entry[0].direction, entry[1].deal.window.runs),
    )
    if not grants:
        kit.caption("This title has no grant that stands.")
        return
    with st.container(height=540 if len(grants) > _LANES_WITHOUT_SCROLLING else "content", border=False):
        kit.chart(title_timeline(grants, figures.sweep, marked), key=f"{key}.timeline")


def _explain(figures: Figures, chosen: object, key: str) -> None:
    if isinstance(chosen, Pair) and chosen.answer is not SUBLICENCE:
        a, b, answer = chosen
        parties = f"Grant A is {tables.named(a)}, and Grant B is {tables.named(b)}."
        action = (
            "Settle this before the offer is signed."
            if chosen.is_offer
            else next_step(answer)
            if answer.blocked
            else ""
        )
        doubts = dict.fromkeys(f"In doubt: {entry.reason}" for entry in answer.review)
        kit.notice(answer.status, f"{finding(answer, a.grant, b.grant)} {action}", parties, *doubts)
        if check_button(f"{key}.check"):
            open_on_check(request_for(a, b, figures.sweep.as_of))
    elif isinstance(chosen, Uncovered):
        record = tables.coverage_record(chosen, Namer(figures.catalogue.vocabulary, 8))
        kit.notice("conflict", f"{FINDINGS[chosen.finding]}: {record['Not covered']}.", record["In doubt"])
    elif isinstance(chosen, Query):
        kit.notice("review", *(entry.reason for entry in chosen.review))
    elif isinstance(chosen, Incomplete):
        record = tables.incomplete_record(chosen)
        hits = f"It might clash with {record['Might hit']}." if chosen.might_hit else ""
        kit.notice("incomplete", f"{record['Grant']} lacks its {record['Missing']}.", hits)


def _rows_of(item: Any) -> list[Row]:
    if isinstance(item, Pair):
        return [item.a, item.b]
    row = item if isinstance(item, Row) else getattr(item, "row", None)
    return [row] if row else []
