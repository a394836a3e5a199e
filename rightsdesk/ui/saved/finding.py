"""One finding in full: the answer, the grants and the words."""

from datetime import date

from rightsdesk.catalogue.findings import Pair
from rightsdesk.desk.catalogue import check_pair
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.findings import Finding
from rightsdesk.reports.wording import summary_fields
from rightsdesk.rights.answer import NO_CLAUSE
from rightsdesk.rights.ledger import Rejected
from rightsdesk.ui import kit
from rightsdesk.ui.check import answer


def show_finding(desk: Desk, finding: Finding, as_of: date) -> None:
    item = finding.item
    if isinstance(item, Pair):
        checked = check_pair(desk, item.a, item.b, as_of)
        answer.answer_banner(checked, large=False)
        answer.deciding_words(checked)
        answer.review_points(checked)
        answer.grants_side_by_side(checked)
        return
    kit.notice(finding.status, finding.summary)
    for entry in finding.review:
        place = "" if entry.clause == NO_CLAUSE else f"Clause {entry.clause}: "
        if entry.quote:
            kit.quote(entry.quote, place + entry.reason)
        elif entry.reason != finding.summary:
            kit.caption(entry.reason)
    for row in finding.rows:
        kit.table([], summary_fields(row.grant).items())
    if isinstance(item, Rejected):
        kit.table(["Column", "The row says"], item.cells)
