"""People's decisions on findings. A decision holds only for the facts that it was made on."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rightsdesk.desk.author import changing
from rightsdesk.desk.changes import Change
from rightsdesk.desk.findings import Finding
from rightsdesk.rights.errors import InputError
from rightsdesk.store import audit, database, steps
from rightsdesk.store.location import location
from rightsdesk.store.records import History, say_time
from rightsdesk.store.row_format import load_row

Decision = Literal["lawyer", "accepted", "resolved"]
State = Decision | Literal["open", "reopened"]
STATES: dict[State, str] = {
    "open": "Open",
    "reopened": "Facts changed",
    "lawyer": "With a lawyer",
    "accepted": "Risk accepted",
    "resolved": "Resolved",
}
_ACTIONS = {"lawyer": "Sent to a lawyer", "accepted": "Accepted a risk", "resolved": "Marked as resolved"}


class Queued(NamedTuple):
    finding: Finding
    history: History = History()

    @property
    def state(self) -> State:
        if not (value := self.history.value):
            return "open"
        decision: Decision = value["decision"]
        return decision if value["facts"] == self.finding.facts else "reopened"

    @property
    def is_waiting(self) -> bool:
        return self.state not in ("accepted", "resolved")

    @property
    def standing(self) -> str:
        """Where it stands, in a sentence or two."""
        if not (step := self.history.standing):
            return "No decision has been recorded."
        value = self.history.value
        said = f"{STATES[value['decision']]}: {step.who}, {say_time(step.at)}. {value['reason']}".strip()
        if self.state == "reopened":
            return f"Open again, because the facts changed: {self._changes()}. The earlier decision was: {said}"
        return said

    @property
    def log(self) -> list[tuple[str, str, str, str]]:
        """When, who, what and why, oldest first."""
        return [
            (
                say_time(at),
                who,
                _ACTIONS[value["decision"]] if value else "Undid a step",
                value["reason"] if value else "",
            )
            for _, value, who, at in self.history.steps
        ]

    def _changes(self) -> str:
        then, now = self.history.value["grants"], self.finding.records
        changed = {name: Change(load_row(name, then[name]), load_row(name, now[name])) for name in then if name in now}
        said = [f"{name} {change.summary}" for name, change in changed.items() if change.differences]
        return "; ".join(said) or f'it then read "{self.history.value["summary"]}"'


def queue_of(findings: Iterable[Finding]) -> list[Queued]:
    with database.reading(location()) as db:
        histories = steps.histories(db, "decision") if db else {}
    return [Queued(finding, histories.get(finding.key, History())) for finding in findings]


def decide(seen: Queued, decision: Decision, reason: str, who: str) -> None:
    """`seen` is the finding as this person was shown it. If anyone has decided it since, nothing is saved."""
    finding, reason = seen.finding, reason.strip()
    if decision == "accepted" and not reason:
        raise InputError("Give the reason for accepting this risk.")
    value = {
        "decision": decision,
        "reason": reason,
        "facts": finding.facts,
        "summary": finding.summary,
        "grants": finding.records,
    }
    with changing(who) as (db, author):
        steps.take(db, author, "decision", finding.key, value, len(seen.history.steps))
        detail = finding.summary.removesuffix(".") + (f". Reason: {reason}" if reason else "")
        audit.record(db, author, _ACTIONS[decision], finding.subject, detail)


def undo_decision(seen: Queued, who: str) -> None:
    with changing(who) as (db, author):
        before = steps.take(db, author, "decision", seen.finding.key, None, len(seen.history.steps))
        audit.record(db, author, "Undid a decision", seen.finding.subject, f"Was: {STATES[before.value['decision']]}")
