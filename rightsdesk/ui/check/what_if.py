"""Ways to clear a conflict, and controls to try other dates."""

from datetime import date

import streamlit as st

from rightsdesk.desk.check import Checked
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.what_if import try_change, ways_to_clear
from rightsdesk.reports.remedy_wording import say_remedy
from rightsdesk.rights.answer import Side
from rightsdesk.rights.change import Change
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.remedies import later_signed
from rightsdesk.ui import kit
from rightsdesk.ui.check.answer import answer_banner, colour_of, timeline_chart
from rightsdesk.ui.markup import badge, tag

_SIDES: tuple[Side, Side] = ("A", "B")


def remedy_table(desk: Desk, checked: Checked) -> None:
    side = later_signed(checked.a.grant, checked.b.grant)
    own, other = (checked.a, checked.b) if side == "A" else (checked.b, checked.a)
    if not own.grant.signed:
        why = "has no signing date"
    else:
        why = "was signed the same day" if own.grant.signed == other.grant.signed else "was signed later"
    who = f"Grant {side}" + (f" ({own.grant.licensee})" if own.grant.licensee else "")
    if not (found := ways_to_clear(desk, checked)):
        kit.show(f"No single change to {who}, which {why}, clears this. Both licensees may have to give way.")
        return
    past = "" if checked.answer.escalate else " The blocked days have passed, so this shows what would have avoided it."
    kit.show(f"{who} {why}. Any one of these changes to it clears the conflict.{past}")
    rows = []
    for remedy in found:
        change, cost = say_remedy(remedy, own)
        result = "Still needs review" if remedy.answer.review else "Clear"
        rows.append((tag("b", change), cost, badge(result, colour_of(remedy.answer, checked.answer))))
    kit.table(["Change", "What it costs", "Checked again"], rows)
    kit.caption("These are suggestions. Nothing is amended.")


@st.fragment
def try_other_dates(desk: Desk, checked: Checked, key: str = "try") -> None:
    """Only this part is redrawn when a control moves."""
    # The controls start afresh for each request.
    key = f"{key}.{hash(checked.request.source):x}"
    later = later_signed(checked.a.grant, checked.b.grant)
    columns = st.columns([2, 2, 2, 2], vertical_alignment="bottom")
    side = columns[0].selectbox("Change", _SIDES, _SIDES.index(later), lambda s: f"Grant {s}", key=f"{key}.side")
    deal = (checked.a if side == "A" else checked.b).deal
    first, last = deal.window.first, deal.window.last
    with columns[1]:
        start = _date_box("Starts", first, f"{key}.{side}.start")
    with columns[2]:
        end = _date_box("Ends", last, f"{key}.{side}.end")
    exclusive = columns[3].toggle("Exclusive", deal.is_exclusive, key=f"{key}.{side}.exclusive")
    change = Change(
        start if start != first else None,
        end if end != last else None,
        exclusive if exclusive != deal.is_exclusive else None,
    )
    if change == Change():
        kit.caption("Change a date to see at once what the answer would be. Nothing is amended.")
        return
    with kit.friendly_errors():
        tried = try_change(desk, checked, side, change)
        kit.caption(f"Only if Grant {side} were changed like this:")
        answer_banner(tried, large=False, real=checked.answer)
        timeline_chart(tried, key=f"{key}.timeline")


def _date_box(label: str, day: date, key: str) -> date:
    """An empty box is a window with no end."""
    value = None if day == OPEN_END else day
    earliest, latest = min(day, date(1900, 1, 1)), max(value or date.min, date(2200, 12, 31))
    return st.date_input(label, value, earliest, latest, key=key, format="YYYY-MM-DD") or day
