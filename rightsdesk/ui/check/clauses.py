"""The clauses as the desk read them, and the rules that it tried."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import streamlit as st

from rightsdesk.desk.check import Checked
from rightsdesk.reports import wording
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import Mark, Span
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, bullets, highlighted, join, muted, tag

_MOST_CLAUSES = 60
_STATUS_KINDS = {"unread": "review", "read": "info", "harmless": "neutral"}
Stretches = dict[Clause, list[tuple[int, int]]]


def clauses_as_read(checked: Checked) -> None:
    deciding = _by_clause(checked.answer.evidence)
    doubted = _by_clause(entry.span for entry in checked.answer.review if entry.span)
    for column, side, position in zip(st.columns(2), "AB", (checked.a, checked.b), strict=True):
        with column:
            kit.show(tag("b", tag("span", css=f"rd-swatch rd-{side}"), f"Grant {side}"))
            _contract(position, deciding, doubted)


def _contract(position: Position, deciding: Stretches, doubted: Stretches) -> None:
    clauses = list(position.grant.clauses)
    if not clauses:
        kit.caption("No clause text was given.")
        return
    marks: dict[Clause, list[Mark]] = defaultdict(list)
    for mark in position.reading.marks:
        marks[mark.span.clause].append(mark)
    if len(clauses) > _MOST_CLAUSES:
        clauses.sort(key=lambda clause: (clause not in deciding, clause not in doubted))
        kit.caption(f"The first {_MOST_CLAUSES} of {len(clauses):,} clauses, with those that matter on top.")
    kit.show(*(_card(c, marks[c], deciding.get(c, []), doubted.get(c, [])) for c in clauses[:_MOST_CLAUSES]))


def _card(
    clause: Clause, marks: Sequence[Mark], deciding: list[tuple[int, int]], doubted: list[tuple[int, int]]
) -> Html:
    status = next((s for s in _STATUS_KINDS if any(mark.status == s for mark in marks)), "unread")
    reasons = list(dict.fromkeys(mark.reason for mark in marks if mark.status == status))[:3]
    if status == "unread" and not doubted:
        reasons.append("It can't change this answer.")
    role = "Decides the answer" if deciding else "To review" if doubted else ""
    name = " ".join(filter(None, (clause.ref or "Unnumbered", clause.heading and f"({clause.heading})")))
    chips = [badge(status.capitalize(), _STATUS_KINDS[status]), badge(role) if role else ""]
    return tag(
        "div",
        tag("div", join([tag("b", name), *chips], " ")),
        tag("div", highlighted(clause.text, deciding or doubted, "" if deciding else "rd-doubted"), css="rd-words"),
        muted(" ".join(reasons)),
        css="rd-card",
    )


def _by_clause(spans: Iterable[Span]) -> Stretches:
    found: Stretches = {}
    for span in spans:
        found.setdefault(span.clause, []).append((span.start, span.end))
    return found


def trace_table(checked: Checked) -> None:
    rows = []
    for step in checked.trace:
        outcome = wording.VERDICT_NAMES.get(step.outcome, "No clause" if step.outcome == "NONE" else step.outcome)
        rule = join([tag("b", step.rule), " ", wording.RULE_NAMES.get(step.rule, "")])
        rows.append((rule, step.facts, tag("b", outcome) if step.rule == checked.answer.rule else outcome))
    kit.table(["Rule", "Facts", "Outcome"], rows)


def assumptions(checked: Checked) -> None:
    if found := checked.assumptions:
        kit.show(tag("b", "The answer rests on"), bullets(found))


def rest_of_request(checked: Checked) -> None:
    """Shown, and never read for terms."""
    request = checked.request
    said = (request.title, request.reference, str(request.review_date))
    rows = [
        *(row for row in request.details if row[1] not in said),
        ("Contact", request.contact),
        ("Notes", request.notes),
    ]
    if shown := [(muted(label), tag("div", value, css="rd-lines")) for label, value in rows[-200:] if value]:
        with st.expander("Notes and other details of the request", expanded=bool(request.notes)):
            kit.table([], shown)
            kit.caption("Notes are shown, but never read for terms.")
