"""Clause Extracts: each stretch of text goes to a grant, or to review. None is dropped."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rightsdesk.formats.request_headers import Header, Keyed, read_header, read_keyed, side_of
from rightsdesk.formats.request_lines import Line, blank_quote_marks, split_lines
from rightsdesk.formats.values import is_missing
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.terms import Span

Stray = tuple[Span, str]

_NO_CLAUSES = re.compile(
    r"\W*(?:none|nil|no (?:clauses?|clause (?:text|extracts?)|extracts?))"
    r"(?: (?:was|were|is|are))?(?: (?:supplied|provided|available|attached|extracted|given|on file))?\W*",
    re.IGNORECASE,
)
_SHORT_TITLE = re.compile(
    r"(?!.*\b(?:no|not|shall|will|may|is|are|except|exclud\w+|only|means)\b)(?:[a-z&-]+ ?){1,3}", re.I
)
_UNTIED = "This text is among the clauses, but nothing ties it to Grant A or Grant B, so it was not read."


@dataclass
class _Stretch:
    side: str
    ref: str = ""
    heading: str = ""
    header: Line | None = None
    first: Line | None = None
    last: Line | None = None
    excused: bool = False
    """It needs no text of its own."""


def stray(page: str, start: int, end: int, reason: str, ref: str = "") -> Stray:
    return Span.whole(Clause(ref, page[start:end], "", start)), reason


def read_clauses(page: str, lines: Sequence[Line], group: str = "") -> tuple[list[tuple[str, Clause]], list[Stray]]:
    """Each clause with its grant's letter. `group` is the grant that text belongs to unless it says otherwise."""
    cutter = _Cutter(group)
    for at, line in enumerate(lines):
        cutter.take(line, lines[at + 1] if at + 1 < len(lines) else None)
    clauses, strays = [], []
    for part in cutter.stretches:
        if not (part.first and part.last):
            if part.header and not part.excused:
                reason = "This clause is named, but its words are not on the page."
                strays.append(stray(page, part.header.start, part.header.end, reason, part.ref))
            continue
        text = page[part.first.start : part.last.end]
        if not part.ref and len(text) < 80 and (_NO_CLAUSES.fullmatch(text) or is_missing(text)):
            continue
        if part.side in ("A", "B"):
            clauses.append((part.side, Clause(part.ref, text, part.heading, part.first.start)))
        else:
            strays.append(stray(page, part.first.start, part.last.end, _UNTIED, part.ref))
    return clauses, strays


def split_clauses(text: str, side: str = "A") -> tuple[Clause, ...]:
    """One contract's clauses as typed into a box: "4.2 (Holdback) For 60 days ...", or bare paragraphs."""
    page = blank_quote_marks(text)
    clauses, strays = read_clauses(page, list(split_lines(page)), side)
    found = [clause for _, clause in clauses] + [span.clause for span, _ in strays]
    return tuple(sorted(found, key=lambda clause: clause.offset))


class _Cutter:
    def __init__(self, group: str) -> None:
        self.group = group
        self.stretches: list[_Stretch] = []
        self.open: _Stretch | None = None
        self.previous: Line | None = None

    def take(self, line: Line, following: Line | None) -> None:
        header = read_header(line.text)
        if line.is_rule:
            if self.open and self.open.first and not self._is_inside(line):
                self.open = None
        elif header and self._is_header(header, line):
            self._begin(header, line, following)
        else:
            if self.open and line.opens_paragraph and self._has_left_clause(self.open, line):
                self.open = None
            self._add(line)
        self.previous = line

    def _is_inside(self, line: Line) -> bool:
        return bool(self.open and self.open.header and line.indent > self.open.header.indent + 1)

    def _is_header(self, header: Header, line: Line) -> bool:
        """A wrapped sentence can also begin a line with "clause A-4.2"."""
        before = self.previous
        fresh = line.opens_paragraph or not before or before.text[-1] in '.;)"\u201d' or bool(read_keyed(before.text))
        fresh = fresh or bool(self.open and not self.open.first) or not self.open
        if header.is_group:
            return fresh and not self._is_inside(line)
        if header.is_full:
            return fresh or header.text_at == len(line.text) or (header.is_set_off and not self._is_inside(line))
        if not fresh or self._is_inside(line):
            return False
        if self.open and self.open.header and self.open.ref and not self.open.first:
            return header.text_at == len(line.text) and bool(header.side or header.says_clause)
        if header.says_clause:
            return header.is_set_off
        if header.side:
            return any(map(str.isdigit, header.ref)) and (header.is_set_off or line.opens_paragraph)
        return (
            bool(self.group)
            and (header.ref[0].isdigit() or " " in header.ref)
            and (header.is_set_off or "." in header.ref)
        )

    @staticmethod
    def _has_left_clause(clause: _Stretch, line: Line) -> bool:
        """A paragraph back at the margin is no part of an indented clause above it."""
        if not (clause.header and clause.first):
            return False
        return clause.first.number > clause.header.number and line.indent <= clause.header.indent < clause.first.indent

    def _begin(self, header: Header, line: Line, following: Line | None) -> None:
        if header.is_full and (header.is_group or header.side != self.group):
            self.group = header.side if header.is_group else ""
        side = header.side if header.is_full else self.group or header.side
        self._open(_Stretch(side, header.ref, header.heading, line, excused=header.is_group))
        rest = line.text[header.text_at :]
        has_body = following and not following.opens_paragraph and not read_header(following.text)
        if has_body and not header.heading and len(rest) < 40 and _SHORT_TITLE.fullmatch(rest):
            self.stretches[-1].heading = rest
        elif rest:
            self._add(line._replace(start=line.start + header.text_at, text=rest))

    def _open(self, stretch: _Stretch) -> _Stretch:
        self.stretches.append(stretch)
        self.open = stretch
        return stretch

    def _add(self, line: Line) -> None:
        keyed = read_keyed(line.text)
        if keyed and keyed.side and not self._belongs(keyed):
            if before := line.text[: keyed.at].rstrip().rstrip("-*\u2022"):
                self._extend(line._replace(text=before))
            self._add_keyed(keyed, line._replace(start=line.start + keyed.at, text=line.text[keyed.at :]))
        else:
            self._extend(line)

    def _extend(self, line: Line) -> None:
        stretch = self.open or self._open(_Stretch(self.group))
        stretch.first, stretch.last = stretch.first or line, line

    def _belongs(self, keyed: Keyed) -> bool:
        if not self.open or self.open.side != keyed.side:
            return False
        return not keyed.ref or _number(keyed.ref) == _number(self.open.ref)

    def _add_keyed(self, keyed: Keyed, line: Line) -> None:
        """It is a clause of its own. Prose after it goes on with the clause that it interrupted."""
        around = self.open
        self.stretches.append(_Stretch(keyed.side, keyed.ref, first=line, last=line))
        if around and (around.first or around.side == keyed.side):
            around.excused = True
            self._open(_Stretch(around.side, around.ref, around.heading, around.header, excused=True))


def _number(ref: str) -> str:
    return (ref[1:].lstrip("-.") if side_of(ref) else ref).casefold()
