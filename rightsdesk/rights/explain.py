"""Why an answer is what it is: one sentence, what it rests on, and the rules in turn."""

from typing import NamedTuple

from rightsdesk.rights.answer import NO_CLAUSE, Answer, Verdict
from rightsdesk.rights.days import say_days
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.grant import say_missing
from rightsdesk.rights.position import Position
from rightsdesk.rights.rules import holdbacks_hit, infringed, rule_on, separating_axis
from rightsdesk.rights.scope import AXES, Axis, Scope
from rightsdesk.rights.terms import EVERY, OWN, Definition, GrantWording, Span
from rightsdesk.rights.vocabulary import Group, Vocabulary

_FACT_AXES = {"territory": Axis.TERRITORY, "platform": Axis.PLATFORM, "languages": Axis.LANGUAGE}


class Step(NamedTuple):
    rule: str
    facts: str
    outcome: str


def say_cells(scope: Scope, vocabulary: Vocabulary) -> str:
    def say(box: tuple[int, ...]) -> str:
        content, territory, platform, language = (vocabulary.say(axis, box[axis]) for axis in AXES)
        return f"{platform} in {territory} ({language}{'' if box[0] == -1 else '; ' + content})"

    return "; ".join(map(say, scope.boxes[:4])) + ("; and more" if len(scope.boxes) > 4 else "") or "nothing"


def say_count(days: int | None) -> str:
    return "days without end" if days is None else f"{days:,} day{'' if days == 1 else 's'}"


def rationale(answer: Answer, a: Position, b: Position) -> str:
    clause = "" if answer.blocking_clause == NO_CLAUSE else f" ({answer.blocking_clause})"
    side, other = answer.blocking_side, "A" if answer.blocking_side == "B" else "B"
    shared = f"{say_count(answer.blocked_days)}, {say_days(a.deal.window & b.deal.window)}"
    match answer.verdict:
        case Verdict.CONTEXT_INCOMPLETE:
            return _incomplete(a, b)
        case Verdict.CONFLICT_HOLDBACK:
            blocked = f"{say_count(answer.blocked_days)}, {say_days(answer.blocked)}"
            return f"Grant {side}'s holdback{clause} covers Grant {other} for {blocked}."
        case Verdict.CONFLICT_TERRITORY_NEST:
            return f"One territory lies within the other{clause}, so the grants share exclusive rights for {shared}."
        case Verdict.CONFLICT_PLATFORM_DEFINITION:
            return f"One platform takes in the other{clause}, so the grants share exclusive rights for {shared}."
        case Verdict.CONFLICT_EXCLUSIVE_OVERLAP:
            return f"Grant {other} holds rights that are exclusive to Grant {side}{clause} for {shared}."
        case Verdict.PERMITTED_CARVE_OUT:
            return f"Grant {side}'s carve-out{clause} leaves the grants nothing to fight over."
        case Verdict.PERMITTED_NON_EXCLUSIVE:
            return "The grants cover the same rights, but neither is exclusive there."
        case Verdict.PERMITTED_SAME_LICENSEE:
            return "The grants would clash, but both are to the same licensee."
    if answer.rule == "R-9":
        return "The grants cover the same rights, but their windows share no day and no holdback reaches the other."
    return f"The grants have no {answer.axis.lower()} in common."


def _incomplete(a: Position, b: Position) -> str:
    sides = (("A", a), ("B", b))
    lacks = [
        f"Grant {side} lacks its {say_missing(position.grant.missing)}"
        for side, position in sides
        if position.grant.missing
    ]
    widest = rule_on(a.deal, b.deal)
    known = "nothing known keeps the grants apart, so they may clash"
    if not widest.counted:
        why = "same licensee" if widest.rule == "R-13" else widest.axis.lower().replace("_", "-")
        known = f"the known facts keep the grants apart ({why})"
    offers = [offer for _, position in sides for fact in position.grant.missing if (offer := _offer(position, fact))]
    return "; ".join([" and ".join(lacks), known, *dict.fromkeys(offers)]) + "."


def _offer(position: Position, fact: str) -> str:
    """A value that a clause supplies for a missing fact."""
    for term in position.reading.terms:
        if not isinstance(term, GrantWording) or not term.spans:
            continue
        value = ""
        if fact in _FACT_AXES and (labels := term.cells.on(_FACT_AXES[fact])):
            value = ", ".join("all" if label == EVERY else label for label in labels.named() if label != OWN)
        elif fact == "exclusivity" and term.exclusive is not None:
            value = "exclusive" if term.exclusive else "non-exclusive"
        elif fact in ("start", "end") and term.window:
            point = term.window.begins if fact == "start" else term.window.ends
            settled = (
                point.day
                or point.anchor == "never"
                or (point.anchor == "start" and position.grant.start and point.amount)
            )
            value = say_days(term.window.days(position.deal.window)) if settled else ""
        if value:
            return f"clause {term.spans[0].clause.ref} says {value}"
    return ""


def assumptions(a: Position, b: Position) -> list[str]:
    """The house groups that the answer relied on."""
    found = []
    for position in (a, b):
        for (axis, label, source), _ in position.deal.uses:
            if isinstance(source, Group):
                certain = source.certain if position.vocabulary.house_groups else ()
                names = [
                    getattr(position.vocabulary.find(axis, member), "name", f"every {axis.name.lower()}")
                    for member in certain
                ]
                meaning = f"{len(names)} countries" if len(names) > 12 else ", ".join(names) or "only itself"
                found.append(f'"{label}" is taken to mean {meaning}, from the house vocabulary.')
    return list(dict.fromkeys(found))


def trace(answer: Answer, a: Position, b: Position) -> list[Step]:
    """The rules in the order in which they were tried, up to the one that decided."""
    if answer.missing:
        return [Step("R-1", "Missing: " + ", ".join(answer.missing), answer.verdict)]
    x, y, vocabulary = a.deal, b.deal, a.vocabulary
    steps = [Step("R-1", "Both grants have a window, territory, platform, languages and exclusivity.", "Complete")]
    steps += [Step("R-2", _resolved(deal, vocabulary), f"Grant {side} resolved") for side, deal in (("A", x), ("B", y))]
    apart = separating_axis(x, y)
    shared = f"Shared before carve-outs: {say_cells(x.gross & y.gross, vocabulary)}."
    steps.append(Step("R-3", shared, "They contend" if apart is None else "They do not contend"))
    windows = f"Days in both windows: {say_days(x.window & y.window)}."
    infringement = " ".join(
        f"Grant {side}'s exclusive rights that the other holds: {say_cells(deal.exclusive & other.held, vocabulary)}."
        for side, deal, other in (("A", x, y), ("B", y, x))
        if infringed(deal, other)
    )
    cuts = [
        f"{_ref(cut.term.spans)} excepts {say_cells(cut.scope & d.gross, vocabulary)}."
        for d in (x, y)
        for cut in d.carve_outs
    ]
    tried = {
        "R-7": f"{infringement or 'Neither holds what the other has exclusively.'} {windows}",
        "R-8": " ".join([*_holdbacks(x, y, vocabulary), *_holdbacks(y, x, vocabulary)]) or "No holdback was read.",
        "R-5": "No axis separates them." if apart is None else f"They have no {apart.name.lower()} in common.",
        "R-4": " ".join(cuts) or "No carve-out was read.",
        "R-6": " ".join(
            f"Grant {side} is {'' if d.is_exclusive else 'non-'}exclusive." for side, d in (("A", x), ("B", y))
        ),
        "R-9": windows,
    }
    for rule, facts in tried.items():
        if answer.rule == "R-13" and rule == "R-5":
            steps.append(Step("R-13", f"Both grants are to {x.grant.licensee}.", answer.verdict))
            break
        steps.append(Step(rule, facts, answer.verdict if rule == answer.rule else "Does not decide"))
        if rule == answer.rule:
            break
    cited = (
        f"From Grant {answer.blocking_side}'s contract." if answer.blocking_side else "This verdict cites no clause."
    )
    urgency = "Escalate, urgently" if answer.urgent else "Escalate" if answer.escalate else "No escalation"
    doubts = f"Doubts tried: {len(a.doubts) + len(b.doubts)}. Could change the answer: {len(answer.review)}."
    return [
        *steps,
        Step("R-10", cited, answer.blocking_clause),
        Step("R-11", f"Blocked: {say_days(answer.blocked)}.", urgency),
        Step("R-12", doubts, "Review" if answer.review else "Nothing to review"),
    ]


def _resolved(deal: Deal, vocabulary: Vocabulary) -> str:
    defined = dict.fromkeys(
        f' "{use.source.label}" is defined in {_ref(use.source.spans)}.'
        for use, _ in deal.uses
        if isinstance(use.source, Definition)
    )
    return f"{say_cells(deal.gross, vocabulary)}, {say_days(deal.window)}.{''.join(defined)}"


def _holdbacks(deal: Deal, other: Deal, vocabulary: Vocabulary) -> list[str]:
    hit = {id(holdback): days for holdback, days in holdbacks_hit(deal, other)}
    return [
        f"{_ref(holdback.term.spans)} holds back {say_cells(holdback.scope, vocabulary)}, {say_days(holdback.days)}, "
        + (f"and blocks {say_days(hit[id(holdback)])}." if id(holdback) in hit else "and misses the other grant.")
        for holdback in deal.holdbacks
    ]


def _ref(spans: tuple[Span, ...]) -> str:
    return (spans[0].clause.ref if spans else "") or "A clause"
