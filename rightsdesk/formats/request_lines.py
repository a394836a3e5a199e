"""A request page cut into lines that know their place, and the lines into sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rightsdesk.formats.request_headers import read_header, read_keyed

Kind = Literal["preamble", "banner", "title", "A", "B", "policy", "clauses", "contact", "notes", "unknown"]

_BREAKS = r"\r\n\x0b\x0c\x85\u2028\u2029"
_LINE = re.compile(rf"([^{_BREAKS}]*)(?:\r\n|[{_BREAKS}]|\Z)")
_QUOTE_MARKS = re.compile(rf"(?<![^{_BREAKS}\ufeff])[ \t\xa0]*+>[> \t\xa0]*+")
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF])
_RULE = re.compile(r"[-=_~*`\u2010-\u2015\u2500-\u2550 \t]+")
_LONGEST_HEADING = 80
_NAMES: dict[Kind, tuple[str, str]] = {
    # The printed name, and looser ones that count only when they are underlined.
    "banner": (r"synthetic record", r"synthetic.*"),
    "title": (r"title and request", r"title|request|(?:rights )?clearance request|request details"),
    "A": (r"grant a (?:deal )?summary|deal summary (?:for )?grant a", r"(?:grant|deal) a(?: deal| details)?"),
    "B": (r"grant b (?:deal )?summary|deal summary (?:for )?grant b", r"(?:grant|deal) b(?: deal| details)?"),
    "policy": (r"clearance policy(?: default)?", r"(?:default )?(?:clearance )?policy|clearance policy .*"),
    "clauses": (r"clause extracts?", r"(?:contract |relevant )?(?:clauses|(?:clause )?(?:extracts|excerpts))"),
    "contact": (r"rights manager contacts?", r"contacts?(?: details)?|rights manager"),
    "notes": (r"rights notes?", r"notes?|comments"),
}
_PRINTED = {kind: re.compile(names[0]) for kind, names in _NAMES.items()}
_LOOSE = {kind: re.compile(names[1]) for kind, names in _NAMES.items()}
_MORE_PAPER = re.compile(
    r"(?:\w+ ){0,2}(?:side letters?|amendments?|addend(?:um|a)|riders?|annex(?:es)?|schedules?|appendix|terms"
    r"|clauses|extracts|provisions|holdbacks|restrictions|deal summary)(?: \w+){0,2}"
)


class Line(NamedTuple):
    number: int
    start: int
    """Where `text` begins in the page."""
    text: str
    """Without the space around it."""
    indent: int
    opens_paragraph: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.text))


@dataclass
class Section:
    kind: Kind
    heading: Line | None = None
    lines: list[Line] = field(default_factory=list)

    def text(self, page: str) -> str:
        return page[self.lines[0].start : self.lines[-1].end] if self.lines else ""


def blank_quote_marks(source: str) -> str:
    """An email's "> " becomes spaces, so that every offset still holds."""
    return _QUOTE_MARKS.sub(lambda match: match[0].replace(">", " "), source) if ">" in source else source


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_INVISIBLE)


def name_key(text: str) -> str:
    """A heading or a label, without its case, spelling and ornament."""
    return " ".join(re.findall(r"[a-z0-9]+", visible(text).lower().replace("&", " and "))).replace(
        "license ", "licence "
    )


def split_lines(page: str) -> Iterator[Line]:
    """Blank lines are left out."""
    after_blank = True
    for number, match in enumerate(_LINE.finditer(page), 1):
        raw = match[1]
        if text := raw.strip().strip("\ufeff\u200b\x1a").strip():
            margin = raw.index(text[0])
            indent = len(visible(raw[:margin]).expandtabs(4))
            yield Line(number, match.start() + margin, text, indent, after_blank)
        after_blank = not text


def split_sections(page: str) -> list[Section]:
    lines = list(split_lines(page))
    rules = [line.is_rule for line in lines]
    ruled = any(rules)
    sections = [Section("preamble")]
    for at, line in enumerate(lines):
        current = sections[-1]
        if rules[at]:
            if current.lines and current.kind in ("clauses", "notes"):
                current.lines.append(line)
            continue
        under = lines[at + 1] if at + 1 < len(lines) and rules[at + 1] else None
        line = line._replace(opens_paragraph=True) if at and rules[at - 1] and current.lines else line
        if kind := _heading(line, under, current, ruled):
            sections.append(Section(kind, line))
        else:
            current.lines.append(line)
    has_clauses = any(section.kind == "clauses" for section in sections)
    return [part for section in sections for part in _without_clauses(section, has_clauses)]


def _heading(line: Line, under: Line | None, current: Section, ruled: bool) -> Kind | None:
    if len(line.text) > _LONGEST_HEADING:
        return None
    if current.kind in ("clauses", "notes") and current.heading and line.indent >= current.heading.indent + 2:
        return None
    key = name_key(line.text).lstrip("0123456789 ")
    if kind := next((kind for kind, name in _PRINTED.items() if name.fullmatch(key)), None):
        return kind
    marked = bool(re.match(r"#{1,6} ", line.text))
    underlined = under is not None and not under.opens_paragraph
    if underlined or marked or (current.kind not in ("clauses", "notes", "policy") and key in ("grant a", "grant b")):
        kind = next((kind for kind, name in _LOOSE.items() if name.fullmatch(key)), None)
        if kind and not (current.kind == "clauses" and kind in ("A", "B")):
            return kind
    if not line.opens_paragraph or re.search(r"[.;,]$|: *\S", line.text):
        return None
    if (header := read_header(line.text)) and (header.side or header.says_clause):
        return None
    if marked or (under and underlined and len(under.text) > 2) or (not ruled and _MORE_PAPER.fullmatch(key)):
        return "unknown"
    return None


def _without_clauses(section: Section, has_clauses: bool) -> Iterator[Section]:
    """Clauses typed under a deal summary, or with no heading above them, are still clauses."""
    while section.lines and section.lines[-1].is_rule:
        section.lines.pop()
    if section.kind in ("clauses", "notes", "unknown") or (section.kind == "policy" and has_clauses):
        yield section
        return
    kept, moved = Section(section.kind, section.heading), Section("clauses")
    for at, line in enumerate(section.lines):
        if (header := read_header(line.text)) and header.is_full and header.ref:
            yield Section("clauses", None, section.lines[at:])
            break
        is_keyed = section.kind != "policy" and (keyed := read_keyed(line.text)) and keyed.at == 0
        (moved if is_keyed else kept).lines.append(line)
    yield from (kept, moved)
