"""The terms that were found, and what was left unread."""

import streamlit as st

from rightsdesk.desk.contracts import GROUPS, KIND_NAMES, FoundTerm, ReadContract
from rightsdesk.desk.desk import Desk
from rightsdesk.formats.text import shorten
from rightsdesk.llm.settings import is_configured
from rightsdesk.ui import kit
from rightsdesk.ui.contracts.paper import link
from rightsdesk.ui.contracts.source import field_prefix
from rightsdesk.ui.markup import Html, tag

_LEADS = {
    "The grant": "Sentences that grant rights, speak of exclusivity or set the period.",
    "Terms that decide": "Holdbacks, carve-outs and definitions. Every check of this grant applies them.",
    "Terms that encumber": "These are saved with the grant, and shown whenever an answer touches its title.",
    "Left unread": "The desk could not settle these words. If they could change an answer, that answer goes to review.",
}


def found_terms(desk: Desk, read: ReadContract, slot: str) -> None:
    for group in GROUPS:
        terms = read.terms_of(group)
        with st.expander(f"{group} ({len(terms)})", key=f"{field_prefix(slot)}.{group}"):
            kit.caption(_LEADS[group] if terms else "None found.")
            kit.show(*(_card(slot, term) for term in terms))
            if terms and group == "Left unread" and is_configured():
                _ask_the_model(desk, read, slot)


def _card(slot: str, term: FoundTerm) -> Html:
    return tag(
        "div",
        tag("div", tag("b", KIND_NAMES[term.kind]), " \u00b7 ", link(slot, term.place)),
        tag("div", shorten(term.place.words, 700), css="rd-quote"),
        tag("div", term.remark, css="rd-muted") if term.remark else "",
        css="rd-card",
    )


def _ask_the_model(desk: Desk, read: ReadContract, slot: str) -> None:
    from rightsdesk.desk.proposals import clause_preview, propose_reading

    prefix, grant = field_prefix(slot), read.draft_grant
    clause = st.selectbox(
        "Ask the model to propose a reading of",
        read.unread_clauses,
        format_func=lambda clause: f"{clause.ref}: {shorten(clause.text, 70)}",
        key=f"{prefix}.ask",
    )
    kit.quote(clause_preview(desk, grant, clause), "This is what will be sent")
    proposals = st.session_state.setdefault(f"{prefix}.proposals", {})
    if st.button("Ask the model", key=f"{prefix}.send"):
        with kit.friendly_errors(), st.spinner("Waiting for the model"):
            proposals[clause] = propose_reading(desk, grant, clause)
    if proposal := proposals.get(clause):
        how = f"Proposed by {proposal.model}, and not applied. Once the grant is saved, settle it in the Review queue."
        kit.notice("review" if proposal.problem else "info", proposal.summary, "" if proposal.problem else how)
