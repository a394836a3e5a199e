"""An uploaded ledger: what it would add and change, and the button that applies all of it."""

import streamlit as st

from rightsdesk.desk import importing
from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.desk.import_plan import ImportPlan
from rightsdesk.desk.importing import Choices
from rightsdesk.desk.stored import stored_stamp
from rightsdesk.rights.ledger import Row
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import by_row, list_downloads
from rightsdesk.ui.ledger_source import forget_upload, upload_panel
from rightsdesk.ui.saved.grants import grant_columns
from rightsdesk.ui.store_person import action

_PLAN = "catalogue.plan"
_MOST_LISTED = 2000


def import_panel() -> None:
    if (upload := upload_panel()) is None:
        st.session_state.pop(_PLAN, None)
        kit.caption("Nothing is stored until you have seen what would change, and chosen to import.")
        return
    key = f"import.{upload.key}.{stored_stamp()}"
    if st.session_state.get(_PLAN, ("", None))[0] != key:
        with st.spinner("Comparing it with the stored catalogue"):
            st.session_state[_PLAN] = key, importing.preview_import(upload.ledger)
    plan: ImportPlan = st.session_state[_PLAN][1]
    st.subheader("What this import would do", anchor=False)
    summary = st.container()
    choices = _choices(plan, key)
    with summary:
        kit.notice("info", f"{importing.tally(plan, choices)}.")

    def apply(who: str) -> str:
        done = importing.import_ledger(upload.ledger, who, choices, plan.stamp)
        forget_upload()
        return f"Imported: {importing.tally(done, choices)}."

    obstacle, writes = importing.obstacle(plan, choices), importing.would_write(plan, choices)
    st.button("Import", key, on_click=action(apply), type="primary", disabled=bool(obstacle) or not writes)
    if obstacle or not writes:
        kit.caption(f"Stopped by {obstacle}" if obstacle else "There is nothing to import: all of this is stored.")


def _choices(plan: ImportPlan, key: str) -> Choices:
    keep = overwrite = replace = void = False
    if plan.added:
        with st.expander(f"Added ({len(plan.added):,})"):
            _rows(plan.added, "added-grants")
    if plan.changed:
        with st.expander(f"Changed ({len(plan.changed):,})", expanded=True):
            _changes(plan.changed, "changed-grants")
    if plan.corrected:
        kit.notice("review", "A person has corrected these grants, and the file now says something else.")
        _changes(plan.corrected, "corrected-grants")
        overwrite = st.checkbox("Overwrite those corrections with the file", key=f"{key}.overwrite")
    if plan.other_deals:
        kit.notice("review", "These rows have the ids of what look like other stored deals.")
        _changes(plan.other_deals, "reused-ids")
        replace = st.checkbox("Replace those stored deals", key=f"{key}.replace")
    if plan.missing:
        kit.notice("review", "The file no longer has these stored rows. They still count unless you make them void.")
        _rows(plan.missing, "grants-not-in-the-file")
        void = st.checkbox("Make those rows void", key=f"{key}.void")
    if plan.newly_rejected:
        kit.notice("review", f"Rows that could not be read: {len(plan.newly_rejected):,}. They are listed above.")
        keep = st.checkbox("Go on, and keep those rows with their titles in review", key=f"{key}.keep")
    return Choices(keep, overwrite, replace, void)


def _rows(rows: list[Row], name: str) -> None:
    st.dataframe(grant_columns(rows[:_MOST_LISTED]), hide_index=True)
    _rest(len(rows))
    list_downloads(name, lambda: by_row(grant_columns(rows)))


def _changes(changes: list[Change], name: str) -> None:
    st.dataframe(_differences(changes[:_MOST_LISTED]), hide_index=True)
    _rest(len(changes))
    list_downloads(name, lambda: _differences(changes))


def _differences(changes: list[Change]) -> list[dict[str, str]]:
    return [
        {"Grant": name_grant(change.before), "Column": column, "Stored": before, "In the file": after}
        for change in changes
        for column, before, after in (difference.said for difference in change.differences)
    ]


def _rest(count: int) -> None:
    if count > _MOST_LISTED:
        kit.caption(f"The first {_MOST_LISTED:,} of {count:,} are listed.")
