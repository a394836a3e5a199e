"""Typing a grant in, amending one or ending it: a form, then what it would flip, then the save."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from rightsdesk import config
from rightsdesk.desk import editing
from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.flips import flips_of_row
from rightsdesk.desk.typed_rows import title_warning, typed_row
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger, Row
from rightsdesk.rights.ledger_cells import row_cells
from rightsdesk.store.records import Kind, Version
from rightsdesk.ui import kit
from rightsdesk.ui.saved.flips import show_flips
from rightsdesk.ui.saved.grant_form import day_input, filled_in, grant_fields
from rightsdesk.ui.store_person import action

_DRAFT, _ENTERED = "catalogue.draft", "catalogue.entered"


class Draft(NamedTuple):
    row: Row
    kind: Kind
    source: str
    seen: Version | None


def entry_form(ledger: Ledger) -> None:
    key = f"catalogue.new.{st.session_state.get(_ENTERED, 0)}"
    _form(key, ledger, "entered", None, partial(grant_fields, key, {}), lambda: typed_row(filled_in(key)))


def amendment_form(ledger: Ledger, seen: Version) -> None:
    key = _key("amend", seen)
    fields = partial(grant_fields, key, row_cells(seen.row))
    _form(key, ledger, "amended", seen, fields, lambda: typed_row(filled_in(key), seen.row))


def termination_form(ledger: Ledger, seen: Version) -> None:
    key = _key("terminate", seen)

    def fields() -> None:
        left, right = st.columns([1, 3], vertical_alignment="bottom")
        day_input(left, "Its new last day", f"{key}.last")
        right.checkbox("It never took effect: make it void", key=f"{key}.void")
        kit.caption("Holdbacks still bind, counted from the new last day. If they were released too, amend the grant.")

    def row() -> Row:
        last, void = st.session_state[f"{key}.last"], st.session_state[f"{key}.void"]
        if bool(last) == void:
            raise InputError("Either give its new last day, or make it void.")
        return editing.terminated(seen.row, last)

    _form(key, ledger, "terminated", seen, fields, row)


def going_back_form(ledger: Ledger, versions: list[Version]) -> None:
    key = _key("back", versions[-1])

    def fields() -> None:
        st.selectbox("Go back to version", range(len(versions) - 1, 0, -1), key=f"{key}.to", width=200)

    _form(key, ledger, "undone", versions[-1], fields, lambda: versions[st.session_state[f"{key}.to"] - 1].row)


def _key(job: str, seen: Version) -> str:
    return f"catalogue.{job}.{seen.row.grant.reference}.{seen.number}"


def _form(
    key: str, ledger: Ledger, kind: Kind, seen: Version | None, fields: Callable[[], None], row: Callable[[], Row]
) -> None:
    # The draft outlives the form's key, so that a change by someone else is reported and doesn't just wipe the form.
    owner = (kind, seen and seen.row.grant.reference)

    def filled() -> Draft:
        return Draft(row(), kind, st.session_state[f"{key}.source"], seen)

    def preview() -> None:
        try:
            st.session_state[_DRAFT] = owner, filled()
        except InputError as error:
            st.session_state[_DRAFT] = owner, str(error)

    def save(previewed: Draft, who: str) -> str:
        if (draft := filled()).row != previewed.row:
            preview()
            raise InputError("The form was changed after the preview. See what would change now, then save.")
        return _save(previewed._replace(source=draft.source), who)

    with st.form(key, border=False, enter_to_submit=False):
        fields()
        st.text_input("Source", key=f"{key}.source", placeholder="The paper that this rests on, with its date")
        st.form_submit_button("See what would change", on_click=preview)
        whose, drafted = st.session_state.get(_DRAFT, (None, None))
        if whose != owner:
            return
        if isinstance(drafted, str):
            kit.notice("conflict", drafted)
        elif drafted.seen != seen:
            kit.notice("review", "Someone has changed this grant since your preview. The form shows their version.")
        else:
            _show_effects(ledger, drafted)
            st.form_submit_button("Save this change", on_click=action(partial(save, drafted)), type="primary")


def _show_effects(ledger: Ledger, draft: Draft) -> None:
    if draft.seen:
        kit.table(["Field", "Now", "Afterwards"], [part.said for part in Change(draft.seen.row, draft.row).differences])
    if warning := title_warning(ledger, draft.row):
        kit.notice("review", warning)
    show_flips(flips_of_row(open_desk(), ledger, draft.row, config.today()))


def _save(draft: Draft, who: str) -> str:
    row, kind, source, seen = draft
    if seen:
        editing.revise(row, kind, who, source, seen.number)
        done = f"Saved as version {seen.number + 1} of {name_grant(row)}."
    else:
        done = f"Saved as {editing.save_grant(row, who, source)}."
        st.session_state[_ENTERED] = st.session_state.get(_ENTERED, 0) + 1
    del st.session_state[_DRAFT]
    return done
