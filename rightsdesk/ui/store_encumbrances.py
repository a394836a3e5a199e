"""Options, renewals and the like that bear on an answer without deciding it."""

from collections.abc import Iterable, Sequence

import streamlit as st

from rightsdesk.desk.changes import name_grant
from rightsdesk.desk.stored import encumbrances_on
from rightsdesk.reports.wording import say_list
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.ui import kit

_MOST_SHOWN = 30


def encumbrance_panel(titles: Iterable[str]) -> None:
    if not (found := encumbrances_on(titles)):
        return
    kinds = say_list(sorted({term.name.lower() for _, terms in found for term in terms}))
    kit.notice("info", f"Stored contracts have other terms on these rights: {kinds}. Read them before you sign.")
    with st.expander("Those terms", expanded=len(found) <= 2):
        for row, terms in found[:_MOST_SHOWN]:
            show_encumbrances(terms, name_grant(row))
        if len(found) > _MOST_SHOWN:
            kit.caption(
                f"{len(found) - _MOST_SHOWN:,} more grants have such terms. Ask about one title to see its own."
            )


def show_encumbrances(terms: Sequence[Encumbrance], grant: str = "") -> None:
    for term in terms:
        place = (grant, term.clause and f"clause {term.clause}", f"page {term.page}" if term.page else "")
        kit.quote(term.quote, " \xb7 ".join(filter(None, (term.name, *place))))
