"""Download buttons. A grid's cells can't be copied, so each list has these. No cell in them acts as a formula."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import streamlit as st

from rightsdesk.formats.tables import MIME, Table, to_bytes

_KINDS = {"xlsx": "Excel", "csv": "CSV"}

Records = Iterable[Mapping[str, Any]]


def download(label: str, name: str, kind: str, make: Callable[[], bytes], key: str = "", quiet: bool = False) -> None:
    """The file is made only when it is asked for."""
    st.download_button(
        f"{label} ({_KINDS[kind]})",
        make,
        f"{name}.{kind}",
        MIME[kind],
        key=f"download.{key or label}.{name}.{kind}",
        on_click="ignore",
        icon=":material/download:",
        type="tertiary" if quiet else "secondary",
    )


def downloads(label: str, name: str, make: Callable[[str], bytes], key: str = "", quiet: bool = False) -> None:
    """One button for each kind of spreadsheet. `make` is given the kind."""
    with st.container(horizontal=True, width="content"):
        for kind in _KINDS:
            download(label, name, kind, partial(make, kind), key, quiet)


def list_downloads(name: str, records: Callable[[], Records], key: str = "", label: str = "This list") -> None:
    """To go under a list. `records` gives every row, however few the page shows."""
    downloads(label, name, lambda kind: to_bytes([_table(name, list(records()))], kind), key, quiet=True)


def by_row(columns: Mapping[str, Sequence[object]]) -> Records:
    return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True))


def _table(name: str, records: Sequence[Mapping[str, Any]]) -> Table:
    headers = list(dict.fromkeys(header for record in records for header in record))
    return Table(name.replace("-", " ").capitalize(), headers, [list(map(record.get, headers)) for record in records])
