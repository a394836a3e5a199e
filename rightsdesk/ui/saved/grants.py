"""The stored grants: find one, see its versions, and change it."""

from functools import partial
from itertools import pairwise

import streamlit as st

from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.desk.editing import versions_of
from rightsdesk.formats.ledger.writing import write_ledger
from rightsdesk.reports.wording import say_window, summary_fields
from rightsdesk.rights.ledger import Ledger, Row
from rightsdesk.store.records import Version, say_time
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import downloads
from rightsdesk.ui.markup import tag
from rightsdesk.ui.saved import editing
from rightsdesk.ui.saved.choosing import choose_row
from rightsdesk.ui.store_encumbrances import show_encumbrances

WANTED = "catalogue.wanted"
"""Another page can put a grant's id here to open it."""
_MOST_LISTED = 1000
_HOW = {"undone": "Went back to an earlier version"}


def grant_list(ledger: Ledger) -> None:
    if wanted := st.session_state.pop(WANTED, ""):
        st.session_state["catalogue.search"] = st.session_state["catalogue.grants.open"] = wanted
    with st.container(horizontal=True, vertical_alignment="bottom"):
        words = st.text_input("Find a title, licensee or id", key="catalogue.search").strip().casefold()
        downloads("Every grant", "catalogue", partial(write_ledger, ledger))
    found = [row for row in ledger.rows if words in name_grant(row).casefold()] if words else ledger.rows
    rows = found[:_MOST_LISTED]
    counts = [f"Grants: {len(ledger.rows):,}. Titles: {len(ledger.titles):,}."]
    counts += [f"Rejected rows, waiting in the Review queue: {len(ledger.rejected):,}."] * bool(ledger.rejected)
    counts += [f"The first {len(rows):,} of {len(found):,} are listed."] * (len(rows) < len(found))
    kit.caption(" ".join(counts))
    if not rows:
        kit.notice("neutral", "No stored grant matches.")
        return
    ids = [row.grant.reference for row in rows]
    if versions := versions_of(ids[choose_row("catalogue.grants", ids, grant_columns(rows))]):
        with st.container(border=True):
            _one_grant(ledger, versions)


def grant_columns(rows: list[Row] | tuple[Row, ...]) -> dict[str, list[str]]:
    grants = [row.grant for row in rows]
    return {
        "Id": [grant.reference for grant in grants],
        "Title": [", ".join(filter(None, (grant.title, grant.content))) for grant in grants],
        "Licensee": [grant.licensee for grant in grants],
        "Kind": [_kind(row) for row in rows],
        "Territory": [grant.territory for grant in grants],
        "Platform": [grant.platform for grant in grants],
        "Window": [say_window(grant.start, grant.end) for grant in grants],
        "Exclusive": [{True: "Yes", False: "No", None: "Not known"}[grant.exclusive] for grant in grants],
    }


def _kind(row: Row) -> str:
    if row.status != "signed":
        return row.status.capitalize()
    return "Acquired" if row.direction == "in" else "Sublicence" if row.parent_grant else "Sale"


def _one_grant(ledger: Ledger, versions: list[Version]) -> None:
    latest = versions[-1]
    kit.show(tag("b", name_grant(latest.row)), f" \xb7 {_kind(latest.row)} \xb7 version {latest.number}")
    details, amend, terminate, history = st.tabs(["Details", "Amend", "Terminate", "Versions"])
    with details:
        left, right = st.columns(2)
        with left:
            kit.table([], [*summary_fields(latest.row.grant).items(), *latest.row.extra])
        with right:
            for clause in latest.row.grant.clauses:
                kit.quote(clause.text, f"{clause.ref} {clause.heading}".strip())
            if not latest.row.grant.clauses:
                kit.caption("This grant came with no clause text.")
            show_encumbrances(latest.encumbrances)
    with amend:
        editing.amendment_form(ledger, latest)
    with terminate:
        editing.termination_form(ledger, latest)
    with history:
        changes = ["", *(Change(old.row, new.row).summary for old, new in pairwise(versions))]
        lines = [_version_line(*pair) for pair in zip(versions, changes, strict=True)]
        kit.table(["Version", "When", "Who", "How", "Source", "What changed"], reversed(lines))
        if len(versions) > 1:
            editing.going_back_form(ledger, versions)


def _version_line(version: Version, change: str) -> list[object]:
    source = f"{version.row.source}, row {version.row.number}" if version.kind == "imported" else version.basis
    how = _HOW.get(version.kind, version.kind.capitalize())
    return [version.number, say_time(version.at), version.who, how, source, change]
