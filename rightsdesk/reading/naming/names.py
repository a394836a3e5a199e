"""Finds the names that a contract gives to things, before their meanings are read."""

import re
from collections.abc import Iterator

from rightsdesk.reading.words.lexicon import words_of
from rightsdesk.reading.words.tokens import Token, Tokens, at, find, has, skip

_QUOTED = re.compile(
    r"(?<!\w)[\"\u201c\u201e\u00ab'\u2018]\s?([^\W\d_][^\"\u201c\u201d\u00bb\u2018]{0,60}?)[,.]?\s?[\"\u201d\u201c\u00bb'\u2019](?!\w)"
)
_LONGEST = 6
_VALUES = ("label", "quantity", "date", "first", "some_period", "limb", "day_after", "day_before", "ends", "starts")
_BEFORE_VERB = ("modal", "adverb", "be", "(", "negation", "both_parties", "idle", "agreement")
_NOT_NAMES = (
    "agreement",
    "article",
    "preposition",
    "joiner",
    "modal",
    "pronoun",
    "negation",
    "licensor",
    "licensee",
    "idle",
    "condition",
)


def quoted_names(text: str) -> Iterator[tuple[str, ...]]:
    for match in _QUOTED.finditer(text):
        words = words_of(match[1])
        words = words[1:] if words[:1] == ("the",) else words
        if 0 < len(words) <= _LONGEST:
            yield words


def unquoted_names(sentence: Tokens, caseless: bool) -> Iterator[tuple[str, ...]]:
    """The subject of "means", or of a weaker verb with a value straight after it."""
    for index, token in enumerate(sentence):
        if "means" in token.tags or ("weakly_means" in token.tags and value_follows(sentence, index)):
            end = index - 1
            while end >= 0 and (
                sentence[end].is_(*_BEFORE_VERB)
                or (sentence[end].is_("label_padding") and not _is_in_name(sentence[end], caseless))
            ):
                end -= 1
            start = end
            while end - start < _LONGEST and _is_in_name(at(sentence, start), caseless):
                start -= 1
            if end - start > 1 and at(sentence, start + 1).is_("concession", "only"):
                start += 1
            before = at(sentence, start)
            if start < end and (
                before.is_("edge", "article", ",", ";", "limb", ":", "agreement")
                or before.text in ("to", "and", "term", "expression")
            ):
                yield tuple(
                    word for part in sentence[start + 1 : end + 1] for word in part.text.split() if word != "the"
                )


def defining_verb(sentence: Tokens, name: int) -> int | None:
    """Where "means" or the like follows a name, past any aside between commas."""
    index = name + 1
    if at(sentence, index).is_(",") and (comma := find(sentence, ",", start=index + 1, stop=index + 16)):
        index = comma + 1
    elif at(sentence, index).is_("(") and (close := find(sentence, ")", start=index + 1, stop=index + 9)):
        index = close + 1
    weak = None
    while at(sentence, index).is_(*_BEFORE_VERB, "label_padding", "means", "weakly_means"):
        if sentence[index].is_("means"):
            return index
        weak = index if sentence[index].is_("weakly_means") else weak
        index += 1
    return weak


def value_follows(tokens: Tokens, verb: int) -> bool:
    index = skip(tokens, verb + 1, "article", "adverb", "only", "namely", ":", "weakly_means", "label_padding")
    return at(tokens, index).is_(*_VALUES, "defined") and has(
        tokens[index : index + 16], "label", "quantity", "date", "defined"
    )


def is_quoted(token: Token) -> bool:
    opening = token.clause.text[max(0, token.start - 6) : token.start].lower().removesuffix("the ").rstrip(" ")
    return opening[-1:] in tuple("\"'\u201c\u201e\u00ab\u2018")


def _is_in_name(token: Token, caseless: bool) -> bool:
    if not token.text[:1].isalpha() or (
        token.is_(*_NOT_NAMES) and not token.is_("label") and token.clause.text[token.start - 1 : token.start] != "-"
    ):
        return False
    if caseless:
        return not token.is_("be", "namely", "means") and token.text not in (
            "expression",
            "term",
            "word",
            "words",
            "phrase",
        )
    return (
        token.clause.text[token.start - 1 : token.start] == "-"
        or token.printed.rsplit(None, 1)[-1][:1].isupper()
        or token.printed[:1].isupper()
    )


def window_aliases(sentence: Tokens) -> Iterator[tuple[str, ...]]:
    """Whatever period a granting sentence runs for is the licence window: "for the Run Period"."""
    if not has(sentence, "exclusive", "non_exclusive") or not has(sentence, "label"):
        return
    if has(sentence, "holdback", "restrain", "option", "renewal", "exclusivity") or has(sentence[:12], "negation"):
        return
    for index, token in enumerate(sentence):
        if (
            token.is_("(")
            and has(sentence[max(0, index - 3) : index], "date")
            and (close := find(sentence, ")", start=index, stop=index + 8))
        ):
            name = sentence[skip(sentence, index + 1, "article", "naming") : close]
            if (
                name
                and is_quoted(name[0])
                and has(name, "period_noun", "window")
                and not any(word.text == "date" for word in name)
            ):
                yield tuple(word for part in name for word in part.text.split())
        word = at(sentence, index - 1)
        if (
            token.text in ("period", "term")
            and not word.printed.islower()
            and not word.is_("article", "exclusive", "topic", "preposition")
        ):
            if at(sentence, skip(sentence, index - 2, "article", "time_padding", step=-1)).is_("during") and not has(
                sentence[: index - 1], "window"
            ):
                yield (*word.text.split(), token.text)


def other_number(name: tuple[str, ...]) -> tuple[str, ...]:
    """The singular of a plural name, and the plural of a singular one."""
    word = name[-1]
    if word.endswith("s"):
        return (*name[:-1], word[:-3] + "y" if word.endswith("ies") else word[:-1])
    return (*name[:-1], word[:-1] + "ies" if word.endswith("y") else word + "s")
