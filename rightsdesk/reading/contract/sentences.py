"""A contract's sentences, each with its words and the cues found among them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rightsdesk.reading.contract.outline import Outline
from rightsdesk.rights.grant import Clause

_BREAK = re.compile(
    r"(?=[.?\n]| [ \n])"  # a quick refusal of most places
    r"(?:[.?][\"')\]]*(\s+)(?=[A-Z\"(\[\d])|(?<![\s,;:a-z])( *\n *\n\s*| {3,})(?=[A-Z\"])|(\n\n)(?=[A-Z\"]))"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Inc|Corp|Co|Ltd|No|Nos|Mr|Mrs|Ms|Dr|St|Ave|Sec|Art|vs?|Pty|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|INC|CORP|LTD|CO)"
    r"|\b\w\.\w)$"
)
_HANGS = re.compile(r"\b(?:the|of|to|and|or|in|by|for|with|a|an|any|such|this|that|on|under|from|as|all|its|each)$")
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 1900  # a longer sentence is cut at its semicolons, so that a quote can be taken in at a glance


class _Phrase(NamedTuple):
    words: list[str]
    is_stem: bool
    lists: list[str]


class Cues:
    """Finds the phrases of some word lists, longest first. A final * stands for any ending of the last word."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        names: dict[tuple[tuple[str, ...], bool], list[str]] = defaultdict(list)
        for name, phrases in lists.items():
            for phrase in phrases:
                names[tuple(_WORD.findall(phrase.lower())), phrase.endswith("*")].append(name)
        self._by_first: dict[str, list[_Phrase]] = defaultdict(list)
        self._stems: dict[str, _Phrase] = {}
        for (words, is_stem), among in sorted(names.items(), key=lambda entry: -len(entry[0][0])):
            if is_stem and len(words) == 1:
                self._stems[words[0]] = _Phrase(list(words), True, among)
            else:
                self._by_first[words[0]].append(_Phrase(list(words), is_stem, among))
        self._beginning = lru_cache(maxsize=50_000)(self._phrases_beginning)

    def _phrases_beginning(self, word: str) -> list[_Phrase]:
        stems = [self._stems[word[:size]] for size in range(len(word), 2, -1) if word[:size] in self._stems]
        return [*self._by_first.get(word, ()), *stems]

    def find(self, text: str) -> dict[str, list[int]]:
        """For each list, the positions of its phrases, counted in words."""
        words = _WORD.findall(text.lower())
        found: dict[str, list[int]] = {}
        free = 0
        for at, phrases in enumerate(map(self._beginning, words)):
            if not phrases or at < free:
                continue
            following = words[at + 1] if at + 1 < len(words) else ""
            for phrase, is_stem, names in phrases:
                end = at + len(phrase)
                if end < free or (end > at + 1 and not following.startswith(phrase[1])):
                    continue
                here = words[at:end]
                if here == phrase or (is_stem and here[:-1] == phrase[:-1] and here[-1].startswith(phrase[-1])):
                    free = end
                    for name in names:
                        found.setdefault(name, []).append(at)
        return found


class Words:
    """The tables of contract_words.toml."""

    def __init__(self, tables: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        self.cues = Cues(tables["cues"])
        self.lists = tables["lists"]
        self.labels = [label for name, labels in self.lists.items() if name.endswith("_label") for label in labels]


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    text: str
    """With single spaces."""
    clause: Clause
    cues: Mapping[str, list[int]]
    heading_cues: Mapping[str, list[int]]

    def has(self, *lists: str) -> bool:
        return not self.cues.keys().isdisjoint(lists)

    def under(self, *lists: str) -> bool:
        """Whether its clause's heading has a phrase of one of these lists."""
        return not self.heading_cues.keys().isdisjoint(lists)

    def then(self, first: str, second: str, within: int) -> bool:
        """Whether a phrase of one list is followed by a phrase of another, at most `within` words on."""
        if first not in self.cues or second not in self.cues:
            return False
        return any(0 < b - a <= within for a in self.cues[first] for b in self.cues[second])

    def opens_with(self, name: str, within: int) -> bool:
        return name in self.cues and self.cues[name][0] < within

    def near(self, one: str, other: str, within: int) -> bool:
        return self.then(one, other, within) or self.then(other, one, within)


def sentences(outline: Outline, cues: Cues) -> list[Sentence]:
    found = []
    for clause in outline.clauses:
        heading = cues.find(clause.heading)
        for start, end in _cut_long(clause.text, _stretches(clause.text)):
            text = " ".join(clause.text[start:end].split())
            found.append(Sentence(clause.offset + start, clause.offset + end, text, clause, cues.find(text), heading))
    return found


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for match in _BREAK.finditer(text):
        before = text[max(start, match.start() - 12) : match.start()]
        is_marker = match.start() - start < 4
        if (match[1] and is_marker) or (_ABBREVIATION if match[1] else _HANGS).search(before):
            continue
        if (end := len(text[start : match.start(match.lastindex or 0)].rstrip()) + start) > start:
            yield start, end
        start = match.end()
    if start < len(text):
        yield start, len(text)


def _cut_long(text: str, stretches: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for start, end in stretches:
        while end - start > _LONGEST:
            cuts = (text.rfind(mark, start + _LONGEST // 4, start + _LONGEST) for mark in (";", ",", " "))
            cut = next((cut for cut in cuts if cut > 0), start + _LONGEST - 1) + 1
            if words := text[start:cut].rstrip():
                yield start, start + len(words)
            start = end - len(text[cut:end].lstrip())
        yield start, end
