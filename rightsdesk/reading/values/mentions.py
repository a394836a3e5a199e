"""Lists of labels: "Pay TV, SVOD and AVOD", "the French dubbed version", "French-speaking Belgium"."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from rightsdesk.reading.words.tokens import Label, Token, Tokens, after, at, before, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, Labels

_VERSIONS = ("dubbed", "subtitled", "original")
_LINKS = ("joiner", ",", "including")
_BETWEEN_LABELS = (*_LINKS, "article", "preposition", "label_padding", "namely", "adverb", "idle", "(", ")", ":")
_AFTER_A_NATIONALITY = ("others", "topic", "licensor", "licensee")
_ON_DEMAND = "on demand: "
_OF_A_COUNTRY = "of a country: "


class Mention(NamedTuple):
    start: int
    end: int
    axis: Axis
    names: tuple[str | Labels, ...]
    loose: bool = False


def mentions(tokens: Tokens, ignored: Container[int] = ()) -> list[Mention]:
    found: list[Mention] = []
    for single in _singles(tokens, ignored):
        if not found or not _continues(tokens, found[-1], single):
            found.append(single)
            continue
        last = found[-1]
        if last.loose != single.loose and not has(tokens[last.end : single.start], *_LINKS):
            # "SVOD streaming service" and "television by Pay TV" name one platform.
            found[-1] = last._replace(end=single.end, names=single.names if last.loose else last.names, loose=False)
        else:
            found[-1] = last._replace(
                end=single.end, names=last.names + single.names, loose=last.loose and single.loose
            )
    return found


def _continues(tokens: Tokens, last: Mention, single: Mention) -> bool:
    between = tokens[last.end : single.start]
    if last.axis != single.axis or not all(token.is_(*_BETWEEN_LABELS) for token in between):
        return False
    if has(between, "idle") and not has(between, "including"):  # "Sweden and no other country, Finland being left out"
        return False
    # "Europe, Spain being excepted" and "save for Airline, every medium" are no lists.
    starts_afresh = after(tokens, single.end - 1, "negation").text == "being" or single.names == (EVERY,)
    if starts_afresh and not has(between, "joiner"):
        return False
    # In "other than TVOD, that is, SVOD and AVOD" and "(other than PPV) and SVOD", the exception is over.
    closes = sum(token.is_(")") - token.is_("(") for token in between) > 0
    turns = closes or has(between, "namely", "joins_after_exception")
    return not (turns and before(tokens, last.start, "article", "preposition").is_("except"))


def _singles(tokens: Tokens, ignored: Container[int]) -> Iterator[Mention]:
    done = 0
    for index, token in enumerate(tokens):
        if index < done or index in ignored:
            continue
        if token.is_(*_VERSIONS) or (token.value and token.names(Axis.LANGUAGE)):
            if mention := _region(tokens, index) or _languages(tokens, index):
                yield mention
                done = mention.end
        elif isinstance(label := token.value, Label):
            yield Mention(index, index + 1, label.axis, (label.name,), label.loose)


def _region(tokens: Tokens, start: int) -> Mention | None:
    """As in "French-speaking Belgium"."""
    language, place = tokens[start].label, at(tokens, start + 2).label
    if language and at(tokens, start + 1).is_("speaking") and place and place.axis is Axis.TERRITORY:
        return Mention(start, start + 3, Axis.TERRITORY, (f"{language.name}-speaking {place.name}",))
    return None


def _languages(tokens: Tokens, start: int) -> Mention | None:
    """A version word goes with the languages next to it: "dubbed into French and German", "French (dubbed)"."""
    versions, end = _versions(tokens, start)
    index = skip(tokens, end, "label_padding", "preposition", "article") if versions else end
    languages: list[Label] = []
    while (label := at(tokens, index).label) and label.axis is Axis.LANGUAGE:
        languages.append(label)
        end = index + 1
        index = skip(tokens, end, "joiner", ",")
    if not languages:
        return _version_alone(tokens, start, end, versions)
    if is_nationality(tokens, end - 1):
        return None
    if not versions:
        versions, end = _trailing_versions(tokens, end)
    return Mention(start, end, Axis.LANGUAGE, tuple(_in_version(label.name, versions) for label in languages))


def _version_alone(tokens: Tokens, start: int, end: int, versions: list[str]) -> Mention | None:
    """As in "dubbed versions", when no language is named."""
    is_version = at(tokens, end).text in ("version", "versions", "rights", "form") or tokens[start].is_("original")
    if not is_version or any(token.names(Axis.LANGUAGE) for token in tokens[:200]):
        return None
    return Mention(start, end, Axis.LANGUAGE, (_in_version("All languages", versions),))


def _in_version(name: str | Labels, versions: list[str]) -> str | Labels:
    return f"{name} ({' '.join(versions)})" if versions and isinstance(name, str) and name[0].isalpha() else name


def _trailing_versions(tokens: Tokens, end: int) -> tuple[list[str], int]:
    """As in "French (dubbed)" and "French in its dubbed version"."""
    gap = skip(tokens, end, "label_padding", "(")
    start = gap + (at(tokens, gap).text in ("in", "with")) + (at(tokens, gap + 1).text in ("its", "the", "a"))
    versions, stop = _versions(tokens, start)
    return versions, stop if versions else end


def _versions(tokens: Tokens, index: int) -> tuple[list[str], int]:
    """A run such as "dubbed or subtitled", and where it ends."""
    found, end = [], index
    while at(tokens, index).is_(*_VERSIONS):
        found += [version for version in _VERSIONS if tokens[index].is_(version)]
        end = index + 1
        index = skip(tokens, end, "joiner", ",")
        # In "French dubbed and subtitled German", each has its own.
        if index > end and at(tokens, end - 2).is_("label") and at(tokens, index + 1).is_("label"):
            break
    return found, end


def is_nationality(tokens: Tokens, index: int) -> bool:
    """As in "any German broadcaster", which may mean the country rather than the language."""
    token, following = tokens[index], at(tokens, index + 1)
    if not token.names(Axis.LANGUAGE) or not token.printed.isalpha():
        return False
    if before(tokens, index, "label", "joiner", ",").text in ("in", "into"):
        return False
    if following.text[:1].isalpha() and (not following.tags or following.is_("some_territory")):
        return True
    is_trade_noun = following.text in ("license", "market", "territory", "viewers")
    return is_trade_noun or following.names(Axis.PLATFORM) or following.is_(*_AFTER_A_NATIONALITY)


def with_on_demand_kinds(sentence: list[Token]) -> list[Token]:
    """In "subscription and ad-supported video on demand", "subscription" is SVOD."""
    if not has(sentence, "on demand"):
        return sentence
    platforms = [token for token in sentence if token.names(Axis.PLATFORM)]
    if any(token.text.endswith(("tv", "television", "video")) for token in platforms):
        return sentence
    on_demand = any(_says_on_demand(token.text) for token in platforms)
    streamed = any(token.label and token.label.name in ("Streaming", "Online", "OTT") for token in platforms)
    result = list(sentence)
    for index, token in enumerate(sentence):
        kind = _named_by(token, _ON_DEMAND)
        # Ad-supported streaming may be FAST too, so that stays a hint.
        if kind and (on_demand or (streamed and kind != "AVOD")) and not at(sentence, index + 1).is_("topic"):
            result[index] = token.retagged("label", value=Label(Axis.PLATFORM, kind))
    return result


def with_nationalities(sentence: list[Token]) -> list[Token]:
    """In "Canadian AVOD" and "the Swiss rights", the adjective is a territory."""
    if not has(sentence, "of a country"):
        return sentence
    result = list(sentence)
    for index, token in enumerate(sentence):
        country = _named_by(token, _OF_A_COUNTRY)
        noun = at(sentence, index + 1)
        if country and (noun.names(Axis.PLATFORM) or noun.text in ("rights", "market")):
            result[index] = token.retagged("label", value=Label(Axis.TERRITORY, country))
    return result


def _named_by(token: Token, prefix: str) -> str:
    """The "SVOD" of a word on the list "on demand: SVOD"."""
    return next((tag.removeprefix(prefix) for tag in token.tags if tag.startswith(prefix)), "")


def _says_on_demand(platform: str) -> bool:
    """As in "VOD" and "free VOD", but not "SVOD"."""
    return platform.endswith(("on demand", "vod")) and (" " in platform or platform == "vod")
