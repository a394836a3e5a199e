"""The clearance memo for each kind of answer: a check, a finding in the queue, and a new deal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from rightsdesk import config
from rightsdesk.catalogue.findings import Pair
from rightsdesk.desk.check import Checked
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.policy_line import policy_line
from rightsdesk.desk.stored import encumbrances_on
from rightsdesk.reports import wording
from rightsdesk.reports.memo import Listed, Memo
from rightsdesk.rights.answer import NO_CLAUSE

if TYPE_CHECKING:
    from rightsdesk.desk.decisions import Queued
    from rightsdesk.desk.findings import Finding
    from rightsdesk.desk.new_deal import Clearance


def check_memo(checked: Checked) -> Memo:
    request = checked.request
    title = request.title or request.a.title
    details = {"Request": request.reference, "Notes": request.notes}
    if checked.arm != "desk":
        details["Answered by"] = wording.ARM_NAMES[checked.arm]
    return Memo(
        title or request.reference or "two grants",
        checked.answer.status,
        wording.headline(checked.answer, request.a, request.b),
        checked.review_date,
        config.today(),
        policy_line(checked.policy),
        details=[(label, value) for label, value in details.items() if value],
        pairs=[checked],
        encumbered=encumbrances_on([title]),
    )


def finding_memo(desk: Desk, queued: Queued, as_of: date, assumptions: Iterable[str] = ()) -> Memo:
    finding = queued.finding
    if pairs := _explained(desk, [finding], as_of):
        memo = check_memo(pairs[0])
    else:
        memo = Memo(
            finding.title or "a rejected row",
            finding.status,
            f"{wording.STATUS_NAMES[finding.status]}: {finding.summary}",
            as_of,
            config.today(),
            policy_line(desk.policy),
            listed=[Listed(row.grant, finding.status, [finding.summary]) for row in finding.rows],
            quotes=_quotes([finding]),
            encumbered=encumbrances_on([finding.title]),
        )
    return replace(memo, assumptions=tuple(assumptions), decision=queued.standing, steps=queued.log)


def deal_memo(desk: Desk, clearance: Clearance, against: str) -> Memo:
    grants = [line.row.grant for line in clearance.lines]
    licensees = wording.say_list([name for name in dict.fromkeys(grant.licensee for grant in grants) if name])
    return Memo(
        f"a new deal with {licensees}" if licensees else "a new deal",
        clearance.status,
        clearance.headline,
        clearance.as_of,
        config.today(),
        policy_line(desk.policy),
        details=[
            ("Checked against", against),
            *((f"Row {bad.number}, not read", bad.reason) for bad in clearance.unread),
        ],
        listed=[Listed(line.row.grant, line.status, line.remarks) for line in clearance.lines],
        pairs=_explained(desk, clearance.findings, clearance.as_of),
        quotes=_quotes(clearance.findings),
        encumbered=encumbrances_on(grant.title for grant in grants),
        assumptions=clearance.assumptions,
    )


def _explained(desk: Desk, findings: Iterable[Finding], as_of: date) -> list[Checked]:
    from rightsdesk.desk.catalogue import check_pair

    return [check_pair(desk, f.item.a, f.item.b, as_of) for f in findings if isinstance(f.item, Pair)]


def _quotes(findings: Iterable[Finding]) -> list[tuple[str, str]]:
    entries = [entry for finding in findings if not isinstance(finding.item, Pair) for entry in finding.review]
    return [
        (entry.reason if entry.clause == NO_CLAUSE else f"Clause {entry.clause}: {entry.reason}", entry.quote)
        for entry in dict.fromkeys(entries)
        if entry.quote
    ]
