"""Where a contract comes from: an upload or a sample. It stays for the session."""

from typing import NamedTuple

import streamlit as st

from rightsdesk.desk.contracts import SAMPLES, ReadContract, read_contract
from rightsdesk.desk.desk import Desk
from rightsdesk.formats.documents.document import MOST_PAGES
from rightsdesk.formats.documents.opening import CONTRACT_LIMIT
from rightsdesk.formats.text import MEGABYTE
from rightsdesk.rights.errors import InputError
from rightsdesk.ui import kit

_SAMPLES = {"first": ("a Pay TV licence", "pay-tv-licence.txt"), "second": ("an SVOD deal memo", "svod-deal-memo.txt")}


class _File(NamedTuple):
    name: str
    data: bytes


def contract_from_user(desk: Desk, slot: str) -> ReadContract | None:
    """None while there is no contract, or when a message has been shown."""
    file: _File | None = st.session_state.get(f"contracts.{slot}.file")
    if file is None:
        _offer(slot)
        return None
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(file.name)
        st.button("Read another contract", key=f"contracts.{slot}.forget", on_click=_take, args=(slot, None))
    kept = st.session_state.get(f"contracts.{slot}.read")
    if not kept or kept[0] is not desk:
        try:
            with st.spinner("Reading the contract"):
                kept = st.session_state[f"contracts.{slot}.read"] = desk, read_contract(desk, file.data, file.name)
        except InputError as error:
            kit.notice("conflict", f"{file.name}: {error}")
            return None
    read: ReadContract = kept[1]
    return read


def _offer(slot: str) -> None:
    key = f"contracts.{slot}.upload"
    st.file_uploader(
        f"A contract as PDF, Word (DOCX) or text, up to {MOST_PAGES} pages",
        key=key,
        on_change=_take_upload,
        args=(slot, key),
        max_upload_size=CONTRACT_LIMIT // MEGABYTE,
    )
    what, name = _SAMPLES[slot]
    sample = _File(name, (SAMPLES / name).read_bytes())
    st.button(f"Try a sample: {what}", key=f"contracts.{slot}.sample", on_click=_take, args=(slot, sample))
    kit.caption(
        "The desk drafts the grant, shows the words behind each fact, and lists what it couldn't read. "
        "Nothing is saved until you confirm the draft and choose to save it."
    )


def _take_upload(slot: str, key: str) -> None:
    if upload := st.session_state[key]:
        _take(slot, _File(upload.name, upload.getvalue()))


def _take(slot: str, file: _File | None) -> None:
    """A new contract gets new fields, so nothing typed for the last one carries over."""
    state = st.session_state
    state[f"contracts.{slot}.file"] = file
    state[f"contracts.{slot}.round"] = state.get(f"contracts.{slot}.round", 0) + 1
    state.pop(f"contracts.{slot}.read", None)


def field_prefix(slot: str) -> str:
    return f"contracts.{slot}.{st.session_state[f'contracts.{slot}.round']}"
