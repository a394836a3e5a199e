"""The `assisted` arm: a model reads what the grammar couldn't, and can only make the answer stricter."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rightsdesk.desk.check import Checked, check_request
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.outcome import Outcome, timed
from rightsdesk.desk.proposals import Proposal, propose_reading, unread_clauses
from rightsdesk.llm.usage import Usage
from rightsdesk.rights.answer import NO_CLAUSE, Answer, Review, Side
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.position import Position
from rightsdesk.rights.request import Request
from rightsdesk.rights.terms import Reading

if TYPE_CHECKING:
    from rightsdesk.llm.client import Model

_CONSEQUENCES = {
    "stricter": " That makes the answer stricter, so it was applied. No person has confirmed it.",
    "milder": " That would make the answer milder, so it counts only once a person confirms it.",
}


def clauses_to_read(own: Checked) -> list[tuple[Side, Grant, Clause]]:
    """None while a fact is missing, since no reading could then change the answer."""
    sides: dict[Side, Position] = {} if own.answer.missing else {"A": own.a, "B": own.b}
    return [(side, p.grant, clause) for side, p in sides.items() for clause in unread_clauses(p.reading)]


def run_assisted(desk: Desk, request: Request, model: "Model") -> Outcome:
    seconds: dict[str, float] = {}
    with timed(seconds, "read"):
        readings = (desk.read(request.a), desk.read(request.b))
    with timed(seconds, "decide"):
        own = check_request(desk, request, readings)
    with timed(seconds, "model"):
        proposals = [
            (side, propose_reading(desk, grant, clause, model, request)) for side, grant, clause in clauses_to_read(own)
        ]
    with timed(seconds, "decide"):
        checked, effects = _weigh(desk, own, proposals)
    return Outcome(
        "assisted",
        checked.answer.scored_fields(),
        checked,
        model=model.name,
        usage=sum((proposal.usage for _, proposal in proposals), Usage()),
        seconds=seconds,
        readings=tuple(_record(*asked, effect) for asked, effect in zip(proposals, effects, strict=True)),
        sent=tuple(proposal.sent for _, proposal in proposals if proposal.answered),
    )


def is_stricter(new: Answer, old: Answer) -> bool:
    """It blocks every day that was blocked, and more, and its count of days is no lower."""
    keeps_count = new.blocked_days is None or (old.blocked_days is not None and new.blocked_days >= old.blocked_days)
    return new.blocked != old.blocked and new.blocked & old.blocked == old.blocked and keeps_count


def _weigh(desk: Desk, own: Checked, proposals: list[tuple[Side, Proposal]]) -> tuple[Checked, list[str]]:
    """Decide with and without each reading. Whatever the desk alone sent to review stays there."""
    checked, effects, review = own, [], list(own.answer.review)
    for side, proposal in proposals:
        tried, effect = checked, _effect_without_terms(proposal)
        if proposal.terms:
            a, b, added = checked.a.reading, checked.b.reading, Reading(proposal.terms)
            tried = check_request(desk, own.request, (a + added, b) if side == "A" else (a, b + added))
            if is_stricter(tried.answer, checked.answer):
                checked, effect = tried, "stricter"
            elif tried.answer.blocked != checked.answer.blocked:
                effect = "milder"
        effects.append(effect)
        could_be = (own if effect == "stricter" else tried).answer.verdict.value
        review = _noted(review, side, proposal, effect, could_be)
    listed = {(entry.clause, entry.quote) for entry in review}
    review += [entry for entry in checked.answer.review if (entry.clause, entry.quote) not in listed]
    return replace(checked, arm="assisted", answer=replace(checked.answer, review=tuple(review))), effects


def _effect_without_terms(proposal: Proposal) -> str:
    return "no_answer" if not proposal.answered else "refused" if proposal.problem else "no_change"


def _noted(review: list[Review], side: Side, proposal: Proposal, effect: str, could_be: str) -> list[Review]:
    """The model's reading goes beside the clause's own entry. It earns a new one only if it moves the answer."""
    note = proposal.summary + _CONSEQUENCES.get(effect, "")
    for at, entry in enumerate(review):
        if entry.side == side and entry.span and entry.span.clause == proposal.clause:
            return [*review[:at], entry._replace(reason=f"{entry.reason} {note}"), *review[at + 1 :]]
    if effect not in _CONSEQUENCES:
        return review
    span = proposal.terms[0].spans[0]
    return [*review, Review(span.clause.ref or NO_CLAUSE, note, span.quote, could_be, side, span)]


def _record(side: Side, proposal: Proposal, effect: str) -> dict[str, Any]:
    return {
        "grant": side,
        "clause": proposal.clause.ref or NO_CLAUSE,
        "effect": effect,
        "summary": proposal.summary + _CONSEQUENCES.get(effect, ""),
    }
