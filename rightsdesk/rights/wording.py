"""The contract's grant wording against the deal summary. Where they differ, the clause is followed (R-12)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rightsdesk.rights.days import Days, say_days
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.resolve import Field, Resolver, Use
from rightsdesk.rights.scope import AXES, EVERYTHING, NOTHING, Axis, Box, Scope, union
from rightsdesk.rights.terms import EVERY, CarveOut, GrantWording, Labels, Term
from rightsdesk.rights.vocabulary import Group


@dataclass
class Followed:
    """A grant's facts once its own words have had their say."""

    axes: list[Scope]
    window: Days
    exclusive: Scope
    carve_outs: list[CarveOut]
    uses: list[Use] = field(default_factory=list)
    contradictions: list[tuple[Term, str]] = field(default_factory=list)

    @property
    def gross(self) -> Scope:
        return self.axes[0] & self.axes[1] & self.axes[2] & self.axes[3]


def follow(grant: Grant, fields: Sequence[Field], window: Days, terms: Sequence[Term], resolver: Resolver) -> Followed:
    carve_outs = [term for term in terms if isinstance(term, CarveOut)]
    facts = Followed([f.scope for f in fields], window, NOTHING if grant.exclusive is False else EVERYTHING, carve_outs)
    wordings = [term for term in terms if isinstance(term, GrantWording)]
    if wordings or carve_outs:
        own = facts.gross.bounds()
        partly_shared = _follow_exclusivity(facts, grant, wordings, resolver, own)
        if not facts.exclusive:
            # To call the whole grant non-exclusive excepts nothing, so it must not empty the grant's holdbacks.
            restating = [cut for cut in carve_outs if cut.exclusivity_only and _covers(cut, facts.gross, resolver)]
            facts.carve_outs = [cut for cut in carve_outs if cut not in restating]
        for axis in AXES:
            if grant.fields[axis] or axis is Axis.CONTENT:
                _follow_axis(facts, grant, axis, wordings, partly_shared, resolver, own)
        if grant.start and grant.end:
            _follow_window(facts, wordings)
    return facts


def _covers(cut: CarveOut, gross: Scope, resolver: Resolver) -> bool:
    return not cut.unless and gross <= resolver.cells(cut.cells, gross.bounds()).scope


def _follow_exclusivity(
    facts: Followed, grant: Grant, wordings: list[GrantWording], resolver: Resolver, own: Box
) -> list[GrantWording]:
    """Returns the non-exclusive wordings that turn out to be carve-outs from an exclusive grant."""
    exclusive = [wording for wording in wordings if wording.exclusive]
    if grant.exclusive is False and exclusive:
        facts.exclusive = union(resolver.cells(wording.cells, own).scope for wording in exclusive)
        facts.contradictions += [
            (wording, "says exclusive, but the deal summary says non-exclusive") for wording in exclusive
        ]
    if not facts.exclusive or grant.exclusive is None:
        return []
    gross, partial = facts.gross, []
    shared: list[GrantWording | CarveOut] = [wording for wording in wordings if wording.exclusive is False]
    shared += [term for term in facts.carve_outs if term.exclusivity_only and not term.unless]
    for term in shared:
        scope = resolver.cells(term.cells, own).scope
        is_wording = isinstance(term, GrantWording)
        if isinstance(term, GrantWording) and not gross <= scope and (exclusive or gross.meets(scope)):
            partial.append(term)
            facts.carve_outs.append(CarveOut(term.cells, exclusivity_only=True, spans=term.spans))
        elif (not exclusive) if is_wording else gross <= scope:
            facts.exclusive = NOTHING
            facts.contradictions.append((term, "says non-exclusive, but the deal summary says exclusive"))
    return partial


def _follow_axis(
    facts: Followed,
    grant: Grant,
    axis: Axis,
    wordings: list[GrantWording],
    partly_shared: list[GrantWording],
    resolver: Resolver,
    own: Box,
) -> None:
    summary = facts.axes[axis]
    stated = generous = NOTHING
    uses: list[Use] = []
    speaking, may_narrow = [], False
    for wording in wordings:
        if (labels := wording.cells.on(axis)) is None:
            continue
        scope, used = resolver.labels(axis, labels, own)
        if any(_only_describes(use, summary, resolver) for use in used):
            generous |= summary
            continue
        stated |= scope
        generous |= resolver.labels(axis, Labels(tuple(labels.named())), own).scope
        speaking.append(wording)
        uses += used
        may_narrow |= wording.whole and wording not in partly_shared and _is_main_grant(wording, grant)
    narrows = may_narrow and not summary <= generous
    if narrows or not stated <= summary:
        facts.axes[axis] = stated if narrows else stated | summary
        facts.uses += uses
        said = resolver.vocabulary.say(axis, stated.bounds()[axis])
        printed = grant.fields[axis] or "the whole title"
        facts.contradictions += [(wording, f"says {said}, but the deal summary says {printed}") for wording in speaking]


def _is_main_grant(wording: GrantWording, grant: Grant) -> bool:
    """Other clauses mention parts of a grant all the time; only the granting clause can make it smaller."""
    if not wording.spans or wording.spans[0].clause.ref.casefold() == grant.exclusivity_clause.casefold():
        return True
    return all(clause.ref.casefold() != grant.exclusivity_clause.casefold() for clause in grant.clauses)


def _only_describes(use: Use, summary: Scope, resolver: Resolver) -> bool:
    """A loose word such as "television" describes a Free TV grant, and a name that we don't know proves nothing."""
    if not isinstance(use.source, Group):
        return use.source is None
    members = use.source.certain + use.source.disputed
    return (
        use.axis is Axis.PLATFORM
        and EVERY not in members
        and summary.meets(resolver.labels(use.axis, Labels(members)).scope)
    )


def _follow_window(facts: Followed, wordings: list[GrantWording]) -> None:
    summary = facts.window
    differing = []
    for wording in wordings:
        if wording.window and (days := wording.window.days(summary)):
            # "Two years from 15 November" is as often entered with the 15th as with the 14th.
            slack = 1 if wording.window.ends.amount else 0
            (first, last), (printed_first, printed_last) = days.runs[0], summary.runs[0]
            if first != printed_first or abs(last - printed_last) > slack:
                differing.append((wording, days))
    if differing:
        facts.window = Days(run for _, days in differing for run in days.runs).hull()
        facts.contradictions += [
            (wording, f"says {say_days(days)}, but the deal summary says {say_days(summary)}")
            for wording, days in differing
        ]
