"""The desk's answer beside the three floors' and the model's."""

import streamlit as st

from rightsdesk.desk.check import FLOORS, Checked, check_floor
from rightsdesk.desk.desk import Desk
from rightsdesk.reports import wording
from rightsdesk.ui import kit
from rightsdesk.ui.markup import badge, muted, tag

_KNOWS = {
    "desk": "Reads the clauses and applies the whole policy.",
    "interval-overlap": "Same labels and overlapping windows.",
    "overlap-exclusivity": "The same, but lets two non-exclusives pass.",
    "clause-tag-strong": "The whole policy, but only on terms that someone has keyed in.",
}


def opinions(desk: Desk, checked: Checked, key: str = "model", replay_only: bool = False) -> None:
    # Imported here, so that the answer above is on screen before the model's libraries load.
    from rightsdesk.ui.model_panel import model_column, model_details

    answers = [checked, *(check_floor(desk, checked.request, arm) for arm in FLOORS)]
    columns = st.columns(len(answers) + 1, border=True, gap="xsmall")
    for column, other in zip(columns, answers, strict=False):
        with column:
            _card(other, checked)
    with kit.friendly_errors():
        with columns[-1]:
            model_column(desk, checked.request, key, replay_only)
        model_details(desk, checked.request, key, replay_only)


def _card(other: Checked, desk: Checked) -> None:
    answer = other.answer
    status = answer.status
    # A floor's "clear" is not green while the desk has stopped the deal.
    kind = "neutral" if status == "clear" and desk.answer.status != "clear" else status
    difference = "" if other is desk else wording.disagreement(answer, desk.answer)
    kit.show(
        tag(
            "div",
            tag("b", wording.ARM_NAMES[other.arm]),
            badge(wording.STATUS_NAMES[status], kind),
            tag("div", wording.say_verdict(answer)),
            tag("b", f"≠ {difference}") if difference else muted("" if other is desk else "Agrees with the desk"),
            muted(_KNOWS[other.arm]),
            css="rd-stack",
        )
    )
