"""A grant as it would stand after a change. The original is never touched."""

from dataclasses import dataclass, replace
from datetime import date

from rightsdesk.rights.days import NEVER, Days
from rightsdesk.rights.periods import Period, Point
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import CarveOut, Cells, GrantWording, Holdback, Reading, Term


@dataclass(frozen=True)
class Change:
    """What is left at its default stays as it is."""

    start: date | None = None
    end: date | None = None
    exclusive: bool | None = None
    without: Cells | None = None
    lifted: Days = NEVER
    """Days on which the grant's own holdbacks no longer apply."""


def changed(position: Position, change: Change) -> Position:
    """The contract's words give way on what was changed, and go on speaking for everything else."""
    grant, window = position.grant, position.deal.window
    if redated := bool(change.start or change.end):
        grant = grant._replace(start=change.start or window.first, end=change.end or window.last)
    if change.exclusive is not None:
        grant = grant._replace(exclusive=change.exclusive)
    # A doubt names the terms that it replaces by identity, so each term is rewritten only once.
    done: dict[int, Term] = {}

    def rewrite(term: Term) -> Term:
        if isinstance(term, GrantWording):
            exclusive = term.exclusive if change.exclusive is None else None
            return replace(term, window=None if redated else term.window, exclusive=exclusive)
        if isinstance(term, Holdback) and change.lifted and not term.by_licensee:
            kept = Days(run for period in term.periods for run in period.days(window).runs) - change.lifted
            return replace(term, periods=tuple(Period(Point("on", day=a), Point("through", day=b)) for a, b in kept))
        return term

    def rewritten(terms: tuple[Term, ...]) -> tuple[Term, ...]:
        return tuple(done.setdefault(id(term), rewrite(term)) for term in terms)

    reading = position.reading
    terms = rewritten(reading.terms) + ((CarveOut(change.without),) if change.without else ())
    doubts = tuple(
        replace(doubt, readings=tuple(map(rewritten, doubt.readings)), replaces=rewritten(doubt.replaces))
        for doubt in reading.doubts
    )
    return Position(grant, Reading(terms, doubts, reading.marks), position.vocabulary)
