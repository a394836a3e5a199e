"""Definitions of territories, platforms and languages."""

from itertools import pairwise

from rightsdesk.reading.account import ANYTHING, Account, hinted_platforms
from rightsdesk.reading.defining import Entry
from rightsdesk.reading.glossary import Glossary
from rightsdesk.reading.mentions import mentions
from rightsdesk.reading.tokens import Tokens, at, find, has, skip, spans_of
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Definition, GrantWording, Labels
from rightsdesk.rights.vocabulary import Vocabulary

_OPEN_ENDED = ("attachment", "vague", "blank", "some_territory", "option")


def read_definition(entry: Entry, glossary: Glossary, vocabulary: Vocabulary, account: Account) -> None:
    kind, body = glossary.kind_of(entry), glossary.body_of(entry)
    spans = spans_of([*entry.whole, *body], entry.name.clause)
    name = " ".join(entry.name.printed.split())
    if kind in ("", "period"):
        if not entry.inline:
            (account.read if kind else account.harmless)(spans[0], f'Defines "{name}", which counts only where it is used.')
        return
    axes = [kind] if isinstance(kind, Axis) else sorted({token.label.axis for token in body if token.label})
    for axis in axes:
        is_own = bool(entry.name.label and entry.name.label.name == OWN)
        house = vocabulary.find(axis, name)
        included, excluded = _members(body, axis, is_leaf=isinstance(house, Leaf))
        hinted = hinted_platforms(body) if axis is Axis.PLATFORM and not isinstance(house, Leaf) else ()
        keeps_sense = isinstance(house, Leaf) and (axis is Axis.PLATFORM or not included) or (entry.adds and bool(house)) or not included
        if entry.adds and not house and len([e for e in glossary.entries if e.name.text == entry.name.text]) > 1:
            keeps_sense = True
        labels = Labels(((name,) if keeps_sense else ()) + included, excluded)
        if labels == Labels((name,)) and not has(body, *_OPEN_ENDED) and not (hinted and house):
            account.harmless(spans[0], f'Describes "{name}" without listing what it takes in.')
            continue
        definition = Definition(axis, name, labels, spans=spans)
        account.read(spans[0], f'Defines "{name}".', definition)
        if is_own and not entry.inline:
            stated = Labels(((OWN,) if entry.adds or not included else ()) + included, excluded)
            account.terms.append(GrantWording(Cells().with_labels(axis, stated), spans=spans))
            account.terms += [CarveOut(Cells().with_labels(axis, Labels(excluded)), spans=spans)] if excluded else []
        if _is_open_ended(body) and not (is_own and not included):
            wider = (Definition(axis, name, Labels(ANYTHING.include, excluded)),)
            narrower = [(Definition(axis, name, Labels(included[:1])),)] if excluded or has(body, "except") else []
            account.doubt(spans[0], f'The definition of "{name}" is open-ended, or points to a list that is not here.', wider, *narrower, replaces=(definition,))
        elif unsure := _after_unknown_words(body, axis, included):
            narrower = [(Definition(axis, name, Labels(labels.include, excluded + unsure)),)]
            account.doubt(spans[0], f'The desk could not tell whether "{name}" takes in all that it lists.', *narrower, replaces=(definition,))
        elif hinted and not included:
            reason = f'The definition of "{name}" describes platforms instead of naming them.'
            account.doubt(spans[0], reason, (Definition(axis, name, Labels((name, *hinted), excluded)),), replaces=(definition,))


def _after_unknown_words(body: Tokens, axis: Axis, included: tuple[str | Labels, ...]) -> tuple[str | Labels, ...]:
    """Labels that follow a list across words which we don't know may be exceptions to it."""
    named = [mention for mention in mentions(body) if mention.axis is axis and mention.names[0] in included]
    for first, second in pairwise(named):
        between = body[first.end : second.start]
        is_wide = has(body[first.start : first.end], "group") or len(first.names) > 2 or first.names[0] in ("Worldwide", "All media", EVERY)
        if is_wide and any(not token.tags for token in between) and not has(between, "joiner", "limb", "adds", "including", "namely"):
            return second.names
    return ()


def _is_open_ended(body: Tokens) -> bool:
    return has(body, *_OPEN_ENDED) or any(token.is_("condition") and token.text not in ("if", "so long as", "to the extent", "while") for token in body)


def _members(body: Tokens, axis: Axis, is_leaf: bool) -> tuple[tuple[str | Labels, ...], tuple[str | Labels, ...]]:
    """A list after "but not" or "excluding" is left out, until the sentence turns again."""
    included: list[str | Labels] = []
    excluded: list[str | Labels] = []
    named = [mention for mention in mentions(body) if mention.axis is axis]
    has_exact = is_leaf or any(not mention.loose for mention in named)
    leaving_out, position = False, 0
    for mention in named:
        for index in range(position, mention.start):
            token = body[index]
            if token.is_("except", "exclude", "negation"):
                leaving_out = True
            elif token.is_("namely") and excluded and at(body, index - 1).is_(","):
                leaving_out = False
            elif token.is_(";", ")", "proviso", "including", "adds") and not at(body, index + 1).is_("limb") and not has(body[max(0, index - 3) : index], "negation"):
                leaving_out = leaving_out and token.is_("including") and at(body, index - 1).text != "but"
        position = mention.end
        verb = skip(body, mention.end, "label_padding", "modal", "be", "adverb")
        passive = verb > mention.end and at(body, verb - 1).is_("be", "modal", "adverb") and at(body, verb).is_("exclude", "negation")
        first = find(body, "means", "weakly_means")
        is_name = first is not None and mention.end <= first and mention.loose
        # In "SVOD means streaming for a monthly fee", streaming is only a description.
        describes = mention.loose and has_exact and not _is_capitalised(body, mention.start) and not at(body, skip(body, mention.end, "label_padding", ",", "(")).is_("except")
        if is_name or (describes or (mention.loose and is_leaf)) and not leaving_out:
            continue
        (excluded if leaving_out or passive else included).extend(name for name in mention.names if name != OWN or axis is not Axis.TERRITORY or len(named) > 1)
    return tuple(included), tuple(excluded)


def _is_capitalised(body: Tokens, index: int) -> bool:
    return body[index].printed[:1].isupper() and body[index].text != "internet"
