"""Finds the names that a contract gives to things, before their meanings are read."""

import re
from collections.abc import Iterator
from itertools import islice

from rightsdesk.reading.words.spelling import Words, words_of
from rightsdesk.reading.words.tokens import Token, Tokens, at, before, find, find_all, has, skip

_OPENING_QUOTES = ('"', "'", "\u201c", "\u201e", "\u00ab", "\u2018", "\u2019", "\u201d")
_QUOTED = re.compile(
    rf"[{''.join(_OPENING_QUOTES)}](?<!\w.)\s?"
    r"([^\W\d_][^\"\u201c\u201d\u00bb\u2018]{0,60}?)"  # the name, which starts with a letter
    r"[,.]?\s?[\"\u201d\u201c\u00bb'\u2019](?!\w)"
)
_LONGEST_NAME = 6
_LONGEST_DESCRIPTION = 200
_VALUES = ("label", "quantity", "date", "first", "some_period", "limb", "day_after", "day_before", "ends", "starts")
_BEFORE_A_VERB = ("modal", "adverb", "be", "(", "negation", "both_parties", "idle", "agreement")
_BEFORE_A_NAME = ("edge", "article", ",", ";", "limb", ":", "agreement")
_GRAMMAR = ("article", "preposition", "joiner", "modal", "pronoun", "negation", "idle", "condition")
_NOT_NAMES = (*_GRAMMAR, "agreement", "licensor", "licensee")
_WORDS_FOR_WORDS = ("expression", "term", "word", "words", "phrase")


def quoted_names(text: str) -> Iterator[Words]:
    for match in _QUOTED.finditer(text):
        words = words_of(match[1])
        words = words[1:] if words[:1] == ("the",) else words
        if 0 < len(words) <= _LONGEST_NAME:
            yield words


def short_names(text: str, party: str) -> Iterator[Words]:
    """As in 'HSW International, Inc., a Delaware company ("HSWI")'."""
    start = text.find(party) if party else -1
    rest = text[start + len(party) : start + len(party) + _LONGEST_DESCRIPTION] if start >= 0 else ""
    description, _, brackets = rest.partition("(")
    if " and " not in description:
        yield from islice(quoted_names(brackets.partition(")")[0]), 1)


def is_quoted(token: Token) -> bool:
    opening = token.clause.text[max(0, token.start - 6) : token.start].lower().removesuffix("the ").rstrip(" ")
    return opening.endswith(_OPENING_QUOTES)


def unquoted_names(sentence: Tokens, caseless: bool) -> Iterator[Words]:
    """The subject of "means", or of a weaker verb with a value straight after it."""
    for verb in find_all(sentence, "means", "weakly_means"):
        if sentence[verb].is_("means") or value_follows(sentence, verb):
            yield tuple(word for word in _words(_subject(sentence, verb, caseless)) if word != "the")


def _subject(sentence: Tokens, verb: int, caseless: bool) -> Tokens:
    last = skip(sentence, verb - 1, *_BEFORE_A_VERB, step=-1)
    if at(sentence, last).text == "where" and last < verb - 1:  # "Where this Agreement refers to"
        return ()
    while at(sentence, last).is_("label_padding") and not _is_in_name(sentence[last], caseless):
        last = skip(sentence, last - 1, *_BEFORE_A_VERB, step=-1)
    start = end = last + 1
    while end - start < _LONGEST_NAME and _is_in_name(at(sentence, start - 1), caseless):
        start -= 1
        if is_quoted(sentence[start]):
            return ()
    if end - start > 1 and sentence[start].is_("concession", "only"):
        start += 1
    previous = at(sentence, start - 1)
    stands_alone = previous.is_(*_BEFORE_A_NAME) or previous.text in ("to", "and", "term", "expression")
    return sentence[start:end] if stands_alone else ()


def _is_in_name(token: Token, caseless: bool) -> bool:
    is_hyphenated = token.clause.text[token.start - 1 : token.start] == "-"
    is_grammar = token.is_(*_NOT_NAMES) and not token.is_("label") and not is_hyphenated
    if is_grammar or not token.text[:1].isalpha():
        return False
    if caseless:
        return not token.is_("be", "namely", "means") and token.text not in _WORDS_FOR_WORDS
    return is_hyphenated or token.is_capitalised or token.printed.split()[-1][:1].isupper()


def defining_verb(sentence: Tokens, name: int) -> int | None:
    """Where "means" or the like follows a name, past any aside between commas or brackets."""
    index = name + 1
    if at(sentence, index).is_(",") and (comma := find(sentence, ",", start=index + 1, stop=index + 16)):
        index = comma + 1
    elif at(sentence, index).is_("(") and (close := find(sentence, ")", start=index + 1, stop=index + 9)):
        index = close + 1
    weak = None
    while at(sentence, index).is_(*_BEFORE_A_VERB, "label_padding", "means", "weakly_means"):
        if sentence[index].is_("means"):
            return index
        weak = index if sentence[index].is_("weakly_means") else weak
        index += 1
    return weak


def value_follows(tokens: Tokens, verb: int) -> bool:
    index = skip(tokens, verb + 1, "article", "adverb", "only", "namely", ":", "weakly_means", "label_padding")
    near = tokens[index : index + 16]
    return at(tokens, index).is_(*_VALUES, "defined") and has(near, "label", "quantity", "date", "defined")


def window_aliases(sentence: Tokens) -> Iterator[Words]:
    """Whatever period a granting sentence runs for is the licence window: "for the Run Period"."""
    if not has(sentence, "exclusive", "non_exclusive") or not has(sentence, "label"):
        return
    if has(sentence, "holdback", "restrain", "option", "renewal", "exclusivity") or has(sentence[:12], "negation"):
        return
    for index, token in enumerate(sentence):
        if token.is_("(") and (name := _name_given_to_dates(sentence, index)):
            yield _words(name)
        if token.text in ("period", "term") and _is_named_duration(sentence, index - 1):
            yield _words(sentence[max(0, index - 1) : index + 1])


def _name_given_to_dates(sentence: Tokens, bracket: int) -> Tokens:
    """As in 'to 30 June 2028 (the "Run Period")'."""
    close = find(sentence, ")", start=bracket, stop=bracket + 8)
    if not close or not has(sentence[max(0, bracket - 3) : bracket], "date"):
        return ()
    name = sentence[skip(sentence, bracket + 1, "article", "naming") : close]
    names_period = has(name, "period_noun", "window") and not any(word.text == "date" for word in name)
    return name if names_period and is_quoted(name[0]) else ()


def _is_named_duration(sentence: Tokens, index: int) -> bool:
    """The "Run" of "during the Run Period", when no window has been named yet."""
    word = at(sentence, index)
    if word.printed.islower() or word.is_("article", "exclusive", "topic", "preposition"):
        return False
    return before(sentence, index, "article", "time_padding").is_("during") and not has(sentence[:index], "window")


def _words(tokens: Tokens) -> Words:
    return tuple(word for token in tokens for word in token.text.split())
