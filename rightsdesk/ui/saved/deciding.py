"""The controls that decide a finding, and undo that."""

from collections.abc import Callable

import streamlit as st

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Query
from rightsdesk.desk import decisions, marks
from rightsdesk.desk.decisions import STATES, Decision, Queued
from rightsdesk.desk.findings import Finding
from rightsdesk.rights.ledger import Rejected
from rightsdesk.ui import kit
from rightsdesk.ui.store_person import action

_BUTTONS: dict[Decision, str] = {
    "lawyer": "Send to a lawyer",
    "accepted": "Accept the risk",
    "resolved": "Mark resolved",
}


def decision_form(queued: Queued, catalogue: Catalogue, editable: bool) -> None:
    finding = queued.finding
    # A new key for each state, so that a click can never land on a state that its maker didn't see.
    key = f"queue.{finding.key}.{finding.facts}.{len(queued.history.steps)}"

    def reason() -> str:
        return str(st.session_state[f"{key}.reason"])

    def deciding(decision: Decision) -> Callable[[str], str]:
        def decide(who: str) -> str:
            decisions.decide(queued, decision, reason(), who)
            return f"{STATES[decision]}: {finding.subject}."

        return decide

    def undo(who: str) -> str:
        decisions.undo_decision(queued, who)
        return f"Undone: {finding.subject}."

    changes = {label: deciding(decision) for decision, label in _BUTTONS.items()}
    changes |= _shortcuts(finding, catalogue, reason)
    if queued.history.standing:
        kit.notice("review" if queued.state == "reopened" else "info", queued.standing)
        changes["Undo the last step"] = undo
    with st.form(key, border=False, enter_to_submit=False):
        st.text_input("Reason (needed to accept a risk)", key=f"{key}.reason", disabled=not editable)
        with st.container(horizontal=True):
            for label, change in changes.items():
                st.form_submit_button(label, on_click=action(change), disabled=not editable)
    kit.caption("A decision is a status only: nothing is sent or amended. It lapses if the facts change.")
    if len(queued.history.steps) > 1:
        kit.table(["When", "Who", "What", "Why"], queued.log)


def _shortcuts(finding: Finding, catalogue: Catalogue, reason: Callable[[], str]) -> dict[str, Callable[[str], str]]:
    """Steps that remove a finding's cause."""
    item = finding.item
    if isinstance(item, Rejected):

        def dismiss(who: str) -> str:
            marks.dismiss_rejected(item, reason(), who)
            return "The row was set aside. You can undo that under Settled."

        return {"It is not a grant": dismiss}
    if isinstance(item, Query) and item.kind == "ownership":

        def own(who: str) -> str:
            marks.mark_owned(catalogue.rows_of(item.title_key)[0], who)
            return f"{item.title} is marked as wholly owned. You can undo that under Settled."

        return {"We own this title": own}
    return {}
