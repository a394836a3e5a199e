"""A change can be saved only beside the answers that it would flip."""

import streamlit as st

from rightsdesk import config
from rightsdesk.desk.policy_changes import Preview, preview, save_change
from rightsdesk.desk.policy_edits import Edit
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.reports.catalogue_wording import counted
from rightsdesk.ui import kit
from rightsdesk.ui.ledger_source import current
from rightsdesk.ui.markup import tag
from rightsdesk.ui.saved.flips import flip_downloads, show_flips
from rightsdesk.ui.store_person import action


def preview_and_save(edit: Edit | None, topic: str) -> None:
    kept = f"policy.{topic}.preview"
    if st.button("Preview the change", key=f"policy.{topic}.try", disabled=edit is None) and edit:
        with kit.friendly_errors(), st.spinner("Checking the catalogue both ways…"):
            st.session_state[kept] = _tried(edit)
    seen, tried_on = st.session_state.get(kept, (None, ""))
    if not (seen and seen.edit == edit and seen.is_current):
        kit.caption("Nothing is saved until you have seen which answers would change.")
        return

    def save(who: str) -> str:
        save_change(seen, who)
        return f"Saved. {seen.edit.summary}"

    with st.container(border=True):
        kit.show(tag("div", tag("b", seen.edit.summary)), tried_on)
        if seen.cleared:
            kit.notice("review", f"{counted(seen.cleared, 'conflict')} would no longer be shown as a conflict.")
        with st.container(height=400 if len(seen.flips) > 4 else "content", border=False):
            show_flips(seen.flips)
        flip_downloads(seen.flips, topic)
        st.button("Save the change", key=f"policy.{topic}.save", type="primary", on_click=action(save))
        kit.caption(f"It goes into your own {seen.edit.file}, and applies to every answer from then on.")


def _tried(edit: Edit) -> tuple[Preview, str]:
    if ledger := stored_ledger():
        return preview(edit, ledger, config.today()), "Tried on the stored catalogue."
    source = current()
    return preview(edit, source.ledger, config.today()), f"Nothing is stored yet, so this was tried on {source.name}."
