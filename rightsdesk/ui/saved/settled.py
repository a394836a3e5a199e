"""Clauses that people have read, and titles and rows that they have marked, each with its undo."""

from functools import partial

import streamlit as st

from rightsdesk.desk.clause_readings import Settled, say_reach, say_reading, settled_clauses, unsettle
from rightsdesk.desk.marks import Marked, standing_marks, unmark
from rightsdesk.store.records import History, say_time
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import by_row, list_downloads
from rightsdesk.ui.saved.choosing import choose_row
from rightsdesk.ui.store_person import action


def settled_list() -> None:
    items: list[Settled | Marked] = [*settled_clauses(), *standing_marks()]
    if not items:
        kit.notice(
            "neutral", "Nothing is settled yet. Clauses that people read, and titles marked as owned, show here."
        )
        return
    keys = [item.reading.key if isinstance(item, Settled) else f"{item.topic} {item.key}" for item in items]
    columns = {"By": [_signed(item.history) for item in items], "What": [_said(item) for item in items]}
    index = choose_row("queue.settled", keys, columns)
    list_downloads("settled", lambda: by_row(columns))
    with st.container(border=True):
        if isinstance(item := items[index], Settled):
            kit.quote(item.reading.words)
            kit.notice("info", _said(item), f"Applies to: {say_reach(item.reading)}.", item.reading.note)
        else:
            kit.notice("info", item.says)
        kit.caption(_signed(item.history))
        st.button("Undo", f"settled.{keys[index]}.{len(item.history.steps)}", on_click=action(partial(_undo, item)))


def _undo(item: Settled | Marked, who: str) -> str:
    if isinstance(item, Settled):
        unsettle(item, who)
    else:
        unmark(item, who)
    return f"Undone: {_said(item)}"


def _said(item: Settled | Marked) -> str:
    return say_reading(item.reading.terms) if isinstance(item, Settled) else item.says


def _signed(history: History) -> str:
    return f"{step.who}, {say_time(step.at)}" if (step := history.standing) else ""
