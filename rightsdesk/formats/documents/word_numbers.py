"""Word's automatic clause numbers, which a DOCX holds as rules and not as text."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


def value(element: Element | None, *path: str) -> str | None:
    """The `w:val` at a path: "" when the element is there without one, None when it isn't there."""
    found = None if element is None else element.find("/".join(W + step for step in path))
    return None if found is None else found.get(W + "val", "")


class _Level(NamedTuple):
    pattern: str
    form: str
    start: int
    style: str | None
    legal: bool
    restarts: bool


class Numbering:
    def __init__(self, root: Element) -> None:
        self._rules = {rule.get(W + "abstractNumId"): rule for rule in root.findall(W + "abstractNum")}
        self._lists = {entry.get(W + "numId"): entry for entry in root.findall(W + "num")}
        self._counts: dict[Element, dict[int, int]] = {}
        self._restarted: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, level: int | None, styles: Iterable[str]) -> str:
        """Count one more paragraph. With no `level`, the paragraph's style chooses it."""
        entry = self._lists.get(list_id)
        if entry is None or (rule := self._rule(entry)) is None:
            return ""
        overrides = {int(item.get(W + "ilvl", "0")): item for item in entry.findall(W + "lvlOverride")}
        levels = _levels([*rule.findall(W + "lvl"), *entry.iter(W + "lvl")])
        if level is None:
            level = next((depth for style in styles for depth, own in levels.items() if own.style == style), 0)
        if level not in levels:
            return ""
        # Lists made from one rule share its count, unless one restarts it.
        counts = self._counts.setdefault(rule, {})
        counts[level] = counts.get(level, levels[level].start - 1) + 1
        if (restart := value(overrides.get(level), "startOverride")) and (list_id, level) not in self._restarted:
            self._restarted.add((list_id, level))
            counts[level] = int(restart)
        for depth, other in levels.items():
            if depth < level:
                counts.setdefault(depth, other.start)
            elif depth > level and other.restarts:
                counts.pop(depth, None)
        own = levels[level]
        if own.form == "bullet":
            return "\u2022"

        def number(match: re.Match[str]) -> str:
            depth = int(match[1]) - 1
            return _spell(counts[depth], "decimal" if own.legal else levels[depth].form) if depth in counts else ""

        return re.sub(r"%([1-9])", number, own.pattern)

    def _rule(self, entry: Element) -> Element | None:
        rule = self._rules.get(value(entry, "abstractNumId"))
        if link := value(rule, "numStyleLink"):
            return next((other for other in self._rules.values() if value(other, "styleLink") == link), rule)
        return rule


def _levels(elements: list[Element]) -> dict[int, _Level]:
    return {
        int(element.get(W + "ilvl", "0")): _Level(
            value(element, "lvlText") or "",
            value(element, "numFmt") or "decimal",
            int(value(element, "start") or 0),
            value(element, "pStyle"),
            value(element, "isLgl") in ("", "1", "true"),
            value(element, "lvlRestart") != "0",
        )
        for element in elements
    }


def _spell(number: int, form: str) -> str:
    if form == "none":
        return ""
    if not form.endswith(("Letter", "Roman")) or not 0 < number < 400:
        return f"{number:02}" if form == "decimalZero" else str(number)
    text = ""
    if form.endswith("Letter"):
        text = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    else:
        for letters, worth in _ROMAN:
            times, number = divmod(number, worth)
            text += letters * times
    return text.upper() if form.startswith("upper") else text
