"""An avails question as cells and days, with what its own labels leave open."""

from difflib import get_close_matches
from typing import NamedTuple

from rightsdesk.catalogue.patches import Patch, spread
from rightsdesk.catalogue.question import Question
from rightsdesk.rights.days import say_date
from rightsdesk.rights.deal import bind
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.explain import assumptions
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.position import NO_READING, Position
from rightsdesk.rights.scope import Axis, Scope, with_mask
from rightsdesk.rights.terms import EVERY, Definition, Doubt
from rightsdesk.rights.vocabulary import Vocabulary


class Loose(NamedTuple):
    """A label in the question that could take in more than it does."""

    reason: str
    axis: Axis
    more: int
    leaf: int
    """The label's own mask when it has no certain member, so that all of it is in doubt; or else 0."""


class Asked(NamedTuple):
    patches: list[Patch]
    beyond: list[Patch]
    """What its loose labels could add, alone or together."""
    loose: list[Loose]
    assumptions: list[str]


def understand(question: Question, vocabulary: Vocabulary) -> Asked:
    position = Position(_as_grant(question), NO_READING, vocabulary)
    deal = position.deal
    if not deal.gross:
        raise InputError("The question asks about nothing: what it excludes is all that it names.")
    # That Worldwide means everywhere goes without saying.
    obvious = tuple(f'"{use.label}"' for use, _ in deal.uses if EVERY in getattr(use.source, "certain", ()))
    notes = [note for note in assumptions(position, position) if not note.startswith(obvious)]
    loose = [_loose(doubt, position) for doubt in position.doubts]
    notes += [label.reason for label, doubt in zip(loose, position.doubts, strict=True) if doubt.unknown]
    widest = deal.gross.bounds()
    for label in loose:
        widest = with_mask(widest, label.axis, widest[label.axis] | label.more)
    beyond = Scope.of(widest) - Scope.of(deal.gross.bounds())
    return Asked(spread(deal.gross, deal.window), spread(beyond, deal.window), loose, notes)


def _loose(doubt: Doubt, position: Position) -> Loose:
    vocabulary, (widened,) = position.vocabulary, doubt.readings[0]
    assert isinstance(widened, Definition)
    axis, label = widened.axis, doubt.label
    stated = position.deal.gross.bounds()[axis]
    more = bind(position.grant, [widened], vocabulary).gross.bounds()[axis] & ~stated
    members = getattr(vocabulary.find(axis, label), "certain", ()) if vocabulary.house_groups else ()
    leaf = 0 if members else vocabulary.leaves[axis].unknown(label).mask & stated
    if not doubt.unknown:
        return Loose(doubt.reason.replace("The contract does not say", "It is not settled"), axis, more, leaf)
    close = get_close_matches(label.title(), list(vocabulary.spellings(axis)), 1, 0.7)
    hint = f' Did you mean "{close[0]}"?' if close else ""
    return Loose(f'"{label}" is not in the house vocabulary.{hint}', axis, more, leaf)


def _as_grant(question: Question) -> Grant:
    for name, text in (("territory", question.territory), ("platform", question.platform)):
        if not text.strip():
            raise InputError(f"The question needs a {name}.")
    if question.end < question.start:
        raise InputError(
            f"The period ends on {say_date(question.end)}, before it starts on {say_date(question.start)}."
        )
    if question.shortest_days < 1:
        raise InputError("The shortest useful window must be 1 day or more.")
    return Grant(
        content=question.content,
        territory=question.territory,
        platform=question.platform,
        languages="" if question.languages == Question.languages else question.languages,
        start=question.start,
        end=question.end,
        exclusive=question.exclusive,
    )
