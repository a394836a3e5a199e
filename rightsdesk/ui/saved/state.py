"""The catalogue that the queue and a new deal work on: the stored one whenever there is one."""

from typing import NamedTuple

import streamlit as st

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Sweep
from rightsdesk.desk.desk import Desk, open_desk
from rightsdesk.desk.findings import Finding, findings_of
from rightsdesk.desk.stored import stored_ledger, stored_stamp
from rightsdesk.ui import kit
from rightsdesk.ui.catalogue_state import current_catalogue
from rightsdesk.ui.ledger_source import Source, current
from rightsdesk.ui.markup import badge

_FINDINGS = "store.findings"


class Working(NamedTuple):
    desk: Desk
    source: Source
    catalogue: Catalogue

    @property
    def is_stored(self) -> bool:
        return self.source.kind == "stored"


def working_catalogue(needs_a_store: str) -> Working:
    """With nothing stored it is this visitor's upload or the demo, and the page says what can't be done."""
    stamp = stored_stamp()
    if ledger := stored_ledger():
        source = Source(ledger, "stored", "the stored catalogue", f"stored {stamp}")
    else:
        source = current()
        label = badge("Demo" if source.kind == "demo" else "Your file", "info")
        kit.show(label, f" This is {source.name}. To {needs_a_store}, first import a ledger on the Catalogue page.")
    return Working(open_desk(), source, current_catalogue(source))


def findings_in(result: Sweep) -> list[Finding]:
    """Kept for as long as the sweep is, since a large one has thousands."""
    if st.session_state.get(_FINDINGS, (None,))[0] is not result:
        st.session_state[_FINDINGS] = result, findings_of(result, open_desk())
    findings: list[Finding] = st.session_state[_FINDINGS][1]
    return findings
