"""R-12: which doubts could change an answer."""

from rightsdesk.rights.answer import NO_CLAUSE, Review, Side, Verdict
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.position import Position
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
    shared = _shared_labels(a, b)
    rulings = {
        ours + theirs: rule_on(x, y)
        for ours, x in a.variants.items()
        for theirs, y in b.variants.items()
        if all(ours[i] == theirs[j] and not (ours[i] and a.doubts[i].unknown) for i, j in shared)
    }
    could_be: dict[int, Verdict] = {}
    for choice, ruling in rulings.items():
        if ruling.counted == stated.counted:
            continue
        taken = [index for index, picked in enumerate(choice) if picked]
        for index in taken:
            without = rulings.get((*choice[:index], 0, *choice[index + 1 :]))
            if without and without.counted != ruling.counted:
                could_be.setdefault(index, ruling.verdict)
        if not could_be.keys() & taken:
            could_be |= dict.fromkeys(taken, ruling.verdict)
    return tuple(dict.fromkeys(_entry(*owners[index], could_be[index]) for index in sorted(could_be)))


def _shared_labels(a: Position, b: Position) -> list[tuple[int, int]]:
    """Pairs of doubts about a label that both grants use. It means the same in both."""
    theirs = {(label_key(doubt.label), doubt.unknown): index for index, doubt in enumerate(b.doubts) if doubt.label}
    ours = {(label_key(doubt.label), doubt.unknown): index for index, doubt in enumerate(a.doubts) if doubt.label}
    return [(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()]


def _entry(side: Side, doubt: Doubt, could_be: Verdict) -> Review:
    if doubt.span is None:
        return Review(NO_CLAUSE, doubt.reason, doubt.label, could_be.value, side)
    return Review(doubt.span.clause.ref or NO_CLAUSE, doubt.reason, doubt.span.quote, could_be.value, side, doubt.span)
