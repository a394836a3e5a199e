"""R-10: the clause to cite, and the words behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from rightsdesk.rights.answer import NO_CLAUSE, Side, Verdict
from rightsdesk.rights.days import NEVER, Days
from rightsdesk.rights.deal import Deal
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.rules import holdbacks_hit, infringed, lies_within
from rightsdesk.rights.scope import NOTHING, Axis, Scope
from rightsdesk.rights.terms import Definition, GrantWording, Labels, Span, Term
from rightsdesk.rights.vocabulary import Vocabulary


class Citation(NamedTuple):
    clause: str = NO_CLAUSE
    side: Side | None = None
    spans: tuple[Span, ...] = ()


def cite(verdict: Verdict, a: Deal, b: Deal, vocabulary: Vocabulary) -> Citation:
    match verdict:
        case Verdict.CONFLICT_HOLDBACK:
            return _longest_holdback(a, b)
        case Verdict.PERMITTED_CARVE_OUT:
            return _largest_carve_out(a, b, vocabulary)
        case Verdict.CONFLICT_TERRITORY_NEST:
            wider = [(side, deal, other) for side, deal, other in _by_signing(a, b) if lies_within(other, deal)]
            return _definition(Axis.TERRITORY, wider, vocabulary) or exclusivity_clause(a, b)
        case Verdict.CONFLICT_PLATFORM_DEFINITION:
            return _definition(Axis.PLATFORM, _by_signing(a, b), vocabulary) or exclusivity_clause(a, b)
        case Verdict.CONFLICT_EXCLUSIVE_OVERLAP:
            return exclusivity_clause(a, b)
    return Citation()


def exclusivity_clause(a: Deal, b: Deal) -> Citation:
    order = _by_signing(a, b)
    side, deal, other = order[0]
    if not infringed(deal, other) and infringed(other, deal):
        side, deal, other = order[1]
    if not deal.terms:
        return Citation(deal.grant.exclusivity_clause or NO_CLAUSE, side)
    spans = [term.spans[0] for term in deal.terms if isinstance(term, GrantWording) and term.spans]
    said = [
        term.spans[0].clause.ref
        for term in deal.terms
        if isinstance(term, GrantWording) and term.exclusive and term.spans
    ]
    ref = deal.grant.exclusivity_clause or next(iter(said), "") or NO_CLAUSE
    return Citation(
        ref, side, tuple(dict.fromkeys(span for span in spans if span.clause.ref == ref or span.clause.ref in said))
    )


def _sides(a: Deal, b: Deal) -> list[tuple[Side, Deal, Deal]]:
    return [("A", a, b), ("B", b, a)]


def _by_signing(a: Deal, b: Deal) -> list[tuple[Side, Deal, Deal]]:
    b_first = a.grant.signed and b.grant.signed and b.grant.signed < a.grant.signed
    return _sides(a, b)[::-1] if b_first else _sides(a, b)


def _definition(axis: Axis, candidates: Sequence[tuple[Side, Deal, Deal]], vocabulary: Vocabulary) -> Citation | None:
    for side, deal, other in candidates:
        used = [use.source for use in deal.fields[axis].uses if isinstance(use.source, Definition)]
        if not used:
            continue
        shared = deal.gross & other.gross
        resolver = Resolver(vocabulary, [term for term in deal.terms if isinstance(term, Definition)])
        found = []
        for label in deal.fields[axis].labels.named():
            definition, house = resolver.definition(axis, label), vocabulary.find(axis, label)
            # Defining "SVOD" as subscription video on demand takes in nothing that the word didn't already.
            taken = shared - Scope.along(axis, house.mask) if isinstance(house, Leaf) else shared
            if definition and taken.meets(resolver.labels(axis, Labels((label,))).scope):
                found.append(definition)
        if found:
            first = min(found, key=_printed_at)
            return _citation(side, [first, *used])
    return None


def _longest_holdback(a: Deal, b: Deal) -> Citation:
    blocked: dict[tuple[Side, str], Days] = {}
    terms: dict[tuple[Side, str], list[Term]] = {}
    for side, deal, other in _sides(a, b):
        for holdback, days in holdbacks_hit(deal, other):
            key = (side, _ref(holdback.term))
            blocked[key] = blocked.get(key, NEVER) | days
            terms.setdefault(key, []).append(holdback.term)
    return _heaviest({key: sum(last - first + 1 for first, last in days.runs) for key, days in blocked.items()}, terms)


def _largest_carve_out(a: Deal, b: Deal, vocabulary: Vocabulary) -> Citation:
    removed: dict[tuple[Side, str], Scope] = {}
    terms: dict[tuple[Side, str], list[Term]] = {}
    contended = a.gross & b.gross
    for side, deal, other in _sides(a, b):
        for term, scope in deal.carve_outs:
            cells = scope & contended
            if term.exclusivity_only:
                cells = cells - other.exclusive if deal.is_exclusive else NOTHING
            if cells:
                key = (side, _ref(term))
                removed[key] = removed.get(key, NOTHING) | cells
                terms.setdefault(key, []).append(term)
    return _heaviest({key: scope.count(vocabulary.universe) for key, scope in removed.items()}, terms)


def _heaviest(weights: dict[tuple[Side, str], int], terms: dict[tuple[Side, str], list[Term]]) -> Citation:
    order = sorted(weights, key=lambda key: (-weights[key], _printed_at(terms[key][0])))
    return _citation(order[0][0], [term for key in order for term in terms[key]]) if order else Citation()


def _citation(side: Side, terms: Sequence[Term]) -> Citation:
    return Citation(_ref(terms[0]), side, tuple(dict.fromkeys(span for term in terms for span in term.spans)))


def _ref(term: Term) -> str:
    return (term.spans[0].clause.ref if term.spans else "") or NO_CLAUSE


def _printed_at(term: Term) -> int:
    return term.spans[0].clause.offset if term.spans else 0
