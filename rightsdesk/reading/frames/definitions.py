"""Definitions of territories, platforms and languages."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rightsdesk.reading.frames.account import Account
from rightsdesk.reading.frames.cells import ANYTHING, UNSTATED, hinted_platforms, open_axes
from rightsdesk.reading.frames.members import Members, Names, members_of
from rightsdesk.reading.naming.defining import Entry
from rightsdesk.reading.naming.glossary import Glossary
from rightsdesk.reading.values.mentions import mentions
from rightsdesk.reading.words.tokens import PARTIES, Token, Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, CarveOut, Cells, Definition, Enlargement, GrantWording, Labels, Span
from rightsdesk.rights.vocabulary import Vocabulary

_DESCRIBING_CONDITIONS = ("if", "so long as", "to the extent", "while")
_LINEAR = ("Pay TV", "Free TV")


class _OtherSenses(NamedTuple):
    why: str
    senses: list[Labels]


def read_definition(entry: Entry, glossary: Glossary, vocabulary: Vocabulary, account: Account) -> None:
    kind, body = glossary.kind_of(entry), glossary.body_of(entry)
    spans = spans_of([*entry.whole, *body], entry.name.clause)
    name = " ".join(entry.name.printed.split())
    if kind in ("", "period"):
        if not entry.inline:
            mark = account.read if kind else account.harmless
            mark(spans[0], f'Defines "{name}", which counts only where it is used.')
        return
    is_own = bool(entry.name.label and entry.name.label.name == OWN)
    for axis in [kind] if isinstance(kind, Axis) else sorted({token.label.axis for token in body if token.label}):
        house = vocabulary.find(axis, name)
        leaf = house.name if isinstance(house, Leaf) else ""
        members = members_of(body, axis, describes_leaf=bool(leaf))
        if leaf and _is_counted_as(body, members):
            whole = str(members.included[0])
            account.read(
                spans[0], f'Counts "{name}" as "{whole}".', Definition(axis, whole, Labels((whole, name)), spans=spans)
            )
            continue
        adds_to_sense = entry.adds and (bool(house) or glossary.is_defined_twice(entry))
        keeps_sense = not members.included or adds_to_sense or (bool(leaf) and axis is Axis.PLATFORM)
        included = (name, *members.included) if keeps_sense else members.included
        definition = Definition(axis, name, Labels(included, members.excluded), spans=spans)
        others = None if is_own and not members.included else _other_senses(definition, members, body, leaf)
        if _record(definition, others, account) and is_own and not entry.inline:
            _state_grant(axis, members, entry.adds, spans, account)
            if others and members.included and _may_add_anything(members.in_force):
                account.doubt(spans[0], others.why, (Enlargement(Cells().with_labels(axis, ANYTHING), exclusive=True),))


def _is_counted_as(body: Tokens, members: Members) -> bool:
    """In "FAST shall be deemed AVOD", it is AVOD that grows."""
    deems = any(token.text.startswith(("deemed", "constitut")) for token in body)
    is_plain = not has(body, "adds", "covers") and not any(token.text.startswith("mean") for token in body)
    return deems and is_plain and len(members.included) == 1 and not members.excluded


def _may_add_anything(body: Tokens) -> bool:
    """Not so "and its possessions", which can't be another country."""
    return has(body, *UNSTATED, "option") or any("other" in token.text.split() for token in body)


def _record(definition: Definition, others: _OtherSenses | None, account: Account) -> bool:
    """False when it leaves the name's sense as it was."""
    span, name = definition.spans[0], definition.label
    if definition.labels == Labels((name,)) and not others:
        account.harmless(span, f'Describes "{name}" without listing what it takes in.')
        return False
    account.read(span, f'Defines "{name}".', definition)
    if others:
        readings = [(replace(definition, labels=sense),) for sense in others.senses]
        account.doubt(span, others.why, *readings, replaces=(definition,))
    return True


def _state_grant(axis: Axis, members: Members, adds: bool, spans: tuple[Span, ...], account: Account) -> None:
    """To define "the Territory" is to say what is granted."""
    included = (OWN, *members.included) if adds or not members.included else members.included
    account.terms.append(GrantWording(Cells().with_labels(axis, Labels(included, members.excluded)), spans=spans))
    if members.excluded:
        account.terms.append(CarveOut(Cells().with_labels(axis, Labels(members.excluded)), spans=spans))


def _other_senses(definition: Definition, members: Members, body: Tokens, leaf: str) -> _OtherSenses | None:
    labels, name, axis = definition.labels, definition.label, definition.axis
    if _is_open_ended(body, members, axis):
        why = f'The definition of "{name}" is open-ended, or points to a list that is not here.'
        narrower = [Labels(labels.include[:1])] if has(body, "except") else []
        return _OtherSenses(why, [Labels(ANYTHING.include, labels.exclude), *narrower])
    if not members.excluded and _excepts_a_name(body):
        why = f'The desk could not tell what the definition of "{name}" leaves out.'
        return _OtherSenses(why, [Labels(labels.include[:1]), Labels(labels.include[-1:])])
    if unsure := _after_unknown_words(body, axis, members.included):
        why = f'The desk could not tell whether "{name}" takes in all that it lists.'
        return _OtherSenses(why, [Labels(labels.include, labels.exclude + unsure)])
    if unsure := _loosely_left_out(body, axis, members.excluded):
        why = f'The desk could not tell whether "{name}" leaves out all that it seems to.'
        return _OtherSenses(why, [Labels(labels.include + unsure, tuple(n for n in labels.exclude if n not in unsure))])
    if axis is Axis.PLATFORM and (described := _described_platforms(members, leaf)):
        why = f'The definition of "{name}" describes platforms instead of naming them.'
        return _OtherSenses(why, [Labels(labels.include + described, labels.exclude)])
    return None


def _is_open_ended(body: Tokens, members: Members, axis: Axis) -> bool:
    is_conditional = any(token.is_("condition") and token.text not in _DESCRIBING_CONDITIONS for token in body)
    may_change = any(token.text == "from time to time" for token in body) and not has(body, "group", "namely")
    is_unlisted = axis in open_axes(members.in_force) or _has_unknown_member(members.in_force, axis)
    is_unlisted |= any(
        a.is_("joiner") and b.text == "any" and c.text == "other" for a, b, c in _triples(members.in_force)
    )
    return is_conditional or may_change or is_unlisted or has(body, *UNSTATED, "some_territory", "option")


def _triples(tokens: Tokens) -> Iterator[tuple[Token, Token, Token]]:
    return zip(tokens, tokens[1:], tokens[2:], strict=False)


def _has_unknown_member(body: Tokens, axis: Axis) -> bool:
    """As in "SVOD and any successor technology": the list goes on with something that is no label."""
    labels = [(index, token.label) for index, token in enumerate(body) if token.label and token.label.axis is axis]
    # The "television" of "Pay TV and any other television service" is no member.
    exact = [index for index, label in labels if not label.loose]
    return any(_list_goes_on(body, last) for last in (*exact[-1:], *[index for index, _ in labels[-1:]]))


def _list_goes_on(body: Tokens, last: int) -> bool:
    if has(body[last:], "joiner") and has(body[last:], "permission") and has(body[last:], "licensee", "licensor"):
        return True  # "and such services as Licensee may name"
    joiner = skip(body, last + 1, "label_padding", ",", ")")
    member = at(body, skip(body, joiner + 1, "article", "preposition"))
    return (
        at(body, joiner).is_("joiner")
        and (not member.tags or member.is_("others", "afterwards", "concession", "platform_noun", "territory_noun"))
        and not has(body[joiner : joiner + 5], "be", "modal", "only")
        and not has(body[joiner : joiner + 3], "topic", "hints")
    )


def _after_unknown_words(body: Tokens, axis: Axis, included: Names) -> Names:
    """Labels that follow a list across words which we don't know may be exceptions to it."""
    named = [mention for mention in mentions(body) if mention.axis is axis and mention.names[0] in included]
    for first, second in pairwise(named):
        between = body[first.end : second.start]
        is_joined = has(between, "joiner", "limb", "adds", "including", "namely")
        if not (is_joined or first.loose or second.loose) and any(
            not token.tags or token.is_("proviso", "condition") or token.text in ("once", "after", "when")
            for token in between
        ):
            return second.names
    return ()


def _excepts_a_name(body: Tokens) -> bool:
    """As in "all VOD except the Single Purchase Forms", where that name has no list."""
    index = find(body, "except")
    rest = () if index is None else body[index + 1 :]
    return any(token.printed.istitle() and not token.is_("label", "work", "window", *PARTIES) for token in rest)


def _loosely_left_out(body: Tokens, axis: Axis, excluded: Names) -> Names:
    """In "no distinction is drawn between PPV and", the "no" is too far from the label to be sure of."""
    cue = find(body, "negation", "except", "exclude")
    first = next((m for m in mentions(body) if m.axis is axis and m.names[0] in excluded), None)
    if cue is None or first is None or sum(not token.tags for token in body[cue : first.start]) < 2:
        return ()
    return excluded


def _described_platforms(members: Members, leaf: str) -> Names:
    if leaf:
        return ("VOD",) if members.on_demand and leaf in _LINEAR else ()
    # A hint that fits a listed platform only describes it.
    hints = [hinted_platforms([token]) for token in members.in_force]
    return tuple(dict.fromkeys(name for hint in hints if set(hint).isdisjoint(members.included) for name in hint))
