"""The draft grant as fields to correct, each above the words that it came from."""

from datetime import date
from typing import Any

import streamlit as st

from rightsdesk.desk.contract_grant import ConfirmedGrant, confirm
from rightsdesk.desk.contracts import ReadContract
from rightsdesk.desk.desk import Desk
from rightsdesk.formats.text import shorten
from rightsdesk.formats.values import parse_day, parse_end
from rightsdesk.reading.contract.window import last_day
from rightsdesk.reports.contract_wording import FACT_NAMES, say_fact
from rightsdesk.reports.wording import say_list
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Grant
from rightsdesk.ui import kit
from rightsdesk.ui.contracts.paper import link
from rightsdesk.ui.contracts.source import field_prefix
from rightsdesk.ui.markup import tag

_HINTS = {
    "territories": "Worldwide excluding US and Canada",
    "platforms": "SVOD, AVOD",
    "languages": "All languages",
    "start": "8 Oct 2026",
    "end": "3 Oct 2027, or in perpetuity",
}
_MISSING = {"start": "start date", "end": "end date"}


def draft_form(desk: Desk, read: ReadContract, slot: str) -> ConfirmedGrant | None:
    """The confirmed grant, for as long as the fields stay as they were confirmed."""
    form = _Form(read, slot)
    title, licensor, licensee = (form.text(name) for name in ("title", "licensor", "licensee"))
    content = st.text_input("Content", placeholder="Blank for the whole title; or Season 2", **form.kept("content"))
    territory, platform, languages = (form.text(name) for name in ("territories", "platforms", "languages"))
    start, end = form.window()
    exclusive = form.exclusivity()
    signed = form.text("signed")
    pages_seen = bool(read.document.pages_without_text) and st.checkbox(
        "I have looked at the pages with no text, and they hold no terms", **form.kept("pages")
    )

    typed = (
        title,
        licensor,
        licensee,
        content,
        territory,
        platform,
        languages,
        start,
        end,
        exclusive,
        signed,
        pages_seen,
    )
    state, key = st.session_state, f"{form.prefix}.confirmed"
    is_confirmed = key in state and state[key][0] == typed
    if st.button("Confirm this grant", type="primary", key=f"{form.prefix}.confirm", disabled=is_confirmed):
        with kit.friendly_errors():
            summary = read.draft_grant._replace(
                title=title,
                licensee=licensee,
                content=content.strip(),
                territory=territory,
                platform=platform,
                languages=languages,
                start=_day("start", start),
                end=_day("end", end),
                exclusive=exclusive,
                signed=_day("signed", signed),
            )
            state[key] = typed, confirm(desk, read, summary, licensor, pages_seen)
            st.rerun()
    if not is_confirmed:
        if key in state:
            kit.caption("The draft has changed since you confirmed it.")
        return None
    confirmed: ConfirmedGrant = state[key][1]
    _say_confirmed(confirmed.grant)
    return confirmed


def _say_confirmed(grant: Grant) -> None:
    if grant.missing:
        blank = say_list([_MISSING.get(name, name) for name in grant.missing])
        kit.notice("incomplete", f"Confirmed, with no {blank}. Every check will be incomplete until that is filled in.")
    else:
        kit.notice("info", "Confirmed. Check it or save it at the foot of this page.")


def _day(name: str, text: str) -> date | None:
    try:
        return parse_end(text, None) if name == "end" else parse_day(text, None)
    except InputError as error:
        raise InputError(f"{FACT_NAMES[name]}: {error}") from None


class _Form:
    def __init__(self, read: ReadContract, slot: str) -> None:
        self._read, self._slot = read, slot
        self._facts = read.contract.draft.facts
        self.prefix = field_prefix(slot)

    def kept(self, name: str) -> dict[str, Any]:
        return {"key": f"{self.prefix}.{name}", "persist_state": "session"}

    def text(self, name: str) -> str:
        fact = self._facts.get(name)
        hint = f"e.g. {_HINTS[name]}" if name in _HINTS else ""
        typed = st.text_input(
            FACT_NAMES[name], say_fact(fact.value) if fact else "", placeholder=hint, **self.kept(name)
        )
        self._source(name)
        return " ".join((typed or "").split())

    def window(self) -> tuple[str, str]:
        window = self._read.contract.draft.window
        if window.start_event:
            kit.notice(
                "review", f'The window starts on an event: "{shorten(window.start_event.value, 200)}". When is that?'
            )
        start = self.text("start")
        if window.end or not window.length:
            return start, self.text("end")
        amount, unit = window.length
        try:
            first = parse_day(start, None)
        except InputError:
            first = None
        worked_out = say_fact(last_day(first, window.length)) if first else ""
        # The key changes with the start, so that the field takes each newly worked-out date.
        end = st.text_input(FACT_NAMES["end"], worked_out, **self.kept(f"end.{worked_out}"))
        length = f"{amount} {unit[:-1] if amount == 1 else unit}"
        kit.show(tag("div", f"Worked out from the start date: the window runs for {length}.", css="ct-source"))
        return start, end or ""

    def exclusivity(self) -> bool | None:
        fact, options = self._facts.get("exclusivity"), (True, False)
        index = options.index(fact.value) if fact else None
        chosen = st.radio("Exclusivity", options, index, say_fact, horizontal=True, **self.kept("exclusivity"))
        self._source("exclusivity")
        return chosen

    def _source(self, name: str) -> None:
        if fact := self._facts.get(name) or self._facts.get(f"{name}_event"):
            place = self._read.place(fact.start, fact.end)
            words = shorten(place.words, 600)
            kit.show(tag("div", link(self._slot, place), f": {words}", css="ct-source", title=words))
        else:
            kit.show(tag("div", "The desk found nothing that settles this.", css="ct-source"))
