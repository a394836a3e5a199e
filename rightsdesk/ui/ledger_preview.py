"""What the desk understood of an uploaded file, and what it should assume about the rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from rightsdesk.desk.upload import Preview
from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.ledger.parsing import say_rows
from rightsdesk.formats.ledger.writing import write_ledger
from rightsdesk.rights.ledger import Ledger
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import downloads, list_downloads
from rightsdesk.ui.ledger_mapping import map_columns, map_labels
from rightsdesk.ui.ledger_upload import Upload
from rightsdesk.ui.markup import bullets

DATE_ORDERS: dict[DateOrder, str] = {"dmy": "Day first (03/04 is 3 April)", "mdy": "Month first (03/04 is 4 March)"}
_BLANK_MEANS = {
    "territory": ("Worldwide",),
    "platform": ("All media",),
    "languages": ("All languages",),
    "end": ("No end",),
    "exclusivity": ("Exclusive", "Non-exclusive"),
}
_MOST_LINES = 50


def show_preview(upload: Upload, ledger: Ledger) -> None:
    seen = upload.preview(ledger)
    counts = {
        "Grants": seen.grants,
        "Titles": len(ledger.titles),
        "Incomplete grants": seen.incomplete,
        "Rejected rows": len(ledger.rejected),
        "Ignored rows": len(seen.ignored),
        "Unknown labels": len(seen.unknown),
    }
    needs_a_look = ledger.rejected or seen.incomplete or seen.unknown or seen.close_titles
    summary = " · ".join(f"{name}: {count:,}" for name, count in counts.items() if count or name == "Grants")
    alike = f"Titles that may be one: {len(seen.close_titles):,}. See Assumptions." if seen.close_titles else ""
    kit.notice("review" if needs_a_look else "info", upload.name, summary, alike)
    grants, rejected, labels, assumptions, columns = st.tabs(
        ["As understood", "Rows left out", "Unknown labels", "Assumptions", "Columns"]
    )
    with grants:
        st.dataframe(seen.sample, hide_index=True)
        if len(seen.sample) < seen.grants:
            kit.caption(f"The first {len(seen.sample):,} of {seen.grants:,} grants.")
        downloads("Every grant, as understood", "ledger-as-understood", partial(write_ledger, ledger), quiet=True)
    with rejected:
        _rows_left_out(ledger, seen)
    with labels:
        map_labels(seen.unknown)
    with assumptions:
        notes = [
            *ledger.assumptions,
            *(f'"{a}" and "{b}" look alike, but are checked apart.' for a, b in seen.close_titles),
        ]
        kit.show(bullets(notes[:_MOST_LINES]) if notes else "Nothing was assumed.")
        if len(notes) > _MOST_LINES:
            kit.caption(f"And {len(notes) - _MOST_LINES:,} more.")
        _ask_assumptions(upload, seen)
    with columns:
        map_columns(upload)


def _rows_left_out(ledger: Ledger, seen: Preview) -> None:
    if not (ledger.rejected or seen.ignored):
        kit.caption("Every row was read as a grant.")
    if ledger.rejected:
        kit.caption("Rejected: each row's title stays in review until you mend the row and upload the file again.")
        headers = ("Row", "Column", "Reason", "Title", "File")
        rows = [(bad.number, bad.column, bad.reason, bad.title, bad.source) for bad in ledger.rejected]
        _list("rejected-rows", headers, rows)
    if seen.ignored:
        kit.caption("Ignored: these rows are not grants.")
        _list("ignored-rows", ("Row", "Reason", "File"), seen.ignored)


def _list(name: str, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if len(rows) <= _MOST_LINES // 5:
        kit.table(headers, rows)
    else:
        st.dataframe(dict(zip(headers, map(list, zip(*rows, strict=True)), strict=True)), hide_index=True)
    list_downloads(name, lambda: (dict(zip(headers, row, strict=True)) for row in rows))


def _ask_assumptions(upload: Upload, seen: Preview) -> None:
    options = upload.options
    blanks = [column for column in _BLANK_MEANS if seen.missing[column] or column in options.defaults]
    if not (blanks or seen.unowned or options.owned or options.assume_owned or options.date_order):
        return
    with st.form(f"ledger_assumptions_{upload.key}"):
        defaults: dict[str, str] = {}
        for column in blanks:
            choices = ["Unknown", *_BLANK_MEANS[column]]
            missing = f" (missing in {say_rows(seen.missing[column])})" if seen.missing[column] else ""
            chosen = choices.index(options.defaults.get(column, "Unknown"))
            meaning = st.radio(f"A blank {column} cell means{missing}", choices, chosen, horizontal=True)
            defaults |= {column: meaning} if meaning != "Unknown" else {}
        order, owned, assume_owned = options.date_order, options.owned, options.assume_owned
        if order:
            orders = list(DATE_ORDERS)
            order = st.radio("Dates", orders, orders.index(order), DATE_ORDERS.__getitem__, horizontal=True)
        if seen.unowned or owned or assume_owned:
            titles = sorted({*seen.unowned, *owned})
            owned = st.multiselect("Titles with no rights-in row that you wholly own", titles, owned)
            assume_owned = st.checkbox("Every title with no rights-in row is wholly owned", assume_owned)
        if st.form_submit_button("Assume this", type="primary"):
            upload.options = replace(
                options, date_order=order, defaults=defaults, owned=tuple(owned), assume_owned=assume_owned
            )
            st.rerun()
