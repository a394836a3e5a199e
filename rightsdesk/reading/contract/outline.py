"""A contract's numbering: 3, 3.1, 3.1(c), Schedule 2. Real numbering skips and repeats, so layout counts too."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from rightsdesk.rights.grant import Clause

PREAMBLE = "Preamble"
_MARKER = re.compile(
    r"(?<!\S)(?=[(\dA-Z]|[a-z]{1,5}[.)])(?:"
    r"(?P<annex>(?:SCHEDULE|Schedule|EXHIBIT|Exhibit|ANNEX|Annex|APPENDIX|Appendix) \"?(?:[A-Z]|\d{1,2}|[IVX]+)\"?)"
    r"(?![\w,]|\.\w)[.:]?"
    r"|(?:ARTICLE|Article|SECTION|Section|CLAUSE|Clause) (?P<named>\d{1,2}(?:\.\d{1,3})*|[IVX]{1,6})\b[.:]?"
    r"|(?P<decimal>\d{1,2}(?:\.\d{1,3}){1,4})\.?(?![\d%])"
    r"|(?P<whole>\d{1,2})(?:\.{1,2}(?!\d)|\)|(?=\t| +[A-Z]{4}))"
    r"|\(?(?P<limb>[a-z]|[ivx]{2,5}|[A-Z]|(?<=\()\d{1,2})\)"
    r"|(?P<dotted>[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})\.(?=\s)"
    r")\s*"
)
_CITES = re.compile(r"(?i)(?:\b(?:sections?|clauses?|paragraphs?|articles?|in|of|to|under|and|or|the|no\.)|,)$")
_LIMB_ENDS = re.compile(r"(?:[.:;]|[;,]\s+(?:and|or))[\"')\]]*$")
_SMALL = r"(?:of|and|or|to|the|for|in|on|a|an|by|with|upon|from|&|-|\u2013)"
_HEADING = re.compile(
    rf"(?:[A-Z][\w'/&-]*[,;]?)(?: {{1,2}}(?:[A-Z][\w'/&-]*[,;]?|{_SMALL})){{0,11}}"
    r"(?: ?[.:](?=\s|$)|(?=\s{3}|\t| *\n\s*[A-Z\"(\d]|\s*$))"
    r"|[A-Z][a-z-]+(?: [a-z-]+){1,4}(?:\.(?= )|(?= *\n\s*[A-Z\"(\d]|\s*$))"
)
# A heading is never read for terms, so anything with these words stays in the clause's text.
_SAYS_SOMETHING = re.compile(
    r"(?i)\b(?:shall|will|may|must|is|are|means|grants|agrees|has|appl(?:y|ies)"
    r"|exclud\w+|reserves|not?|only|except)\b"
)
_QUOTE = '"'
_LOOK_BACK = 1500  # far enough to see over a blanked-out footer
_ROMANS = [
    tens + units for tens in ("", "x", "xx") for units in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]


class Item(NamedTuple):
    """One numbered thing. Its marker is at `start`, and its words, after any heading, at `body`."""

    start: int
    body: int
    ref: str
    heading: str
    """Its own, or else that of the nearest clause above it."""
    continues: bool
    """It is a limb of a sentence that began before it."""


class _Level(NamedTuple):
    style: str
    position: int
    label: str
    heading: str = ""
    is_limb: bool = False


@dataclass(frozen=True)
class Outline:
    items: tuple[Item, ...]
    clauses: tuple[Clause, ...]
    """A lead-in stays in one clause with its limbs."""

    def item_at(self, offset: int) -> Item:
        return self.items[bisect_right(self.items, offset, key=lambda item: item.start) - 1]

    def clause_at(self, offset: int) -> Clause:
        return self.clauses[max(0, bisect_right(self.clauses, offset, key=lambda clause: clause.offset) - 1)]


class _Setting(NamedTuple):
    """What stands around a marker."""

    before: str
    """The end of the words since the last marker and its heading."""
    gap: str
    following: str

    @property
    def new_line(self) -> bool:
        return "\n" in self.gap

    @property
    def set_apart(self) -> bool:
        """More than a wrapped line would give. Text taken from a filing often has spaces for paragraph breaks."""
        spaces = len(self.gap) > 1 and not self.new_line
        return not self.before or spaces or self.gap.count("\n") > 1 or "\t" in self.gap

    @property
    def after_stop(self) -> bool:
        return _LIMB_ENDS.search(self.before) is not None

    @property
    def opens_sentence(self) -> bool:
        return self.following.isupper() or self.following in '"(['


def outline(text: str) -> Outline:
    items = [Item(0, 0, PREAMBLE, "", False)]
    levels: list[_Level] = []
    for match in _MARKER.finditer(text):
        last = items[-1]
        if match.start() < last.body:
            continue
        before = text[max(last.body, match.start() - _LOOK_BACK) : match.start()]
        words = before.rstrip()
        setting = _Setting(words[-16:], before[len(words) :], text[match.end() : match.end() + 1])
        if not (level := _level(match, levels, setting)):
            continue
        depth = _depth(level, levels)
        continues = _continues(level, levels[depth:], setting, last) and depth > 0
        del levels[depth:]
        own = "" if continues else _heading(text, match.end())
        heading = " ".join(own.split()).strip(" .:") or (levels[-1].heading if levels else "")
        levels.append(level._replace(heading=heading, is_limb=continues))
        items.append(Item(match.start(), match.end() + len(own), _ref(levels), heading, continues))
    return Outline(tuple(items), _clauses(text, items))


def _continues(level: _Level, closed: list[_Level], setting: _Setting, last: Item) -> bool:
    """`closed` are the levels that this marker ends, its elder sibling first."""
    if level.style in ("annex", "decimal"):
        return setting.following.islower() or (level.style == "decimal" and setting.before.endswith(":"))
    if closed and closed[0].is_limb and setting.following.islower():
        return True
    is_open = not re.search(r"\.[\"')\]]*$", setting.before) if setting.before else last.continues
    return is_open and (not closed or closed[0].is_limb)


def _level(match: re.Match[str], levels: list[_Level], setting: _Setting) -> _Level | None:
    """What a marker would number, or None when it is a cross-reference or a figure."""
    ends_lead_in = setting.set_apart and setting.before.endswith(",")
    if _CITES.search(setting.before) and not (setting.after_stop or ends_lead_in):
        return None
    if match["annex"]:
        kind, name = match["annex"].split()
        fits = setting.set_apart or (setting.new_line and (setting.after_stop or kind.isupper()))
        label = f"{kind.title()} {name.strip(_QUOTE)}"
        return _Level("annex", 0, label) if levels and fits and not setting.following.islower() else None
    if label := match["named"] or match["decimal"] or match["whole"]:
        label = str(_ROMANS.index(label.lower())) if label.lower() in _ROMANS else label
        return _numbered(label, levels, setting, bool(match["whole"])) if label[0].isdigit() else None
    label = match["limb"] or match["dotted"]
    style, position = _lettered(label, levels)
    if position == 1 or _next_in(style, position, levels):
        begins = setting.before.endswith(".") or (setting.new_line and not label.isdigit())
        fits = setting.set_apart or (setting.new_line and setting.after_stop)
        fits = fits or (begins and setting.opens_sentence and match["limb"] is not None)
    else:
        fits = setting.set_apart and setting.after_stop
    return _Level(style, position, label) if fits else None


def _numbered(label: str, levels: list[_Level], setting: _Setting, is_bare: bool) -> _Level | None:
    current = next((level.label for level in reversed(levels) if level.style == "decimal"), "0")
    position = int(label.split(".")[-1])
    if not _follows(label, current):
        if not (setting.opens_sentence and (setting.set_apart or (setting.new_line and setting.after_stop))):
            return None
        is_inside = any(level.style != "annex" for level in levels)
        is_list = is_bare and is_inside and (position == 1 or _next_in("list", position, levels))
        return _Level("list" if is_list else "decimal", position, label)
    stands_out = setting.set_apart or setting.after_stop
    fits = (
        (stands_out or setting.opens_sentence)
        if "." in label
        else setting.opens_sentence and (stands_out or setting.new_line)
    )
    return _Level("decimal", position, label) if fits else None


def _lettered(label: str, levels: list[_Level]) -> tuple[str, int]:
    """(i) is a letter after (h), and a numeral anywhere else."""
    if label.isdigit():
        return "figure", int(label)
    case = "upper" if label.isupper() else "lower"
    position = ord(label[0].lower()) - ord("a") + 1
    if label.lower() in _ROMANS:
        numeral = _ROMANS.index(label.lower())
        if len(label) > 1 or _next_in(f"{case} roman", numeral, levels[-1:]) or not _next_in(case, position, levels):
            return f"{case} roman", numeral
    return case, position


def _next_in(style: str, count: int, levels: list[_Level]) -> bool:
    return any(level.style == style and level.position + 1 == count for level in levels)


def _follows(label: str, current: str) -> bool:
    """Whether a number can come next, allowing for one that was skipped."""
    if not label[0].isdigit():
        return False
    new, old = [int(part) for part in label.split(".")], [int(part) for part in current.split(".")]
    old += [0] * len(new)
    changed = next((at for at, part in enumerate(new) if part != old[at]), None)
    return changed is not None and 0 < new[changed] - old[changed] <= 2 and all(n <= 1 for n in new[changed + 1 :])


def _depth(new: _Level, levels: list[_Level]) -> int:
    if new.style == "annex":
        return 0
    if new.style == "decimal":
        return sum(
            old.style == "annex" or (old.style == "decimal" and new.label.startswith(old.label + ".")) for old in levels
        )
    return next((at for at, old in enumerate(levels) if old.style == new.style), len(levels))


def _ref(levels: list[_Level]) -> str:
    annex = [level.label for level in levels if level.style == "annex"]
    number = "".join([level.label for level in levels if level.style == "decimal"][-1:])
    for level in levels:
        if level.style not in ("annex", "decimal"):
            number += f"({level.label})" if number or level.label.islower() else level.label
    return ", ".join(filter(None, [*annex, number]))


def _heading(text: str, start: int) -> str:
    match = _HEADING.match(text[start : start + 160] + "x")
    return match[0] if match and not _SAYS_SOMETHING.search(match[0]) and not _CITES.search(match[0]) else ""


def _clauses(text: str, items: list[Item]) -> tuple[Clause, ...]:
    heads = [item for item in items if not item.continues]
    clauses = []
    for item, end in zip(heads, [*(head.start for head in heads[1:]), len(text)], strict=True):
        words = text[item.body : end]
        if not words.strip() and item.heading and _holds_a_value(item, items, end):
            words = text[end - len(text[item.start : end].split(None, 1)[-1]) : end]
        if any(character.isalnum() for character in words):
            clauses.append(Clause(item.ref, words.strip(), item.heading, end - len(words.lstrip())))
    return tuple(clauses)


def _holds_a_value(item: Item, items: list[Item], end: int) -> bool:
    """A "heading" with nothing under it was the clause's whole text, as in a numbered list of countries."""
    following = items[min(bisect_right(items, end, key=lambda other: other.start), len(items)) - 1]
    return following is item or following.ref == item.ref or not following.ref.startswith(item.ref)
