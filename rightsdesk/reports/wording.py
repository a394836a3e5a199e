"""An answer in the trade's words. Every result is plain text, for the caller to escape."""

from datetime import date
from decimal import Decimal

from rightsdesk.rights.answer import NO_CLAUSE, Answer, Review, Status, Verdict
from rightsdesk.rights.days import say_date, say_days, say_period
from rightsdesk.rights.explain import say_count
from rightsdesk.rights.grant import Grant

DISCLAIMER = "The policy is an illustrative default, not any licensor's terms, and an answer is not legal advice."
NOT_SUPPLIED = "Not supplied"

STATUS_NAMES: dict[Status, str] = {
    "conflict": "Conflict",
    "incomplete": "Incomplete",
    "review": "Needs review",
    "clear": "Clear",
}
VERDICT_NAMES: dict[str, str] = {
    Verdict.CONFLICT_EXCLUSIVE_OVERLAP: "Exclusive rights overlap",
    Verdict.CONFLICT_TERRITORY_NEST: "One territory lies within the other",
    Verdict.CONFLICT_PLATFORM_DEFINITION: "One platform takes in the other",
    Verdict.CONFLICT_HOLDBACK: "Blocked by a holdback",
    Verdict.PERMITTED_CARVE_OUT: "Permitted by a carve-out",
    Verdict.PERMITTED_NON_EXCLUSIVE: "Both are non-exclusive",
    Verdict.PERMITTED_DISJOINT: "The grants don't meet",
    Verdict.PERMITTED_SAME_LICENSEE: "Same licensee",
    Verdict.CONTEXT_INCOMPLETE: "Facts are missing",
}
RULE_NAMES = {
    "R-1": "Missing facts",
    "R-2": "What the labels mean",
    "R-3": "Rights in common",
    "R-4": "Carve-outs",
    "R-5": "Kept apart",
    "R-6": "Both non-exclusive",
    "R-7": "Exclusive overlap",
    "R-8": "Holdbacks",
    "R-9": "Different dates",
    "R-10": "The clause to cite",
    "R-11": "Escalation",
    "R-12": "Never clear on a guess",
    "R-13": "One licensee",
}
ARM_NAMES = {
    "desk": "The desk",
    "interval-overlap": "Dates only",
    "overlap-exclusivity": "Dates and exclusivity",
    "clause-tag-strong": "Keyed terms only",
    "assisted": "The desk, assisted by a model",
    "model": "The model",
    "model-ledger-only": "The model, without clauses",
}
_FACT_NAMES = {"start": "start date", "end": "end date"}


def headline(answer: Answer, a: Grant, b: Grant) -> str:
    """What was found, then what to do."""
    return f"{finding(answer, a, b)} {next_step(answer)}".strip()


def finding(answer: Answer, a: Grant, b: Grant) -> str:
    match answer.status:
        case "conflict":
            return f"Conflict: {_blocked(answer)}, {_blocker(answer)}."
        case "incomplete":
            return f"Incomplete: {say_missing(answer.missing)}."
        case "review":
            clauses = list(dict.fromkeys(entry.clause for entry in answer.review if entry.clause != NO_CLAUSE))
            named = ", ".join(clauses[:3]) + (f" and {len(clauses) - 3} more" if len(clauses) > 3 else "")
            count = len(answer.review)
            points = f"{count} point{'' if count == 1 else 's'}" + (f" ({named})" if named else "")
            return f"Needs review: no conflict on the known facts, but {points} could change that."
    basis = "" if a.clauses and b.clauses else " on the deal summaries only"
    return f"Clear{basis}: {_why_permitted(answer)}."


def next_step(answer: Answer) -> str:
    match answer.status:
        case "conflict" if answer.urgent:
            return "Send to a rights lawyer now: this is urgent."
        case "conflict" if answer.escalate:
            return "Send to a rights lawyer."
        case "conflict":
            return "Those days have passed: record it in the breach log."
        case "incomplete":
            return "Get the missing facts and check again."
        case "review":
            return "Don't sign until a person has looked."
    return ""


def say_verdict(answer: Answer) -> str:
    """Short enough for a narrow column."""
    if answer.verdict is Verdict.PERMITTED_DISJOINT:
        return "Different dates" if answer.rule == "R-9" else f"Different {answer.axis.lower()}"
    days = f", {say_count(answer.blocked_days)}" if answer.verdict.is_conflict else ""
    return f"{VERDICT_NAMES[answer.verdict]}{days}{_cited(answer)}"


def disagreement(other: Answer, desk: Answer) -> str:
    """How another answer differs from the desk's; "" if it doesn't."""
    if other.verdict.is_conflict != desk.verdict.is_conflict:
        return "Misses the conflict" if desk.verdict.is_conflict else "Sees a conflict that the desk doesn't"
    if desk.status == "review" and other.status == "clear":
        return "Misses the doubt"
    if other.blocked_days != desk.blocked_days:
        return "Counts other days"
    return "" if other.scored_fields() == desk.scored_fields() else "Gives another reason"


def say_missing(missing: tuple[str, ...]) -> str:
    by_side: dict[str, list[str]] = {}
    for entry in missing:
        side, _, fact = entry.partition(".")
        by_side.setdefault(side, []).append(_FACT_NAMES.get(fact, fact))
    return "; ".join(f"Grant {side} lacks its {say_list(facts)}" for side, facts in by_side.items())


def say_list(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def review_place(entry: Review) -> str:
    parts = [f"Grant {entry.side}" if entry.side else "", "" if entry.clause == NO_CLAUSE else f"clause {entry.clause}"]
    place = ", ".join(filter(None, parts)) or "The request"
    return place[0].upper() + place[1:]


def say_could_be(entry: Review) -> str:
    verdict = Verdict(entry.could_be)
    return f"Could be: {'a conflict' if verdict.is_conflict else 'permitted'} ({VERDICT_NAMES[verdict].lower()})."


def say_window(start: date | None, end: date | None) -> str:
    if start and end:
        return say_period(start, end)
    if start:
        return f"from {say_date(start)}; end not supplied"
    return f"start not supplied; {say_period(date.min, end).replace('at any time', 'no end')}" if end else NOT_SUPPLIED


def say_fee(fee: Decimal | None, currency: str) -> str:
    if fee is None:
        return NOT_SUPPLIED
    return f"{currency} {fee:,.{0 if fee == fee.to_integral_value() else 2}f}".strip()


def summary_fields(grant: Grant) -> dict[str, str]:
    """A deal summary as people read it."""
    fields = {
        "Reference": grant.reference,
        "Licensee": grant.licensee,
        "Content": grant.content or "The whole title",
        "Territory": grant.territory,
        "Platform": grant.platform,
        "Languages": grant.languages,
        "Window": say_window(grant.start, grant.end),
        "Exclusivity": {True: "Exclusive", False: "Non-exclusive", None: ""}[grant.exclusive],
        "Exclusivity clause": grant.exclusivity_clause,
        "Signed": say_date(grant.signed) if grant.signed else "",
        "Fee": say_fee(grant.fee, grant.currency),
    }
    return {label: value or NOT_SUPPLIED for label, value in fields.items()}


def _blocked(answer: Answer) -> str:
    if answer.blocked_days is None:
        return f"blocked {say_days(answer.blocked)}"
    if answer.blocked_days == answer.blocked.count():
        return f"{say_count(answer.blocked_days)} blocked, {say_days(answer.blocked)}"
    return f"{say_count(answer.blocked_days)} of overlap, and with holdbacks blocked {say_days(answer.blocked)}"


def _blocker(answer: Answer) -> str:
    """A nest or a platform conflict may cite the definition of either grant, exclusive or not."""
    owner = f"Grant {answer.blocking_side}'s"
    match answer.verdict:
        case Verdict.CONFLICT_HOLDBACK:
            return f"by {owner} holdback{_cited(answer)}"
        case Verdict.CONFLICT_TERRITORY_NEST:
            return f"by exclusive rights where one territory lies within the other{_cited(answer)}"
        case Verdict.CONFLICT_PLATFORM_DEFINITION:
            return f"by exclusive rights where one platform takes in the other{_cited(answer)}"
    return f"by {owner} exclusivity{_cited(answer)}"


def _why_permitted(answer: Answer) -> str:
    match answer.verdict:
        case Verdict.PERMITTED_CARVE_OUT:
            return f"Grant {answer.blocking_side}'s carve-out{_cited(answer)} makes room for the other grant"
        case Verdict.PERMITTED_NON_EXCLUSIVE:
            return "the grants share rights, but neither holds them exclusively"
        case Verdict.PERMITTED_SAME_LICENSEE:
            return "the grants overlap, but both are to the same licensee"
    if answer.rule == "R-9":
        return "the windows share no day, and no holdback reaches across"
    return f"the grants have no {answer.axis.lower()} in common"


def _cited(answer: Answer) -> str:
    return "" if answer.blocking_clause == NO_CLAUSE else f" ({answer.blocking_clause})"
