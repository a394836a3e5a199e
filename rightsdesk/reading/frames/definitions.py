"""Definitions of territories, platforms and languages."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from rightsdesk.reading.frames.account import ANYTHING, Account, hinted_platforms, open_axes
from rightsdesk.reading.naming.defining import Entry
from rightsdesk.reading.naming.glossary import Glossary
from rightsdesk.reading.values.mentions import Mention, mentions
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Definition, GrantWording, Labels, Span
from rightsdesk.rights.vocabulary import Vocabulary

Names = tuple[str | Labels, ...]
_DESCRIBING_CONDITIONS = ("if", "so long as", "to the extent", "while")
_LINEAR = ("Pay TV", "Free TV")


@dataclass
class _Members:
    included: Names = ()
    excluded: Names = ()
    in_force: list[Token] = field(default_factory=list)
    """The words that are no part of an exception."""
    on_demand: bool = False
    """It speaks of video on demand only by way of description."""


def read_definition(entry: Entry, glossary: Glossary, vocabulary: Vocabulary, account: Account) -> None:
    kind, body = glossary.kind_of(entry), glossary.body_of(entry)
    spans = spans_of([*entry.whole, *body], entry.name.clause)
    name = " ".join(entry.name.printed.split())
    if kind in ("", "period"):
        if not entry.inline:
            (account.read if kind else account.harmless)(
                spans[0], f'Defines "{name}", which counts only where it is used.'
            )
        return
    for axis in [kind] if isinstance(kind, Axis) else sorted({token.label.axis for token in body if token.label}):
        house = vocabulary.find(axis, name)
        members = _members(body, axis, describes_leaf=isinstance(house, Leaf))
        has_sense = bool(house) or glossary.is_defined_twice(entry)
        keeps_sense = (
            not members.included or (entry.adds and has_sense) or (isinstance(house, Leaf) and axis is Axis.PLATFORM)
        )
        definition = Definition(
            axis, name, Labels((name,) * keeps_sense + members.included, members.excluded), spans=spans
        )
        is_own = bool(entry.name.label and entry.name.label.name == OWN)
        doubt = (
            None
            if is_own and not members.included
            else _doubt(definition, members, body, house_name=house.name if isinstance(house, Leaf) else "")
        )
        if definition.labels == Labels((name,)) and not doubt:
            account.harmless(spans[0], f'Describes "{name}" without listing what it takes in.')
            continue
        account.read(spans[0], f'Defines "{name}".', definition)
        if doubt:
            reason, readings = doubt
            account.doubt(
                spans[0],
                reason,
                *((replace(definition, labels=labels),) for labels in readings),
                replaces=(definition,),
            )
        if is_own and not entry.inline:
            _state_grant(axis, members, entry.adds, spans, account)


def _state_grant(axis: Axis, members: _Members, adds: bool, spans: tuple[Span, ...], account: Account) -> None:
    """To define "the Territory" is to say what is granted."""
    stated = Labels((OWN,) * (adds or not members.included) + members.included, members.excluded)
    account.terms.append(GrantWording(Cells().with_labels(axis, stated), spans=spans))
    if members.excluded:
        account.terms.append(CarveOut(Cells().with_labels(axis, Labels(members.excluded)), spans=spans))


def _doubt(definition: Definition, members: _Members, body: Tokens, house_name: str) -> tuple[str, list[Labels]] | None:
    """Why the definition may mean something else, and what."""
    labels, name = definition.labels, definition.label
    conditional = any(token.is_("condition") and token.text not in _DESCRIBING_CONDITIONS for token in body)
    unlisted = (
        definition.axis in open_axes(members.in_force)
        or _has_unknown_member(members.in_force, definition.axis)
        or any(token.text == "from time to time" for token in body)
        and not has(body, "group", "namely")
    )
    if conditional or unlisted or has(body, "attachment", "vague", "blank", "some_territory", "option"):
        narrower = [Labels(labels.include[:1])] if has(body, "except") else []
        return f'The definition of "{name}" is open-ended, or points to a list that is not here.', [
            Labels(ANYTHING.include, labels.exclude),
            *narrower,
        ]
    if unsure := _after_unknown_words(body, definition.axis, members.included):
        return f'The desk could not tell whether "{name}" takes in all that it lists.', [
            Labels(labels.include, labels.exclude + unsure)
        ]
    if definition.axis is not Axis.PLATFORM:
        return None
    if house_name:
        hinted: Names = ("VOD",) if members.on_demand and house_name in _LINEAR else ()
    else:
        # A hint that fits a listed platform only describes it.
        hints = [hinted_platforms([token]) for token in members.in_force]
        hinted = tuple(dict.fromkeys(name for hint in hints if not set(hint) & set(members.included) for name in hint))
    return (
        (
            f'The definition of "{name}" describes platforms instead of naming them.',
            [Labels(labels.include + hinted, labels.exclude)],
        )
        if hinted
        else None
    )


def _has_unknown_member(body: Tokens, axis: Axis) -> bool:
    """ "SVOD and any successor technology": the list goes on with something that is no label."""
    last = max((index for index, token in enumerate(body) if token.label and token.label.axis is axis), default=None)
    if last is None:
        return False
    joiner = skip(body, last + 1, "label_padding", ",", ")")
    member = at(body, skip(body, joiner + 1, "article"))
    return (
        at(body, joiner).is_("joiner")
        and (not member.tags or member.is_("others", "afterwards"))
        and not has(body[joiner : joiner + 5], "topic", "hints", "be", "modal", "only")
    )


def _after_unknown_words(body: Tokens, axis: Axis, included: Names) -> Names:
    """Labels that follow a wide list across words which we don't know may be exceptions to it."""
    named = [mention for mention in mentions(body) if mention.axis is axis and mention.names[0] in included]
    for first, second in pairwise(named):
        between = body[first.end : second.start]
        is_wide = (
            has(body[first.start : first.end], "group")
            or len(first.names) > 2
            or first.names[0] in ("Worldwide", EVERY)
        )
        if (
            is_wide
            and any(not token.tags for token in between)
            and not has(between, "joiner", "limb", "adds", "including", "namely")
        ):
            return second.names
    return ()


def _members(body: Tokens, axis: Axis, describes_leaf: bool) -> _Members:
    named = [mention for mention in mentions(body) if mention.axis is axis]
    left_out = _left_out(body, named)
    exact = describes_leaf or any(not mention.loose and not left_out[mention.start] for mention in named)
    members = _Members(in_force=[token for token, out in zip(body, left_out, strict=True) if not out])
    for mention in named:
        names = tuple(
            name
            for name in mention.names
            if name != OWN or mention.names == (OWN,) and len(named) > 1 and not members.included
        )
        if left_out[mention.start] or _is_said_to_be_out(body, mention):
            members.excluded += names
        elif mention.loose and (describes_leaf or _only_describes(body, mention, exact)):
            members.on_demand |= "VOD" in names
        else:
            members.included += names
    return members


def _left_out(body: Tokens, named: list[Mention]) -> list[bool]:
    """For each token, whether it stands after "but not" or "excluding" and before the sentence turns again."""
    inside = {index for mention in named for index in range(mention.start, mention.end)}
    flags, out, depth, opened_at, listed = [], False, 0, 0, False
    for index, token in enumerate(body):
        depth += token.is_("(") - token.is_(")")
        if index in inside:
            listed |= out
        elif token.is_("except", "exclude", "negation"):
            out, opened_at, listed = True, depth, False
        elif (
            depth < opened_at
            or token.is_("proviso")
            or (token.is_(";") and not at(body, skip(body, index + 1, "joiner")).is_("limb"))
        ):
            out, opened_at = False, 0
        elif listed and (token.is_("joins_after_exception") or (token.is_("namely") and at(body, index - 1).is_(","))):
            out = False
        flags.append(out)
    return flags


def _is_said_to_be_out(body: Tokens, mention: Mention) -> bool:
    """ "AVOD is not included", "FAST falls outside it"."""
    aside = find(body, ",", start=mention.end + 1, stop=mention.end + 14) if at(body, mention.end).is_(",") else None
    verb_at = skip(body, aside + 1 if aside else mention.end, "label_padding", "modal", "be", "adverb")
    verb = at(body, verb_at)
    is_subject = has(body[mention.end : verb_at], "be", "modal") or (verb.is_("exclude") and " " in verb.text)
    first_verb = find(body, "means", "weakly_means", stop=mention.start)
    starts_anew = first_verb is None or has(
        body[max(0, mention.start - 3) : mention.start], ";", "proviso", ",", "joiner", "(", "condition"
    )
    return is_subject and starts_anew and verb.is_("exclude", "negation")


def _only_describes(body: Tokens, mention: Mention, exact: bool) -> bool:
    """In "SVOD, that is streaming for a fee", streaming is a description; in "VOD other than TVOD" it is a member."""
    first = body[mention.start]
    narrowed = at(body, skip(body, mention.end, "label_padding", ",", "(")).is_("except")
    return exact and not narrowed and (first.text == "internet" or not first.printed[:1].isupper())
