"""Definitions made in passing: 'Belgium and France (the "Territory")', "the Alps (Austria and Switzerland)"."""

from rightsdesk.reading.naming.entry import CUES, Entry, is_period_name, last_word
from rightsdesk.reading.naming.names import defining_verb, is_quoted
from rightsdesk.reading.values.moments import moments
from rightsdesk.reading.words.tokens import AXIS_NOUNS, Token, Tokens, after, at, find, has, skip

_LINKS = ("joiner", ",", "article", "except", "including", "limb", "only")
_LIST = ("label", "label_padding", "defined", "dubbed", "subtitled", *_LINKS)
_NAMES = frozenset({"summary", "group", "defined"})
_LONGEST_BODY = 80
_WIDEST_GAP_IN_A_PERIOD = 3


def inline_definitions(sentence: Tokens) -> tuple[list[Entry], Tokens]:
    """The definitions, and the rest of the sentence."""
    entries: list[Entry] = []
    kept: list[Token] = []
    index = 0
    while index < len(sentence):
        token = sentence[index]
        if "(" in token.tags and (name_at := _bracketed_name(sentence, index)):
            name, index = sentence[name_at], name_at + 2
            body = _body_before(kept[-_LONGEST_BODY:], name)
            if not _has_values(body) and after(sentence, index - 1, "modal").is_("means", "weakly_means"):
                # In 'The territory ("Territory") means', the definition is yet to come.
                kept[skip(kept, len(kept) - 1, "label", step=-1) + 1 :] = [name]
            elif body and _can_name_values(name):
                entries.append(Entry(name, body, [*body, name], inline=True))
        elif not _NAMES.isdisjoint(token.tags) and (end := _list_after(sentence, index)):
            adds = after(sentence, index, "(", ",", "-").is_("including")
            says_more = index > 3 or end < len(sentence) - 1
            entries.append(Entry(token, sentence[index + 2 : end], sentence[index:end], adds, inline=says_more))
            if not says_more:
                return entries, ()
            kept.append(token)
            index = end
        else:
            kept.append(token)
            index += 1
    return entries, kept


def _bracketed_name(sentence: Tokens, bracket: int) -> int | None:
    """As in '(together, the "Territory")'."""
    index = skip(sentence, bracket + 1, "article", "adverb", "naming", ",")
    name = at(sentence, index)
    is_name = name.is_("defined") and (is_quoted(name) or name.is_("summary"))
    return index if is_name and at(sentence, index + 1).is_(")") else None


def _has_values(body: Tokens) -> bool:
    return has(body, "label", "quantity", "date") and not all(token.is_own_label for token in body)


def _can_name_values(name: Token) -> bool:
    """In 'a company registered in England ("Harrowgate")', the name is no territory."""
    if name.label:
        return name.is_own_label or name.is_("group")
    return is_period_name(name) or name.is_("summary") or has(name.parts, *AXIS_NOUNS, "label", *CUES)


def _list_after(sentence: Tokens, index: int) -> int | None:
    """The end of a list that explains the name at `index`: in brackets, or after "namely"."""
    name, opening = sentence[index], skip(sentence, index + 1, "label_padding")
    end = _bracket_end(sentence, opening) if at(sentence, opening).is_("(") else _namely_end(sentence, opening)
    if end is None or name.is_own_label or at(sentence, end).is_("means"):
        return None
    axes = {token.label.axis for token in sentence[opening:end] if token.label and not token.is_own_label}
    return end if len(axes) == 1 and (not name.label or name.label.axis in axes) else None


def _bracket_end(sentence: Tokens, opening: int) -> int | None:
    close = find(sentence, ")", start=opening, stop=opening + _LONGEST_BODY)
    if not close:
        return None
    inside = sentence[opening + 1 : close]
    sets_terms = has(inside, "quantity", "date", "exclusive", "non_exclusive", "topic")
    if has(inside[:2], "except") or (sets_terms and not has(inside, "means", "namely")):
        return None
    return close + 1


def _namely_end(sentence: Tokens, opening: int) -> int | None:
    """As in ", namely Austria" and ", which means Austria"."""
    which_means = at(sentence, opening + 1).text == "which" and defining_verb(sentence, opening + 1)
    if not which_means and not after(sentence, opening - 1, ",", "-").is_("namely"):
        return None
    start = find(sentence, "label", start=opening, stop=opening + 9)
    return skip(sentence, start, *_LIST) if start else None


def _body_before(recent: Tokens, name: Token) -> Tokens:
    """The period or the labels just before a bracketed name."""
    if is_period_name(name) and not name.is_("summary"):
        return _last_period(recent)
    start = skip(recent, len(recent) - 1, *_LIST, "(", ")", step=-1)
    if last_word(name).text == "rights":  # 'SVOD in France (the "Reserved Rights")'
        while at(recent, start).is_("preposition") and at(recent, start - 1).is_("label", "label_padding"):
            start = skip(recent, start - 1, *_LIST, step=-1)
    first = find(recent, "label", "defined", start=start + 1)
    return recent[first:] if first is not None else ()


def _last_period(tokens: Tokens) -> Tokens:
    found = list(moments(tokens))
    if not found:
        return ()
    first = found.pop()
    while found and first.start - found[-1].end <= _WIDEST_GAP_IN_A_PERIOD:
        first = found.pop()
    return tokens[first.start :]
