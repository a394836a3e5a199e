"""Lists of labels: "Pay TV, SVOD and AVOD", "the French dubbed version", "French-speaking Belgium"."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rightsdesk.reading.words.tokens import Label, Token, Tokens, at, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Labels

_VERSIONS = ("dubbed", "subtitled", "original")
_BETWEEN_LABELS = (
    "joiner",
    ",",
    "article",
    "preposition",
    "label_padding",
    "including",
    "namely",
    "adverb",
    "idle",
    "(",
    ")",
    ":",
)
_NOT_AFTER_A_LANGUAGE = ("others", "topic", "licensor", "licensee")


class Mention(NamedTuple):
    start: int
    end: int
    axis: Axis
    names: tuple[str | Labels, ...]
    loose: bool = False


def mentions(tokens: Tokens, ignored: Container[int] = ()) -> list[Mention]:
    found: list[Mention] = []
    for single in _singles(tokens, ignored):
        last = found[-1] if found else None
        between = tokens[last.end : single.start] if last else ()
        if (
            not last
            or last.axis != single.axis
            or not all(token.is_(*_BETWEEN_LABELS) for token in between)
            or _turns(tokens, last, single)
        ):
            found.append(single)
        elif last.loose != single.loose and not any(token.is_("joiner", ",", "including") for token in between):
            # "SVOD streaming service" and "television by Pay TV" name one platform.
            found[-1] = Mention(last.start, single.end, last.axis, single.names if last.loose else last.names)
        else:
            found[-1] = Mention(
                last.start, single.end, last.axis, last.names + single.names, last.loose and single.loose
            )
    return found


def _singles(tokens: Tokens, ignored: Container[int]) -> Iterator[Mention]:
    index = 0
    while index < len(tokens):
        token, label = tokens[index], tokens[index].label
        end = index + 1
        if index in ignored:
            pass
        elif (label and label.axis is Axis.LANGUAGE) or token.is_(*_VERSIONS):
            mention = _languages(tokens, index)
            if mention:
                yield mention
                end = mention.end
        elif label:
            yield Mention(index, end, label.axis, (label.name,), label.loose)
        index = end


def _languages(tokens: Tokens, start: int) -> Mention | None:
    """A version word goes with the languages next to it: "dubbed into French and German", "French (dubbed)"."""
    first = tokens[start]
    place = at(tokens, start + 2).label
    if at(tokens, start + 1).is_("speaking") and first.label and place and place.axis is Axis.TERRITORY:
        return Mention(start, start + 3, Axis.TERRITORY, (f"{first.label.name}-speaking {place.name}",))
    leading, index = _versions(tokens, start)
    if leading:
        index = skip(tokens, index, "label_padding", "preposition", "article")
    languages: list[Label] = []
    end = index
    while (label := at(tokens, index).label) and label.axis is Axis.LANGUAGE:
        languages.append(label)
        end = index + 1
        index = skip(tokens, end, "joiner", ",")
    if not languages:
        end = _versions(tokens, start)[1]
        is_version = at(tokens, end).text in ("version", "versions", "rights", "form") or first.is_("original")
        return (
            Mention(start, end, Axis.LANGUAGE, (f"All languages ({' '.join(leading)})",))
            if is_version and not _names_language(tokens)
            else None
        )
    if is_nationality(tokens, end - 1):
        return None
    gap = skip(tokens, end, "label_padding", "(")
    trailing, after = (
        ([], end)
        if leading
        else _versions(
            tokens, gap + (at(tokens, gap).text in ("in", "with")) + (at(tokens, gap + 1).text in ("its", "the", "a"))
        )
    )
    versions = " ".join(leading or trailing)
    names = tuple(
        f"{label.name} ({versions})"
        if versions and str(label.name)[0].isalpha() and isinstance(label.name, str)
        else label.name
        for label in languages
    )
    return Mention(start, after if trailing else end, Axis.LANGUAGE, names)


def _versions(tokens: Tokens, index: int) -> tuple[list[str], int]:
    found, end = [], index
    while at(tokens, index).is_(*_VERSIONS):
        found += [version for version in _VERSIONS if tokens[index].is_(version)]
        end = index + 1
        index = skip(tokens, end, "joiner", ",")
        if at(tokens, index + 1).is_("label") and index > end and at(tokens, end - 2).is_("label"):
            break
    return found, end


def _names_language(tokens: Tokens) -> bool:
    return any(token.label and token.label.axis is Axis.LANGUAGE for token in tokens[:200])


def is_nationality(tokens: Tokens, index: int) -> bool:
    """ "Any German broadcaster" may mean the country rather than the language."""
    token, following = tokens[index], at(tokens, index + 1)
    if not token.label or token.label.axis is not Axis.LANGUAGE or not token.printed.isalpha():
        return False
    if at(tokens, skip(tokens, index - 1, "label", "joiner", ",", step=-1)).text in ("in", "into"):
        return False
    is_noun = following.text[:1].isalpha() and (
        not following.tags or following.is_("some_territory") or following.text == "license"
    )
    return (
        is_noun
        or _is_platform(following)
        or following.is_(*_NOT_AFTER_A_LANGUAGE)
        or following.text in ("market", "territory", "viewers")
    )


def _is_platform(token: Token) -> bool:
    return bool(token.label and token.label.axis is Axis.PLATFORM)


def _turns(tokens: Tokens, last: Mention, single: Mention) -> bool:
    """In "other than TVOD, that is, SVOD and AVOD" and "(other than PPV) and SVOD", the exception is over."""
    before = at(tokens, skip(tokens, last.start - 1, "article", "preposition", step=-1))
    between = tokens[last.end : single.start]
    closes = sum(token.is_(")") - token.is_("(") for token in between) > 0
    return before.is_("except") and (closes or has(between, "namely", "joins_after_exception"))


def with_on_demand_kinds(sentence: list[Token]) -> list[Token]:
    """In "subscription and ad-supported video on demand", "subscription" is SVOD."""
    if not has(sentence, "on demand"):
        return sentence
    platforms = [token for token in sentence if _is_platform(token)]
    on_demand = any(
        token.text.endswith(("on demand", "vod")) and (" " in token.text or token.text == "vod") for token in platforms
    )
    streamed = any(token.label and token.label.name in ("Streaming", "Online", "OTT") for token in platforms)
    if any(token.text.endswith(("tv", "television", "video")) for token in platforms):
        return sentence
    result = list(sentence)
    for index, token in enumerate(sentence):
        kind = next((tag.removeprefix("on demand: ") for tag in token.tags if tag.startswith("on demand: ")), "")
        # Ad-supported streaming may be FAST too, so that stays a hint.
        if kind and (on_demand or (streamed and kind != "AVOD")) and not at(sentence, index + 1).is_("topic"):
            result[index] = token.retagged("label", value=Label(Axis.PLATFORM, kind))
    return result
