"""The seasons and episodes that a label names: "Season 1, episodes 1-6", "S01E05-S02E03", "Season 2 onwards"."""

import re
from typing import NamedTuple

MOST_EPISODES = 1024
MOST_SEASONS = 200
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_TOKEN = re.compile(r"[0-9]+|[^\W0-9_]+|\.{2,}|[^\s.,;:/&|()\[\]#_]")
_COUNT = re.compile(r"(?<=\d) ?[-\u2010-\u2015,(] ?\d{1,3} ep(?:isode)?s\)?$")
_SYMBOLS = {
    **dict.fromkeys(("season", "seasons", "series", "s"), "S"),
    **dict.fromkeys(("episode", "episodes", "ep", "eps", "e"), "E"),
    **dict.fromkeys(("to", "through", "thru", "..", "...", *"-~\u2026\u2192\u2010\u2011\u2012\u2013\u2014\u2015"), "-"),
    **dict.fromkeys(("onward", "onwards", "later", "beyond"), ">"),
    **dict.fromkeys(("and", "the", "inclusive", "only", "all", "from"), ""),
    **{"of": "o", "+": "+"},
}
# A label is matched by its shape, in which each token is one letter and a number is "n".
_SEASONS = r"Sn(?:[-+]?S?n)*"
_EPISODES = r"En(?:[-+]?E?n)*"
_SEASON_FIRST = re.compile(rf"({_SEASONS})(?:-?({_EPISODES}(?:[-+>]$)?)|-?E|([-+>]$))?(?:\+(?=S))?")
_SEASON_LAST = re.compile(rf"(?:({_EPISODES}[-+>]?)|E)[-o]?(Sn(?:-S?n|n)*)")
_NO_SEASON = re.compile(rf"{_EPISODES}[-+>]?")
_SPAN = re.compile(r"SnEn-SnEn")


class Part(NamedTuple):
    """No seasons means any season, and no episodes means all of them."""

    seasons: list[int]
    episodes: list[int]
    onwards: bool = False
    """Every later season too."""


def parts_named(label: str) -> list[Part] | None:
    """None unless every token is accounted for, since a range that is read as its two ends loses what lies between."""
    shape, numbers = "", []
    for token in _TOKEN.findall(_COUNT.sub("", label.casefold())):
        if token in _WORDS or (token.isascii() and token.isdigit() and len(token) < 7):
            shape += "n"
            numbers.append(_WORDS.index(token) if token in _WORDS else int(token))
        elif token not in _SYMBOLS:
            return None
        elif symbol := _SYMBOLS[token]:
            shape += symbol
            numbers.append(0)
    if not shape or max(numbers) >= MOST_EPISODES:
        return None
    try:
        parts = _parts(shape, numbers)
    except ValueError:
        return None
    return parts if all(season < MOST_SEASONS for part in parts for season in part.seasons) else None


def _parts(shape: str, numbers: list[int]) -> list[Part]:
    def listed(span: tuple[int, int]) -> list[int]:
        found: list[int] = []
        for at in range(*span):
            if shape[at] == "n":
                ranging = found and shape[max(at - 2, 0) : at].rstrip("SE").endswith("-")
                found += _run(found[-1], numbers[at]) if ranging else [numbers[at]]
        return found + (_run(found[-1], MOST_EPISODES - 1) if found and shape[span[1] - 1] != "n" else [])

    if _SPAN.fullmatch(shape):
        return _span(numbers[1], numbers[3], numbers[6], numbers[8])
    if _NO_SEASON.fullmatch(shape):
        return [Part([], listed((0, len(shape))))]
    if match := _SEASON_LAST.fullmatch(shape):
        return [Part(listed(match.span(2)), listed(match.span(1)))]
    parts, at = [], 0
    while at < len(shape):
        if not (match := _SEASON_FIRST.match(shape, at)):
            raise ValueError(shape)
        parts.append(Part(listed(match.span(1)), listed(match.span(2))))
        if match[3]:
            parts.append(Part(parts[-1].seasons[-1:], [], onwards=True))
        at = match.end()
    return parts


def _span(season: int, episode: int, last_season: int, last_episode: int) -> list[Part]:
    if season == last_season:
        return [Part([season], _run(episode, last_episode))]
    between = [Part([n], []) for n in _run(season, last_season)[1:-1]]
    return [Part([season], _run(episode, MOST_EPISODES - 1)), *between, Part([last_season], _run(1, last_episode))]


def _run(first: int, last: int) -> list[int]:
    if last < first:
        raise ValueError(last)
    return list(range(first, last + 1))
