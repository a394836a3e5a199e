"""The catalogue that a page shows and its sweep, kept from one click to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from threading import Lock

import streamlit as st

from rightsdesk import config
from rightsdesk.catalogue.catalogue import Catalogue, Progress
from rightsdesk.catalogue.figures import Figures
from rightsdesk.catalogue.findings import Sweep
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.desk import Desk, open_desk
from rightsdesk.ui.ledger_source import Source, current

_QUICK_ROWS = 2000


@dataclass
class _Kept:
    catalogue: Catalogue
    figures: Figures | None = None
    lock: Lock = field(default_factory=Lock)


def current_catalogue(source: Source | None = None) -> Catalogue:
    return _kept(source).catalogue


def current_figures(source: Source | None = None) -> Figures:
    kept = _kept(source)
    today: date = config.today()
    with kept.lock:
        if kept.figures is None or kept.figures.sweep.as_of != today:
            with progress_bar("Checking every pair of deals", len(kept.catalogue.ledger.rows)) as progress:
                kept.figures = Figures(kept.catalogue, sweep(kept.catalogue, today, progress))
        return kept.figures


def current_sweep(source: Source | None = None) -> Sweep:
    return current_figures(source).sweep


@contextmanager
def progress_bar(text: str, rows: int) -> Iterator[Progress | None]:
    if rows < _QUICK_ROWS:
        yield None
        return
    bar = st.progress(0.0, text)

    def report(done: int, total: int) -> None:
        bar.progress(done / max(total, 1), text)

    yield report
    bar.empty()


def _kept(source: Source | None) -> _Kept:
    source, desk = source or current(), open_desk()
    return _keep(source.key, id(desk), source, desk)


@st.cache_resource(max_entries=4, show_spinner=False)
def _keep(key: str, desk_id: int, _source: Source, _desk: Desk) -> _Kept:
    """The catalogue holds on to the desk, so no other desk can come to have its id."""
    return _Kept(open_catalogue(_desk, _source.ledger))
