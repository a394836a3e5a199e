"""A model's proposed reading of one clause, checked against the clause's own words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rightsdesk.desk.desk import Desk
from rightsdesk.llm.errors import NoAnswer
from rightsdesk.llm.redact import WITHHELD
from rightsdesk.llm.usage import Usage
from rightsdesk.reading.claims import Claim, Unsupported, check_claim
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request
from rightsdesk.rights.terms import Reading, Term

if TYPE_CHECKING:
    from rightsdesk.llm.client import Model

_KINDS = {
    "holdback": "a holdback",
    "licensee_holdback": "the licensee's own promise not to exploit",
    "carve_out": "a carve-out from the grant",
    "exclusivity_carve_out": "a carve-out from the exclusivity",
    "definition": "a definition",
}
_PERIODS = {
    "after_end": "for {amount} {unit} after the window",
    "before_start": "for {amount} {unit} before the window",
    "from_start": "for the window's first {amount} {unit}",
    "whole_window": "for the whole window",
    "until_date": "until {until}",
}


@dataclass(frozen=True)
class Proposal:
    """It has terms, or is harmless, or has a problem."""

    clause: Clause
    model: str
    usage: Usage
    sent: str
    terms: tuple[Term, ...] = ()
    harmless: bool = False
    problem: str = ""
    answered: bool = True
    reading: str = ""

    @property
    def summary(self) -> str:
        return self.problem or f"The model reads it as {self.reading}."


def unread_clauses(reading: Reading) -> list[Clause]:
    return list(dict.fromkeys(mark.span.clause for mark in reading.marks if mark.status == "unread"))


def clause_preview(desk: Desk, grant: Grant, clause: Clause, request: Request | None = None) -> str:
    """The clause's part of the prompt. The rest is the same for every clause."""
    from rightsdesk.llm.prompts import clause_prompt

    return clause_prompt(grant, clause, request).variable


def propose_reading(
    desk: Desk, grant: Grant, clause: Clause, model: "Model | None" = None, request: Request | None = None
) -> Proposal:
    """Half-read is unread: one claim that fails its check sinks the whole reading."""
    from rightsdesk.llm.client import open_model
    from rightsdesk.llm.prompts import clause_prompt
    from rightsdesk.llm.replies import ClauseReading

    model, prompt = model or open_model(), clause_prompt(grant, clause, request)
    try:
        reply, usage = model.ask_once(prompt, ClauseReading)
    except NoAnswer as failure:
        return Proposal(clause, model.name, failure.usage, "", problem=str(failure), answered=False)
    asked = (clause, model.name, usage, prompt.variable)
    claims = list(dict.fromkeys(Claim(**term.model_dump()) for term in reply.terms if term.kind != "harmless"))
    if not reply.terms or any(claim.kind == "other" for claim in claims):
        return Proposal(*asked, problem="The model could not put it as a holdback, carve-out or definition.")
    if not claims:
        return Proposal(*asked, harmless=True, reading="having no bearing on rights")
    try:
        terms = tuple(check_claim(claim, clause, desk.vocabulary, WITHHELD) for claim in claims)
    except Unsupported as reason:
        return Proposal(*asked, problem=f"The model's reading was refused. {reason}")
    return Proposal(*asked, terms, reading="; and as ".join(map(_say, claims)))


def _say(claim: Claim) -> str:
    words = [_KINDS[claim.kind]]
    if claim.kind == "definition":
        words.append(f'of "{claim.defines}"')
    if names := (*claim.platforms, *claim.territories, *claim.languages):
        words.append(f"({', '.join(names)}{' except ' if claim.excepted else ''}{', '.join(claim.excepted)})")
    elif claim.excepted:
        words.append(f"(except {', '.join(claim.excepted)})")
    if claim.kind.endswith("holdback"):
        unit = claim.unit.removesuffix("s") if claim.amount == 1 else claim.unit
        words.append(_PERIODS[claim.period].format(amount=claim.amount, unit=unit, until=claim.until))
    return " ".join(words)
