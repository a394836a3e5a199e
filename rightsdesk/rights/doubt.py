"""R-12: which doubts could change an answer."""

from collections.abc import Iterator

from rightsdesk.rights.answer import NO_CLAUSE, Review, Side, Verdict
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.position import Choice, Position
from rightsdesk.rights.rules import Ruling, rule_on, same_licensee
from rightsdesk.rights.terms import Doubt


def reviews(a: Position, b: Position, stated: Ruling) -> tuple[Review, ...]:
    """A doubt matters if it moves the blocked days. One kind of permitted turning into another does not."""
    if not (a.doubts or b.doubts) or same_licensee(a.deal, b.deal):
        return ()
    owners: list[tuple[Side, Doubt]] = [*(("A", doubt) for doubt in a.doubts), *(("B", doubt) for doubt in b.doubts)]
    if a.variants is None or b.variants is None:
        worst = Verdict.PERMITTED_CARVE_OUT if stated.counted else Verdict.CONFLICT_HOLDBACK
        return tuple(dict.fromkeys(_entry(side, doubt, worst) for side, doubt in owners))
    theirs = list(_worth_trying(b, b.variants, a))
    rulings = {ours + other: rule_on(x, y) for ours, x in _worth_trying(a, a.variants, b) for other, y in theirs}
    could_be: dict[int, Verdict] = {}
    for choice, ruling in rulings.items():
        if ruling.counted == stated.counted:
            continue
        for index, picked in enumerate(choice):
            if picked and rulings[(*choice[:index], 0, *choice[index + 1 :])].counted != ruling.counted:
                could_be.setdefault(index, ruling.verdict)
        if not could_be.keys() & {index for index, picked in enumerate(choice) if picked}:
            could_be |= {index: ruling.verdict for index, picked in enumerate(choice) if picked}
    return tuple(dict.fromkeys(_entry(*owners[index], could_be[index]) for index in sorted(could_be)))


def _worth_trying(position: Position, variants: dict[Choice, Deal], other: Position) -> Iterator[tuple[Choice, Deal]]:
    """An unknown label that both grants share means the same in both."""
    theirs = {label_key(doubt.label) for doubt in other.doubts if doubt.unknown}
    shared = [
        index for index, doubt in enumerate(position.doubts) if doubt.unknown and label_key(doubt.label) in theirs
    ]
    return ((choice, deal) for choice, deal in variants.items() if not any(choice[index] for index in shared))


def _entry(side: Side, doubt: Doubt, could_be: Verdict) -> Review:
    if doubt.span is None:
        return Review(NO_CLAUSE, doubt.reason, doubt.label, could_be.value, side)
    return Review(doubt.span.clause.ref or NO_CLAUSE, doubt.reason, doubt.span.quote, could_be.value, side, doubt.span)
