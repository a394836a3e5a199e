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
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, Definition
from rightsdesk.rights.vocabulary import Vocabulary


class Loose(NamedTuple):
    """A label in the question that could take in more than it does."""

    reason: str
    extra: list[Patch]
    axis: Axis
    leaf: int
    """The label's own mask when it has no certain member, so that all of it is in doubt; or else 0."""


class Asked(NamedTuple):
    patches: list[Patch]
    loose: list[Loose]
    assumptions: list[str]


def understand(question: Question, vocabulary: Vocabulary) -> Asked:
    grant = _as_grant(question)
    position = Position(grant, NO_READING, vocabulary)
    deal = position.deal
    if not deal.gross:
        raise InputError("The question asks about nothing: what it excludes is all that it names.")
    # That Worldwide means everywhere goes without saying.
    obvious = tuple(f'"{use.label}"' for use, _ in deal.uses if EVERY in getattr(use.source, "certain", ()))
    loose, notes = [], [note for note in assumptions(position, position) if not note.startswith(obvious)]
    for doubt in position.doubts:
        (widened,) = doubt.readings[0]
        assert isinstance(widened, Definition)
        axis, label = widened.axis, doubt.label
        extra = bind(grant, [widened], vocabulary).gross - deal.gross
        members = getattr(vocabulary.find(axis, label), "certain", ()) if vocabulary.house_groups else ()
        leaf = 0 if members else vocabulary.leaves[axis].unknown(label).mask & deal.gross.bounds()[axis]
        if doubt.unknown:
            close = get_close_matches(label.title(), list(vocabulary.spellings(axis)), 1, 0.7)
            reason = f'"{label}" is not in the house vocabulary.' + (f' Did you mean "{close[0]}"?' if close else "")
            notes.append(reason)
        else:
            reason = doubt.reason.replace("The contract does not say", "It is not settled")
        loose += [Loose(reason, spread(extra, deal.window), axis, leaf)] if extra else []
    return Asked(spread(deal.gross, deal.window), loose, notes)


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
        languages=question.languages,
        start=question.start,
        end=question.end,
        exclusive=question.exclusive,
    )
