"""A request answered as it would stand after a change to one grant. Nothing is amended or stored."""

from dataclasses import replace

from rightsdesk.desk.check import Checked, check_request
from rightsdesk.desk.desk import Desk
from rightsdesk.formats.values import check_window
from rightsdesk.rights.answer import Side
from rightsdesk.rights.change import Change, changed
from rightsdesk.rights.remedies import Remedy, remedies


def try_change(desk: Desk, checked: Checked, side: Side, change: Change) -> Checked:
    a, b = checked.a, checked.b
    window = (a if side == "A" else b).deal.window
    check_window(change.start or window.first, change.end or window.last)
    a, b = (changed(a, change), b) if side == "A" else (a, changed(b, change))
    return check_request(desk, replace(checked.request, a=a.grant, b=b.grant), (a.reading, b.reading))


def ways_to_clear(desk: Desk, checked: Checked) -> list[Remedy]:
    """Each answer counts the page's unread text too, which no change to a grant can clear."""
    return [
        replace(remedy, answer=try_change(desk, checked, remedy.side, remedy.change).answer)
        for remedy in remedies(checked.a, checked.b, checked.review_date, checked.policy)
    ]
