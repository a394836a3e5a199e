"""Which catalogue a page is looking at: this visitor's upload, else the stored one, else the demo."""

from dataclasses import replace
from typing import Literal, NamedTuple

import streamlit as st

from rightsdesk.desk.ledgers import demo_ledger
from rightsdesk.desk.stored import stored_ledger, stored_stamp
from rightsdesk.formats.dates import AmbiguousDate
from rightsdesk.formats.ledger.files import UnknownColumns
from rightsdesk.formats.ledger.writing import template, write_ledger
from rightsdesk.rights.ledger import Ledger
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import download, downloads
from rightsdesk.ui.ledger_mapping import map_columns
from rightsdesk.ui.ledger_preview import DATE_ORDERS, show_preview
from rightsdesk.ui.ledger_upload import Upload, forget_upload, is_fresh, uploaded, uploader
from rightsdesk.ui.markup import badge

__all__ = ["Source", "current", "demo_source", "forget_upload", "source_panel", "upload_panel"]


class Source(NamedTuple):
    ledger: Ledger
    kind: Literal["upload", "stored", "demo"]
    name: str
    key: str
    """Changes whenever the ledger does."""


def current() -> Source:
    """Draws nothing."""
    if source := _from_upload():
        return source
    stamp = stored_stamp()
    if (stored := stored_ledger()) is not None:
        return Source(stored, "stored", "the stored catalogue", f"stored {stamp}")
    return demo_source()


def demo_source() -> Source:
    demo = demo_ledger()
    return Source(demo, "demo", "the demo catalogue", f"demo {demo.rows[0].grant.start}")


def source_panel() -> Source:
    """Says which catalogue this is, above a folded panel for bringing another. An unread file ends the page."""
    with st.container():
        _read_with_progress()
        source, upload = current(), uploaded()
        _say_source(source, upload)
    # Once it has opened to ask something, it stays open until the visitor leaves the page.
    is_open = bool(upload and (upload.error or is_fresh()))
    with st.expander("Use your own ledger", expanded=is_open, icon=":material/upload_file:"):
        upload_panel()
    if upload and upload.error:
        # Another catalogue's findings would be taken for this file's.
        st.stop()
    return source


def upload_panel() -> Source | None:
    """Upload, mapping and preview. None until there is a file that can be read."""
    uploader()
    with st.container():
        _read_with_progress()
    upload = uploaded()
    with st.container(horizontal=True):
        if upload:
            st.button("Stop using this file", on_click=forget_upload)
        downloads("Blank template", "ledger", template, quiet=True)
        download("The demo catalogue", "demo-ledger", "xlsx", lambda: write_ledger(demo_ledger(), "xlsx"), quiet=True)
    if upload and upload.ledger is not None:
        show_preview(upload, upload.ledger)
    elif upload:
        _ask_what_is_needed(upload)
    return _from_upload()


def _from_upload() -> Source | None:
    if upload := uploaded():
        upload.read()
    return Source(upload.ledger, "upload", upload.name, upload.key) if upload and upload.ledger is not None else None


def _read_with_progress() -> None:
    if upload := uploaded():
        with st.spinner("Reading the file"):
            line = st.empty()

            def say(step: str) -> None:
                line.text(step)

            upload.read(say)
            line.empty()


def _say_source(source: Source, upload: Upload | None) -> None:
    if upload and upload.error:
        kit.notice("review", f"{upload.name} has not been read yet, so nothing in it has been checked. See below.")
    elif source.kind == "demo":
        kit.show(badge("Demo", "info"), " These titles, companies and deals are invented. Bring your own below.")
    elif source.kind == "stored":
        kit.show(badge("Stored catalogue"), " A file that you upload below is shown in its place, and changes nothing.")
    else:
        rejected = len(source.ledger.rejected)
        note = f" Rejected rows: {rejected:,}, listed below." if rejected else ""
        kit.show(badge("Your file", "info"), f" {source.name}. Only you see it, and it is not stored.{note}")


def _ask_what_is_needed(upload: Upload) -> None:
    if isinstance(upload.error, UnknownColumns):
        kit.notice("review", "The desk doesn't know these headers.", "Say what each column holds. It will remember.")
        map_columns(upload)
    elif isinstance(upload.error, AmbiguousDate):
        kit.notice("review", str(upload.error).replace(" (--date-order dmy or mdy)", " here"))
        with st.container(horizontal=True):
            for order, label in DATE_ORDERS.items():
                if st.button(label):
                    upload.options = replace(upload.options, date_order=order)
                    st.rerun()
    else:
        kit.notice("conflict", str(upload.error))
