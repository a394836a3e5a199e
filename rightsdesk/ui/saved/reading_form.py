"""The form in which a person settles a clause in doubt."""

from datetime import date
from typing import get_args

import streamlit as st

from rightsdesk.desk.changes import name_grant
from rightsdesk.desk.clause_readings import InDoubt, say_reach, say_reading, settle
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.flips import flips_of_reading
from rightsdesk.desk.proposals import Proposal, clause_preview, propose_reading
from rightsdesk.desk.term_form import COUNTED, KINDS, WHENS, TermForm, form_like, term_from
from rightsdesk.llm.settings import is_configured
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger
from rightsdesk.rights.periods import Unit
from rightsdesk.rights.terms import Term
from rightsdesk.ui import kit
from rightsdesk.ui.markup import highlighted
from rightsdesk.ui.saved.flips import show_flips
from rightsdesk.ui.saved.grant_form import day_input
from rightsdesk.ui.store_person import action

_CONFIRM, _CORRECT, _HARMLESS = "Confirm the desk's reading", "Give the right reading", "The marked words are harmless"
_ASK = "Ask the model"
_BOXES = ("Content", "Territory", "Platform", "Languages")


def reading_form(desk: Desk, ledger: Ledger, item: InDoubt, as_of: date, editable: bool) -> None:
    key = f"reading.{hash((item.row.grant.reference, item.clause, *item.seen.items()))}"
    marked = highlighted(item.clause.text, [(doubt.span.start, doubt.span.end) for doubt in item.doubts if doubt.span])
    kit.quote(marked, f"{name_grant(item.row)}, clause {item.clause.ref or 'without a number'}")
    kit.show(f"The desk's reading: {say_reading(item.stated)}" if item.stated else "The desk took no term from it.")
    choices = [_CONFIRM] * item.can_confirm + [_CORRECT, _HARMLESS] + [_ASK] * (editable and is_configured())
    if not (choice := st.radio("What does it say?", choices, index=None, horizontal=True, key=f"{key}.choice")):
        return
    try:
        if choice in (_CORRECT, _ASK):
            terms = (_corrected if choice == _CORRECT else _proposed)(desk, item, key)
        else:
            terms = item.stated if choice == _CONFIRM else item.undoubted
    except InputError as error:
        kit.notice("incomplete", str(error))
        return
    limited = item.depends_on_its_deal(terms)
    everywhere = st.checkbox(
        "Use this reading for every grant with exactly these words",
        not limited,
        key=f"{key}.everywhere.{limited}",
        help="Untick it if the meaning hangs on this deal, such as on its release date or on one of its schedules.",
    )
    draft = item.reading(terms, "", "", everywhere)
    kit.notice("info", say_reading(terms), f"Applies to: {say_reach(draft)}.")
    show_flips(flips_of_reading(desk, ledger, draft, as_of))

    def save(who: str) -> str:
        settle(item, item.reading(terms, who, st.session_state[f"{key}.note"], everywhere))
        return "The reading is saved, and now counts in checks, sweeps and avails. You can undo it under Settled."

    st.text_input("Why (optional)", key=f"{key}.note")
    st.button("Save this reading", f"{key}.save", on_click=action(save), type="primary", disabled=not editable)


def _proposed(desk: Desk, item: InDoubt, key: str) -> tuple[Term, ...]:
    """The model's reading is only a suggestion until this person saves it as their own."""
    kit.quote(clause_preview(desk, item.row.grant, item.clause), "This is all that would be sent about the deal")
    if st.button("Send it to the model", f"{key}.ask"):
        with st.spinner("Waiting for the model"):
            st.session_state[f"{key}.proposal"] = propose_reading(desk, item.row.grant, item.clause)
    proposal: Proposal | None = st.session_state.get(f"{key}.proposal")
    if proposal is None or proposal.problem:
        raise InputError(proposal.problem if proposal else "Nothing has been sent yet.")
    kit.caption(f"Suggested by {proposal.model}. Compare it with the clause: once saved, it counts as your reading.")
    return (*item.undoubted, *proposal.terms)


def _corrected(desk: Desk, item: InDoubt, key: str) -> tuple[Term, ...]:
    kept = (
        st.multiselect(
            "Keep from the desk's reading",
            range(len(item.stated)),
            [at for at, term in enumerate(item.stated) if term in item.undoubted],
            lambda at: say_reading([item.stated[at]]),
            key=f"{key}.kept",
        )
        if item.stated
        else []
    )
    count = st.number_input("Terms to add", 0, 6, 1, key=f"{key}.count", width=200)
    forms = [_term_fields(f"{key}.{number}", form_like(() if number else item.guesses)) for number in range(count)]
    return (*(item.stated[at] for at in kept), *(term_from(form, desk.vocabulary) for form in forms))


def _term_fields(key: str, start: TermForm) -> TermForm:
    with st.container(border=True):
        kind = st.selectbox("It is", KINDS, list(KINDS).index(start.kind), KINDS.__getitem__, key=f"{key}.kind")
        label = st.text_input("The word that it defines", key=f"{key}.label") if kind == "definition" else ""
        is_promise = kind in ("holdback", "restraint")
        blank = "The grant's own" if is_promise else "" if kind == "definition" else "Any"
        content, territory, platform, languages = (
            column.text_input(name, given, placeholder=blank, key=f"{key}.{name}")
            for column, name, given in zip(st.columns(4), _BOXES, start.cells, strict=True)
        )
        cells = (content, territory, platform, languages)
        if not is_promise:
            return TermForm(kind, cells, label=label)
        wide, left, right = st.columns([2, 1, 1])
        when = wide.selectbox("When", WHENS, format_func=WHENS.__getitem__, key=f"{key}.when")
        if when in COUNTED:
            amount = left.number_input("How long", 1, 36_500, None, key=f"{key}.amount")
            return TermForm(kind, cells, when, amount, right.selectbox("Unit", get_args(Unit), key=f"{key}.unit"))
        if when == "between":
            first, last = day_input(left, "First day", f"{key}.first"), day_input(right, "Last day", f"{key}.last")
            return TermForm(kind, cells, when, first=first, last=last)
        return TermForm(kind, cells, when)
