"""The ways in which a sentence defines a name: with a verb, in brackets, or as a memo's line."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rightsdesk.reading.naming.names import defining_verb, is_quoted, value_follows
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN

Kind = Axis | Literal["period", "cells", ""]
CUES = ("holdback", "exclude", "reserve", "restrain", "non_exclusive", "exclusive", "restriction", "option", "renewal")
_LIST = (
    "label",
    "label_padding",
    "joiner",
    ",",
    "article",
    "except",
    "including",
    "defined",
    "limb",
    "dubbed",
    "subtitled",
    "only",
)
_LONGEST_LOOSE_DEFINITION = 60
_PERIOD_NAMES = ("period_noun", "holdback", "window", "start_date", "end_date")


@dataclass(eq=False)
class Entry:
    name: Token
    body: Tokens
    whole: Tokens
    """The words to quote."""
    adds: bool = False
    """Whether it builds on the word's usual sense, as "includes" and "excludes" do."""
    inline: bool = False
    """Whether its sentence says something else too, and so is read again."""
    kind: Kind | None = None


def last_word(name: Token) -> Token:
    return name.parts[-1] if name.parts else name


def is_period_name(name: Token) -> bool:
    """ "Holdback Period", "Period of Use"."""
    words = name.parts or (name,)
    return words[-1].is_(*_PERIOD_NAMES) or (words[0].is_(*_PERIOD_NAMES) and at(words, 1).text == "of")


def stated_definitions(sentence: Tokens, uses: Mapping[str, int]) -> tuple[list[Entry], Tokens]:
    """The definitions that a sentence makes with a verb, and the sentence again if it does more than define."""
    heads = [
        index for index, token in enumerate(sentence) if "defined" in token.tags and _defines(sentence, index, uses)
    ]
    heads = [index for index in heads if is_quoted(sentence[index])] or heads[:1] or _loosely_defined(sentence)
    if not heads:
        return [], sentence
    first = sentence[heads[0]]
    is_field = at(sentence, heads[0] + 1).is_(":") and len(first.parts) == 1 and first.parts[0].is_("field")
    operative = _is_operative(sentence, first, uses)
    entries = []
    cuts = [0, *heads[1:], len(sentence)]
    for head, start, end in zip(heads, cuts, cuts[1:], strict=False):
        name, whole = sentence[head], sentence[start:end]
        body = [
            token
            for token in whole
            if token.text != name.text or (token is not name and token.label and has(whole, "means"))
        ]
        adds = (
            has(body, "adds", "exclude", "negation") and not has(body, "means", "only") and not _is_listed_first(body)
        )
        # "Mexico is part of North America" names one member, not all.
        adds |= (
            has(sentence[start:head], "label")
            and has(sentence[max(start, head - 4) : head], "covers", "member_of")
            and not has(body, "only")
        )
        entries.append(Entry(name, body, whole, adds, inline=is_field or operative))
    if not (is_field or operative):
        return entries, ()
    own_words = [first.retagged("field")] if is_field else first.parts or [first]
    return entries, [*sentence[: heads[0]], *own_words, *sentence[heads[0] + 1 :]]


def _is_listed_first(body: Tokens) -> bool:
    """In "Benelux covers Belgium, and not Luxembourg", the list is whole."""
    label = find(body, "label")
    return (
        label is not None and not has(body[:label], "adds", "exclude", "negation") and has(body[:label], "weakly_means")
    )


def _is_operative(sentence: Tokens, name: Token, uses: Mapping[str, int]) -> bool:
    """A promise or a grant doesn't stop being one because it sits in a definition."""
    timed = has(sentence, "quantity", "date")
    unused = uses.get(name.text, 0) < 2 and not is_quoted(name) and not has(sentence, "means")
    forbids = (
        has(sentence, "negation", "restrain")
        and has(sentence, "licensor", "others")
        and has(sentence, "authorize", "exploit", "label")
    )
    grants = has(sentence, "exclusive", "non_exclusive") and has(sentence, "licensee") and has(sentence, "grant")
    return (timed and (unused or forbids)) or grants


def _defines(sentence: Tokens, index: int, uses: Mapping[str, int]) -> bool:
    name = sentence[index]
    if name.is_("window", "licensor", "licensee", "party_name"):
        return False
    if (
        name.label
        and name.label.name == OWN
        and has(sentence, "date", "quantity", "option", "condition", "permission")
        and not has(sentence, "means")
    ):
        return False
    verb_at = defining_verb(sentence, index) or -1
    verb = at(sentence, verb_at)
    if verb.is_("means"):
        return True
    # "Holdback: 90 days" and "Excluded Territories: Ireland" do more than define.
    if (
        has(name.parts, *CUES)
        and not name.is_("summary")
        and (
            uses.get(name.text, 0) < 2
            or (verb.text in (":", "-") and len(name.parts[-1].text.split()) + len(name.parts) < 3)
        )
    ):
        return False
    if is_quoted(name):
        if any(token.is_("defined") and is_quoted(token) for token in sentence[max(0, index - 60) : index]):
            return verb.is_("weakly_means") or at(sentence, index + 1).is_("quantity", "date")
        grants = has(sentence, "grant") and has(sentence, "licensor", "licensee")
        lists = has(sentence, "label") and not has(
            sentence, "licensor", "licensee", "exclusive", "non_exclusive", "quantity"
        )
        return (
            has(sentence, "means", "naming")
            or verb.is_("weakly_means")
            or lists
            or (has(sentence, "weakly_means", "covers") and not grants)
        )
    if verb.text in (":", "-") and index and not at(sentence, index - 1).is_(";", "limb", ":", ",") and index > 1:
        return False
    if not verb.is_("weakly_means") or not value_follows(sentence, verb_at):
        return False
    denies = verb.is_("exclude") or has(sentence[index:verb_at], "negation")
    if name.label:
        value = at(sentence, find(sentence, "label", start=verb_at) or -1).label
        return bool(value and value.axis == name.label.axis) and not (denies and name.label.name == OWN)
    return not (denies and has(name.parts, "rights"))


def _loosely_defined(sentence: Tokens) -> list[int]:
    """A sentence that only sets a group's name beside a list of members defines it, whatever its verb."""
    names = [
        index
        for index, token in enumerate(sentence)
        if token.is_("summary")
        or (token.is_("group") and not (token.printed.islower() and not token.clause.text.islower()))
    ]
    if (
        not names
        or len(sentence) > _LONGEST_LOOSE_DEFINITION
        or has(
            sentence,
            "quantity",
            "date",
            "exclusive",
            "non_exclusive",
            "others",
            "holdback",
            "restrain",
            "reserve",
            "option",
            "window",
        )
    ):
        return []
    index = next((index for index in names if sentence[index].is_("summary")), names[0])
    name = sentence[index]
    members = [token.label for token in sentence if token.label and token.text != name.text and token.label.name != OWN]
    if not members or (name.label and any(member.axis != name.label.axis for member in members)):
        return []
    listed = at(sentence, skip(sentence, index + 1, "joiner", ",", "article")).is_("label") and at(
        sentence, index + 1
    ).is_("joiner", ",")
    listed |= at(sentence, index - 1).is_("joiner") and at(sentence, index - 2).is_("label")
    acts = (
        has(sentence, "licensor", "licensee")
        and has(sentence, "grant", "modal", "have", "permission")
        and not has(sentence, "means", "naming")
    )
    takes_away = has(sentence, "negation", "exclude") and (
        has(sentence, "rights", "grant") and not has(sentence, "means")
    )
    speaks = has(sentence, "means", "naming") or (
        not has(sentence[:index], "topic")
        and (name.is_("summary") or has(sentence, "weakly_means", "covers", "only", "be"))
    )
    return [index] if speaks and not (listed or acts or takes_away) else []


def goes_on_defining(sentence: Tokens) -> bool:
    """ "It does not include TVOD", straight after a definition."""
    subject = skip(sentence, 0, "idle", ",", "adverb")
    refers = at(sentence, subject).text in ("it", "this", "that", "they") or at(sentence, subject + 1).text in (
        "term",
        "expression",
        "definition",
        "phrase",
    )
    speaks = has(sentence, "means", "covers", "exclude", "adds") and has(sentence, "label")
    return (
        refers
        and speaks
        and not has(sentence, "licensor", "licensee", "quantity", "exclusive", "non_exclusive", "rights")
    )


def inline_definitions(sentence: Tokens) -> tuple[list[Entry], Tokens]:
    """'Belgium and France (the "Territory")' and "the Alpine Region (Austria and Switzerland)", and the rest of the sentence."""
    entries: list[Entry] = []
    kept: list[Token] = []
    index = 0
    while index < len(sentence):
        token = sentence[index]
        name_at = skip(sentence, index + 1, "article", "adverb", "naming", ",") if token.is_("(") else index
        name = at(sentence, name_at)
        if (
            name_at > index
            and name.is_("defined")
            and (is_quoted(name) or name.is_("summary"))
            and at(sentence, name_at + 1).is_(")")
        ):
            index = name_at + 2
            verb = at(sentence, skip(sentence, index, "modal"))
            body = _body_before(kept, name)
            if not has(body, "label", "quantity", "date") or all(
                part.label and part.label.name == OWN for part in body
            ):
                if verb.is_("means", "weakly_means"):
                    kept[skip(kept, len(kept) - 1, "label", step=-1) + 1 :] = [name]
                    continue
            if body and _can_name_values(name):
                entries.append(Entry(name, body, [*body, name], inline=True))
        elif token.is_("summary", "group", "defined") and (end := _list_after(sentence, index)):
            body = sentence[index + 2 : end]
            adds = at(sentence, skip(sentence, index + 1, "(", ",", "-")).is_("including")
            entries.append(Entry(token, body, sentence[index:end], adds, inline=index > 3 or end < len(sentence) - 1))
            kept.append(token)
            index = end
            if not entries[-1].inline:
                return entries, ()
        else:
            kept.append(token)
            index += 1
    return entries, kept


def _can_name_values(name: Token) -> bool:
    """In 'a company registered in England ("Harrowgate")', the name is no territory."""
    if name.label:
        return name.label.name == OWN or name.is_("group")
    return (
        is_period_name(name)
        or name.is_("summary")
        or has(name.parts, "territory_noun", "platform_noun", "language_noun", "label", *CUES)
    )


def _list_after(sentence: Tokens, index: int) -> int | None:
    """The end of a list that explains the name at `index`: in brackets, or after "namely"."""
    name = sentence[index]
    opening = skip(sentence, index + 1, "label_padding")
    if at(sentence, opening).is_("("):
        close = find(sentence, ")", start=opening, stop=opening + 80)
        inside = sentence[opening + 1 : close] if close else ()
        end = (close or 0) + 1
        if (
            has(inside[:2], "except")
            or has(inside, "quantity", "date", "exclusive", "non_exclusive", "topic")
            and not has(inside, "means", "namely")
        ):
            return None
    elif at(sentence, skip(sentence, opening, ",", "-")).is_("namely") or (
        at(sentence, opening + 1).text == "which" and defining_verb(sentence, opening + 1)
    ):
        start = find(sentence, "label", start=opening, stop=opening + 9)
        end = skip(sentence, start, *_LIST) if start else opening
        inside = sentence[opening:end]
    else:
        return None
    axes = {token.label.axis for token in inside if token.label and token.label.name != OWN}
    if name.label and (name.label.name == OWN or axes != {name.label.axis}):
        return None
    return end if len(axes) == 1 and not at(sentence, end).is_("means") else None


def _body_before(before: Tokens, name: Token) -> Tokens:
    """The period or the labels just before a bracketed name."""
    recent = before[-80:]
    if is_period_name(name) and not name.is_("summary"):
        found = list(moments(recent))
        while len(found) > 1 and any(b.start - a.end > 3 for a, b in zip(found, found[1:], strict=False)):
            found.pop(0)
        return recent[found[0].start :] if found else ()
    start = skip(recent, len(recent) - 1, *_LIST, "(", ")", step=-1)
    if last_word(name).text == "rights":
        while at(recent, start).is_("preposition") and at(recent, start - 1).is_("label", "label_padding"):
            start = skip(recent, start - 1, *_LIST, step=-1)
    first = find(recent, "label", "defined", start=start + 1)
    return recent[first:] if first is not None else ()
