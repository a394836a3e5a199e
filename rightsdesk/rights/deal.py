"""A grant bound to one reading of its terms: cells and days, ready for the rules."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from rightsdesk.rights.days import OPEN_END, Days
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.resolve import Field, Resolver, Use, defined_field, house_fields
from rightsdesk.rights.scope import AXES, EVERYTHING, NOTHING, Box, Scope, union
from rightsdesk.rights.terms import OWN, CarveOut, Definition, Enlargement, Holdback, Labels, Term
from rightsdesk.rights.vocabulary import Vocabulary
from rightsdesk.rights.wording import follow


class BoundHoldback(NamedTuple):
    term: Holdback
    scope: Scope
    days: Days


class BoundCarveOut(NamedTuple):
    term: CarveOut
    scope: Scope


class Deal(NamedTuple):
    """A missing fact is taken at its widest here, which shows what an incomplete grant might hit."""

    grant: Grant
    fields: tuple[Field, ...]
    gross: Scope
    """Its cells before carve-outs."""
    held: Scope
    exclusive: Scope
    is_exclusive: bool
    """Before carve-outs."""
    window: Days
    holdbacks: tuple[BoundHoldback, ...]
    restraints: tuple[BoundHoldback, ...]
    """The licensee's own promises not to exploit. They block nobody else."""
    carve_outs: tuple[BoundCarveOut, ...]
    terms: tuple[Term, ...]
    uses: tuple[tuple[Use, Term | None], ...]
    """Each group, definition and unknown label relied on, with the term that named it (None for the summary)."""
    contradictions: tuple[tuple[Term, str], ...]


def bind(grant: Grant, terms: Sequence[Term], vocabulary: Vocabulary) -> Deal:
    return _bind_plain(grant, terms, vocabulary) or _bind_in_full(grant, terms, vocabulary)


def _bind_plain(grant: Grant, terms: Sequence[Term], vocabulary: Vocabulary) -> Deal | None:
    """A short cut for most of a ledger: one box of cells, with only definitions and holdbacks of those cells."""
    window = Days.between(grant.start or date.min, grant.end or OPEN_END)
    if not window.runs or (terms and not all(map(_is_plain, terms))):
        return None
    fields: tuple[Field, ...] = house_fields(vocabulary, grant.fields)
    for axis in {term.axis for term in terms if isinstance(term, Definition)} if terms else ():
        definitions = tuple([term for term in terms if isinstance(term, Definition) and term.axis == axis])
        fields = (*fields[:axis], defined_field(vocabulary, axis, grant.fields[axis], definitions), *fields[axis + 1 :])
    content, territory, platform, language = fields
    try:
        (c,), (t,), (p,), (g,) = content.scope.boxes, territory.scope.boxes, platform.scope.boxes, language.scope.boxes
    except ValueError:
        return None
    if not (languages := t[3] & g[3]):
        return None
    gross = Scope(((c[0], t[1], p[2], languages),))
    holdbacks = (
        [BoundHoldback(h, gross, _days_of(h, window, window)) for h in terms if isinstance(h, Holdback)]
        if terms
        else ()
    )
    used = content.uses + territory.uses + platform.uses + language.uses
    uses = tuple([(use, None) for use in used]) if used else ()
    exclusive = grant.exclusive is not False
    sole = gross if exclusive else NOTHING
    return Deal(grant, fields, gross, gross, sole, exclusive, window, tuple(holdbacks), (), (), tuple(terms), uses, ())


def _is_plain(term: Term) -> bool:
    if not isinstance(term, Holdback) or term.by_licensee or term.unless:
        return isinstance(term, Definition)
    return all(labels is None or (labels.include == (OWN,) and not labels.exclude) for labels in term.cells)


def _bind_in_full(grant: Grant, terms: Sequence[Term], vocabulary: Vocabulary) -> Deal:
    resolver = Resolver(vocabulary, [term for term in terms if isinstance(term, Definition)])
    fields = tuple([resolver.field(axis, text) for axis, text in zip(AXES, grant.fields, strict=True)])
    facts = follow(grant, fields, Days.between(grant.start or date.min, grant.end or OPEN_END), terms, resolver)
    uses: list[tuple[Use, Term | None]] = [(use, None) for field in fields for use in field.uses]
    uses += [(use, None) for use in facts.uses]

    gross, window, exclusive = facts.gross, facts.window, facts.exclusive
    restored = NOTHING
    for term in terms:
        if isinstance(term, Enlargement):
            added = resolver.cells(term.cells, gross.bounds(), gross.bounds()).scope
            restored |= added if any(term.cells) or term.exclusive else NOTHING
            gross |= added
            exclusive |= added if term.exclusive else NOTHING
            window |= term.window.days(facts.window) if term.window else window
    own = gross.bounds()

    def cells_of(term: Holdback | CarveOut, scope: Scope, used: Sequence[Use]) -> Scope:
        for cells in term.unless:
            excepted = resolver.cells(cells, own)
            scope, used = scope - excepted.scope, [*used, *excepted.uses]
        uses.extend((use, term) for use in used)
        return scope

    carve_outs = [
        BoundCarveOut(term, cells_of(term, *resolver.cells(term.cells, own)) - restored) for term in facts.carve_outs
    ]
    held = gross - union(cut.scope for cut in carve_outs if not cut.term.exclusivity_only)
    promises = []
    for term in terms:
        if isinstance(term, Holdback):
            scope = cells_of(term, *resolver.cells(term.cells, own, own))
            if term.cells.territory is None or term.cells.territory == Labels((OWN,)):
                scope &= facts.axes[1] | restored
            for cut in carve_outs:
                scope -= cut.scope - _named_again(term, cut.term, resolver, own)
            promises.append(BoundHoldback(term, scope, _days_of(term, facts.window, window.hull())))
    return Deal(
        grant,
        fields,
        gross,
        held,
        (held & exclusive) - union(cut.scope for cut in carve_outs),
        bool(exclusive),
        window.hull(),
        tuple([promise for promise in promises if not promise.term.by_licensee]),
        tuple([promise for promise in promises if promise.term.by_licensee]),
        tuple(carve_outs),
        tuple(terms),
        tuple(uses),
        tuple(facts.contradictions),
    )


def _days_of(holdback: Holdback, window: Days, longest: Days) -> Days:
    """If the window may run longer, a holdback may fall anywhere between its two positions."""
    days = [period.days(window) for period in holdback.periods]
    if len(days) == 1 and longest is window:
        return days[0]
    if longest != window:
        days = [
            Days(
                [
                    (
                        min(p.begins.ordinal(w) for w in (window, longest)),
                        max(p.ends.ordinal(w) for w in (window, longest)) - 1,
                    )
                ]
            )
            for p in holdback.periods
        ]
    return Days(run for part in days for run in part.runs)


def _named_again(holdback: Holdback, carve_out: CarveOut, resolver: Resolver, own: Box) -> Scope:
    """The excepted cells that a holdback names by their own name, and so still covers (R-8)."""
    excepted = {axis: labels for axis, labels in zip(AXES, carve_out.cells, strict=True) if labels}
    # "Pay TV in Ireland", cut from a Pay TV licence, excepts only Ireland.
    telling = [
        axis
        for axis, labels in excepted.items()
        if own[axis] & ~resolver.labels(axis, labels, own).scope.bounds()[axis]
    ]
    scope = EVERYTHING
    for axis in telling or excepted:
        same = {resolver.name(axis, label) for label in excepted[axis].named()} - {resolver.name(axis, OWN)}
        names = tuple(
            label
            for label in (holdback.cells.on(axis) or Labels(())).named()
            if isinstance(resolver.vocabulary.find(axis, label), Leaf) or resolver.name(axis, label) in same
        )
        scope &= resolver.labels(axis, Labels(names), own).scope
    return scope if excepted else NOTHING
