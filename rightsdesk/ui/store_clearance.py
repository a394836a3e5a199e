"""The answer for a proposed deal: row by row, with the words behind it and one memo."""

import streamlit as st

from rightsdesk.desk.desk import Desk
from rightsdesk.desk.new_deal import Clearance
from rightsdesk.reports.wording import STATUS_NAMES, say_window, summary_fields
from rightsdesk.rights.grant import Grant
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, bullets, join, muted, tag
from rightsdesk.ui.saved.finding import show_finding
from rightsdesk.ui.store_encumbrances import encumbrance_panel
from rightsdesk.ui.store_memo import memo_button
from rightsdesk.ui.store_memo_kinds import deal_memo


def show_clearance(desk: Desk, clearance: Clearance, against: str, key: str = "deal") -> None:
    """`against` names the catalogue."""
    kit.notice(clearance.status, clearance.headline, large=True)
    lines: list[list[object]] = [
        [badge(STATUS_NAMES[line.status], line.status), _asked(line.row.grant), bullets(line.remarks)]
        for line in clearance.lines
    ]
    lines += [
        [
            badge("Not read", "incomplete"),
            f"Row {bad.number}: {bad.title}",
            ": ".join(filter(None, (bad.column, bad.reason))),
        ]
        for bad in clearance.unread
    ]
    kit.table(["Answer", "Proposed", "Why"], lines)
    kit.caption(" ".join([f"Checked against {against}.", *clearance.assumptions]))
    encumbrance_panel(line.row.grant.title for line in clearance.lines)
    memo_button(lambda: deal_memo(desk, clearance, against), "new deal", f"{key}.memo")
    if findings := {finding.key: finding for finding in clearance.findings if finding.rows}:
        with st.container(border=True):
            chosen = st.selectbox(
                "Look closer at", findings, format_func=lambda at: findings[at].subject, key=f"{key}.at"
            )
            show_finding(desk, findings[chosen], clearance.as_of)


def _asked(grant: Grant) -> Html:
    exclusivity = "" if grant.exclusive is None else summary_fields(grant)["Exclusivity"]
    rights = "; ".join(filter(None, (exclusivity, grant.platform, grant.territory, grant.languages)))
    name = ", ".join(filter(None, (grant.title, grant.content)))
    return join([tag("b", name), muted(rights), muted(say_window(grant.start, grant.end))])
