"""This visitor's uploaded files. They live in the session, so they follow the visitor from page to page."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

import streamlit as st

from rightsdesk import config
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.ledgers import ReadOptions, read_files
from rightsdesk.desk.mappings import load_mappings
from rightsdesk.desk.upload import Preview, preview
from rightsdesk.formats.ledger.files import Header, read_headers
from rightsdesk.formats.ledger.grid import Progress
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger

_UPLOAD, _ROUND = "ledger_upload", "ledger_upload_round"


@dataclass
class Upload:
    """It is read again only when the options or the remembered mappings change."""

    files: list[tuple[str, bytes]]
    options: ReadOptions = field(default_factory=ReadOptions)
    key: str = ""
    ledger: Ledger | None = None
    error: InputError | None = None
    _preview: tuple[object, Preview] | None = None
    _headers: list[tuple[str, Header]] | None = None

    @property
    def name(self) -> str:
        return ", ".join(name for name, _ in self.files)

    @cached_property
    def digest(self) -> str:
        return sha256(repr([(name, sha256(data).digest()) for name, data in self.files]).encode()).hexdigest()

    def read(self, progress: Progress | None = None) -> None:
        try:
            key = sha256(repr((self.digest, self.options, load_mappings())).encode()).hexdigest()
        except InputError as error:
            self.key, self.ledger, self.error = "", None, error
            return
        if key != self.key:
            try:
                self.ledger, self.error = read_files(self.files, self.options, progress), None
            except InputError as error:
                self.ledger, self.error = None, error.with_traceback(None)
            self.key, self._headers = key, None

    def preview(self, ledger: Ledger) -> Preview:
        stamp = (self.key, config.overrides_stamp())
        if not self._preview or self._preview[0] != stamp:
            self._preview = stamp, preview(open_desk(), ledger)
        return self._preview[1]

    def headers(self) -> list[tuple[str, Header]]:
        """Each table that could be mapped, with its file's name."""
        if self._headers is None:
            layouts = load_mappings().layouts
            self._headers = [(name, found) for name, data in self.files for found in read_headers(name, data, layouts)]
        return self._headers


def uploaded() -> Upload | None:
    upload: Upload | None = st.session_state.get(_UPLOAD)
    return upload


def forget_upload() -> None:
    st.session_state.pop(_UPLOAD, None)
    # A new key is the only way to empty an uploader.
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1


def is_fresh() -> bool:
    """Whether the files were chosen on this page. Leaving a page empties its uploader."""
    return bool(st.session_state.get(_uploader_key()))


def _uploader_key() -> str:
    return f"ledger_files_{st.session_state.get(_ROUND, 0)}"


def uploader() -> None:
    key = _uploader_key()

    def keep() -> None:
        files = [(file.name, file.getvalue()) for file in st.session_state[key]]
        st.session_state[_UPLOAD] = Upload(files) if files else None

    st.file_uploader(
        "Your spreadsheet of grants (Excel, CSV or TSV), or EMA Avails (Excel or XML)",
        accept_multiple_files=True,
        key=key,
        on_change=keep,
    )
