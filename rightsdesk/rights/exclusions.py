"""Exclusions in a deal summary that may take out less than they seem to (R-12)."""

from typing import TYPE_CHECKING

from rightsdesk.rights.labels import Split
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Labels
from rightsdesk.rights.vocabulary import Group

if TYPE_CHECKING:
    from rightsdesk.rights.resolve import Resolver


def unsure_exclusions(resolver: "Resolver", axis: Axis, split: Split) -> tuple[str, ...]:
    """The labels that are read as excluded, and that the licensee may hold after all."""
    labels = split.labels
    if labels.exclude and not resolver.labels(axis, labels).scope:
        return tuple(labels.named())
    # "Pay-per-view (PPV)" only spells a name twice.
    hedged = [
        label
        for label, bracket in split.hedged.items()
        if all(resolver.name(axis, label) != resolver.name(axis, other) for other in bracket)
    ]
    return tuple(dict.fromkeys([*hedged, *_idle(resolver, axis, split)]))


def _idle(resolver: "Resolver", axis: Axis, split: Split) -> list[str]:
    """In "US excluding Puerto Rico, Canada", there is no Canada to take out, so the list may have gone on."""
    if not split.trailing:
        return []
    included = tuple(split.labels.named())
    uses = resolver.labels(axis, Labels(included)).uses
    groups = [use.source for use in uses if isinstance(use.source, Group)]
    if len(groups) < len(uses):
        return []
    members = [member for group in groups for member in group.certain + group.disputed]
    widest = resolver.labels(axis, Labels((*included, *members))).scope
    return [label for label in split.trailing if not widest.meets(resolver.labels(axis, Labels((label,))).scope)]
