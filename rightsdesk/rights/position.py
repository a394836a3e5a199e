"""A grant under its stated reading and under every other that its doubts allow."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from rightsdesk.rights.choices import Choice, choices
from rightsdesk.rights.days import ALWAYS, Days
from rightsdesk.rights.deal import Deal, bind
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.resolve import Use
from rightsdesk.rights.scope import AXES, EVERYTHING, Axis, Box, Scope
from rightsdesk.rights.terms import EVERY, Definition, Doubt, Labels, Reading, Span, Term
from rightsdesk.rights.vocabulary import Group, Vocabulary

NO_READING = Reading()


class Position:
    def __init__(self, grant: Grant, reading: Reading, vocabulary: Vocabulary) -> None:
        self.grant = grant
        self.reading = reading
        self.vocabulary = vocabulary
        self.deal = bind(grant, reading.terms, vocabulary)
        self.doubts = reading.doubts
        if self.deal.uses or self.deal.contradictions:
            self.doubts += (*self._contradictions(), *self._label_doubts())
        content, territory, platform, language = self.deal.fields
        if territory.unsure or platform.unsure or language.unsure or content.unsure:
            self.doubts += tuple(self._exclusion_doubts())

    @cached_property
    def variants(self) -> dict[Choice, Deal] | None:
        """Every combination of readings worth trying, the stated one first. None when there are too many to try."""
        worth_trying = choices(self.doubts)
        if worth_trying is None:
            return None
        return {choice: self._bind(choice) if any(choice) else self.deal for choice in worth_trying}

    @cached_property
    def reach(self) -> tuple[Box, Days]:
        """A box and a run of days around all that this grant could hold or hold back, under any reading."""
        if self.variants is None:
            return EVERYTHING.bounds(), ALWAYS
        deals = self.variants.values()
        scopes = [scope for deal in deals for scope in (deal.gross, *(holdback.scope for holdback in deal.holdbacks))]
        days = [part for deal in deals for part in (deal.window, *(holdback.days for holdback in deal.holdbacks))]
        boxes = tuple(box for scope in scopes for box in scope.boxes)
        return Scope(boxes).bounds(), Days(run for part in days for run in part.runs).hull()

    def _bind(self, choice: Choice) -> Deal:
        chosen = [(doubt, doubt.readings[k - 1]) for doubt, k in zip(self.doubts, choice, strict=True) if k]
        dropped = {id(term) for doubt, _ in chosen for term in doubt.replaces}
        terms = [term for term in self.reading.terms if id(term) not in dropped]
        return bind(self.grant, terms + [term for _, reading in chosen for term in reading], self.vocabulary)

    def _contradictions(self) -> Iterator[Doubt]:
        if found := self.deal.contradictions:
            reason = "The clause " + "; it ".join(dict.fromkeys(how for _, how in found)) + ". The clause was followed."
            yield Doubt(_span(found[0][0]), reason, ((),), tuple(term for term, _ in found))

    def _exclusion_doubts(self) -> Iterator[Doubt]:
        for axis, text, field in zip(AXES, self.grant.fields, self.deal.fields, strict=True):
            if field.unsure:
                reason = f'It is not clear whether "{text}" leaves out all of {", ".join(field.unsure)}.'
                wider = Definition(axis, text, Labels((field.labels, *field.unsure)))
                yield Doubt(None, reason, ((wider,),), label=text)

    def _label_doubts(self) -> Iterator[Doubt]:
        first_uses: dict[Use, Term | None] = {}
        for use, term in self.deal.uses:
            first_uses.setdefault(use, term)
        for (axis, label, source), term in first_uses.items():
            if source is None:
                reason = f'"{label}" is not in the house vocabulary, and the contract does not define it.'
                yield Doubt(
                    _span(term), reason, ((Definition(axis, label, Labels((EVERY,))),),), label=label, unknown=True
                )
            elif isinstance(source, Group) and (doubt := _group_doubt(self.vocabulary, axis, label, source)):
                yield replace(doubt, span=_span(term)) if term else doubt


@lru_cache(maxsize=1024)
def _group_doubt(vocabulary: Vocabulary, axis: Axis, label: str, group: Group) -> Doubt | None:
    members = group.disputed if vocabulary.house_groups else group.certain + group.disputed
    if not members:
        return None
    names = [getattr(vocabulary.find(axis, member), "name", "everything") for member in members]
    reason = f'The contract does not say whether "{label}" takes in {", ".join(names)}.'
    return Doubt(None, reason, ((Definition(axis, label, Labels((label, *members))),),), label=label)


def _span(term: Term | None) -> Span | None:
    return term.spans[0] if term and term.spans else None
