"""Page numbers, running headers and footers, blanked out so that every offset stays true."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

_LINE = re.compile(r"[^\s](?:[^\n\f]*[^\s])?")
_NUMBER = r"(?:page )?(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,4})(?: ?(?:of|/) ?\d{1,3})?"
_PAGE_NUMBER = re.compile(rf"[-\u2013\u2014\[]? ?{_NUMBER} ?[-\u2013\u2014\]]?|<page>(?: +\d+)?", re.IGNORECASE)
_NUMBER_AT_LINE_END = re.compile(r"(?<=  )(?:- ?\d{1,3} ?-|\d{1,3}|Page \d{1,3}(?: of \d{1,3})?)$")
_RULE = re.compile(r"[-=_]{4,}")
_VERB = re.compile(r"(?i)\b(?:shall|will|may not|means|grants|is|are)\b")
_LONGEST_LINE = 330
_SHORTEST_PAGE = 500
_EDGE_LINES = 3
# Characters that stand in for others, one for one.
_PLAIN = (
    dict.fromkeys("\u201c\u201d\u201e\u02ba", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u200b\ufeff", " ")
    | dict.fromkeys("\u2010\u2011", "-")
    | {"\r": "\n"}
)


class Stripped(NamedTuple):
    text: str
    page_starts: tuple[int, ...]
    """The file's own, or else those that its running footer shows."""


class _Line(NamedTuple):
    start: int
    end: int
    text: str


def strip_furniture(text: str, page_starts: Sequence[int] = (), labels: Iterable[str] = ()) -> Stripped:
    """A line that begins with one of `labels` belongs to the deal, however often it comes back."""
    text = text.replace("\r\n", " \n")
    for odd, plain in _PLAIN.items():
        text = text.replace(odd, plain)
    text = re.sub(r"(?m)^>[> ]*", lambda quote_marks: " " * len(quote_marks[0]), text)
    lines = [_Line(match.start(), match.end(), match[0]) for match in _LINE.finditer(text)]
    numbers = {at for at, line in enumerate(lines) if _is_page_number(text, line)}
    running = _running_lines(text, lines, numbers, page_starts)
    fields = tuple(f"{label.lower()}{mark}" for label in labels for mark in ":\t")
    running = [places for places in running if not lines[places[0]].text.lower().startswith(fields)]
    dropped = numbers.union(*running)
    blanks = [(lines[at].start, lines[at].end) for at in dropped]
    for at in dropped - {0}:
        if at - 1 not in dropped and (number := _NUMBER_AT_LINE_END.search(lines[at - 1].text[-24:])):
            blanks.append((lines[at - 1].end - len(number[0]), lines[at - 1].end))
    pieces, done = [], 0
    for start, end in sorted(blanks):
        pieces += [text[done:start], " " * (end - start)]
        done = end
    stripped = _RULE.sub(lambda rule: rule[0] if "_" in rule[0] else " " * len(rule[0]), "".join(pieces) + text[done:])
    stripped = stripped.replace("\n\f", "\n ").replace("\f", "\n")
    return Stripped(stripped, tuple(page_starts) or _page_starts(lines, running, dropped))


def _is_page_number(text: str, line: _Line) -> bool:
    """A bare number counts only beside a gap: in wrapped text, it may be the last word of a sentence."""
    if not _PAGE_NUMBER.fullmatch(line.text):
        return False
    before, after = text[max(0, line.start - 90) : line.start], text[line.end : line.end + 90]
    gaps = before[len(before.rstrip()) :], after[: len(after) - len(after.lstrip())]
    return not line.text.isalnum() or line.end == len(text.rstrip()) or any(g.count("\n") > 1 for g in gaps)


def _running_lines(text: str, lines: list[_Line], numbers: set[int], page_starts: Sequence[int]) -> list[list[int]]:
    """Lines that come back a page apart, at a page's edge. A repeated term of the deal is neither."""
    repeats: dict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        if len(line.text) <= _LONGEST_LINE and at not in numbers:
            repeats["".join(_without_page_number(line.text).split())].append(at)
    starts = iter([*page_starts[1:], float("inf")])
    edges, next_page = numbers | {0, len(lines) - 1}, next(starts)
    for at, line in enumerate(lines):
        while line.start >= next_page:
            edges |= {at - 1, at}
            next_page = next(starts)
        if not page_starts and at and text.count("\n", lines[at - 1].end, line.start) > 3:
            edges.add(at - 1)
    near = {at + step for at in edges for step in range(1 - _EDGE_LINES, _EDGE_LINES)}
    running = []
    for wording, places in repeats.items():
        if len(places) < (2 if 1 < len(page_starts) < 4 else 3) or sum(c.isalpha() for c in wording) < 4:
            continue
        gaps = sorted(lines[b].start - lines[a].start for a, b in pairwise(places))
        at_edges = [at for at in places if at in near]
        is_sentence = wording[-1] in ".;:," and _VERB.search(lines[places[0]].text)
        if gaps[len(gaps) // 2] >= _SHORTEST_PAGE and len(at_edges) >= 0.8 * len(places) and not is_sentence:
            running.append(at_edges)
    return running


def _without_page_number(line: str) -> str:
    """Other numbers stay: "Territory 1" and "Territory 2" on two schedules are two lines."""
    return re.sub(r"(?i)\bpage \d+|(?:^|(?<=[-|] )|(?<=  ))\d{1,3}(?=$|  | [-|])", "", line).strip()


def _page_starts(lines: list[_Line], running: list[list[int]], dropped: set[int]) -> tuple[int, ...]:
    """Only a line that ends the last page too is known to be a footer on every page."""
    footers = [places for places in running if dropped.issuperset(range(places[-1], len(lines)))]
    return (0, *(lines[at].end for at in max(footers, key=len)[:-1])) if footers else ()
