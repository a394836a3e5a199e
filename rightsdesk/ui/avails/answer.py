"""The answer to an avails question."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from rightsdesk import config
from rightsdesk.catalogue import tables
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Avails, Question, Slice
from rightsdesk.catalogue.views import GridState, for_title, title_states
from rightsdesk.desk.buyer import buyer_ema
from rightsdesk.desk.exports import avails_export, buyer_export
from rightsdesk.reports.catalogue_wording import counted, say_avails
from rightsdesk.reports.wording import say_window
from rightsdesk.rights.days import say_period
from rightsdesk.ui import kit
from rightsdesk.ui.avails.pictures import STATES, show_grid, show_timeline
from rightsdesk.ui.catalogue_state import progress_bar
from rightsdesk.ui.catalogue_tables import pick_row
from rightsdesk.ui.downloads import download, downloads
from rightsdesk.ui.markup import tag
from rightsdesk.ui.store_encumbrances import encumbrance_panel

_KEPT = "avails.kept"
_KINDS = {"ALL": "clear", "PART": "info", "NONE": "conflict"}


class _Kept(NamedTuple):
    catalogue: Catalogue
    result: Avails
    states: list[tuple[str, GridState]]


def show_answer(catalogue: Catalogue, question: Question) -> None:
    _, result, states = _answer(catalogue, question)
    kind = "review" if result.review else _KINDS[result.available]
    kit.notice(kind, say_avails(result), f"Asked: {tables.say_question(question)}.")
    chosen = states[0]
    if len(states) > 1:

        def record(item: tuple[str, GridState]) -> tables.Record:
            return {"Title": catalogue.title_name(item[0]), "Available": STATES[item[1]][0]}

        chosen = pick_row(states, record, "avails.title", "Choose a title to see its answer.", "titles") or chosen
    _show_title(catalogue, for_title(result, chosen[0]), catalogue.title_name(chosen[0]))
    _show_downloads(catalogue, result)
    kit.small_print(result.assumptions)


def _answer(catalogue: Catalogue, question: Question) -> _Kept:
    """Kept, so that choosing a row doesn't ask again."""
    kept: _Kept | None = st.session_state.get(_KEPT)
    today = config.today()
    if (
        kept is None
        or kept.catalogue is not catalogue
        or (kept.result.question, kept.result.as_of) != (question, today)
    ):
        with progress_bar("Working out what is free", 0 if question.titles else len(catalogue.ledger.rows)) as progress:
            result = avails(catalogue, question, today, progress)
        kept = st.session_state[_KEPT] = _Kept(catalogue, result, list(title_states(result).items()))
    return kept


def _show_title(catalogue: Catalogue, result: Avails, name: str) -> None:
    kit.show(tag("h3", name))
    encumbrance_panel([name])
    show_grid(result, catalogue.vocabulary)
    st.subheader("When", anchor=False)
    show_timeline(result, catalogue.vocabulary)
    st.subheader("What is blocked, and what is free", anchor=False)
    lists = {
        "Blocked": result.blocked,
        "In review": result.review,
        "Free": result.free,
        "On offer": result.offers,
        "Too short": result.too_short,
    }
    filled = {label: slices for label, slices in lists.items() if slices}
    namer = Namer(catalogue.vocabulary, 6)
    for tab, (label, slices) in zip(
        st.tabs([f"{k} ({len(v):,})" for k, v in filled.items()]), filled.items(), strict=True
    ):
        with tab:
            record = partial(_record, namer=namer)
            if piece := pick_row(
                slices, record, f"avails.{label}", "Choose a row to see it in full.", "avails-internal"
            ):
                _show_slice(piece, Namer(catalogue.vocabulary))


def _record(piece: Slice, namer: Namer) -> tables.Record:
    record = tables.claim_record(piece, namer)
    return {
        name: record[name]
        for name in ("Reason", "Territory", "Platform", "From", "To", "Languages", "Content", "Grant", "Clause")
    }


def _show_slice(piece: Slice, namer: Namer) -> None:
    lines: list[object] = [tag("b", f"{namer.phrase(piece.box)}, {say_period(piece.first, piece.last)}"), piece.reason]
    if piece.row:
        grant = piece.row.grant
        facts = "; ".join(filter(None, (*grant.fields, say_window(grant.start, grant.end))))
        clause = f" See clause {piece.clause}." if piece.clause else ""
        lines.append(f"{tables.named(piece.row)}: {facts}.{clause}")
    if piece.quote:
        lines.append(tag("div", piece.quote, css="rd-quote"))
    kit.show(tag("div", *(tag("div", line) for line in lines if line), css="rd-card"))


def _show_downloads(catalogue: Catalogue, result: Avails) -> None:
    st.subheader("Downloads", anchor=False)
    vocabulary, name = catalogue.vocabulary, f"avails-{result.as_of}"
    kit.caption("For your own side: everything, with the deals and clauses.")
    downloads("The full answer", f"{name}-internal", partial(avails_export, result, vocabulary))
    if result.free:
        kit.caption("For a buyer: only what is free, with no other licensee, fee, clause or offer.")
        with st.container(horizontal=True):
            downloads("For a buyer", name, partial(buyer_export, result, vocabulary))
            wants_ema = st.button("Make an EMA Avails file")
        if wants_ema:
            with st.spinner("Making the file"):
                ema = buyer_ema(result, vocabulary, catalogue.ledger)
            kit.notice("info", f"The EMA file has {counted(ema.rows, 'row')}.", *ema.left_out)
            if ema.rows:
                download("EMA Avails", f"{name}-ema", "xlsx", lambda: ema.data)
