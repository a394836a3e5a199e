"""The house vocabulary: spellings and groups (R-2)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rightsdesk.rights.content import Content
from rightsdesk.rights.labels import bare_key, label_key
from rightsdesk.rights.languages import Languages
from rightsdesk.rights.leaves import Leaf, Leaves, ListedLeaves
from rightsdesk.rights.scope import Axis, Box
from rightsdesk.rights.terms import EVERY

_TABLES = {Axis.TERRITORY: "territory", Axis.PLATFORM: "platform", Axis.LANGUAGE: "language"}
_EVERYTHING = (("ALL", "the whole title"), ("WORLD", "Worldwide"), ("ALL_MEDIA", "All media"), ("ALL", "All languages"))
_SEPARATOR = re.compile(r"(?:[,;/|&+]|\band\b|\bor\b)(?![^()]*\))", re.IGNORECASE)
_LONGEST_NAME = 200
_MARKET = re.compile(r"(\w+) (?:speaking |language )?(.+)")


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    certain: tuple[str, ...]
    disputed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Market:
    """A territory and a language at once: "French-speaking Belgium"."""

    name: str
    territory: Leaf
    language: Leaf


Entry = Leaf | Group | Market


class Vocabulary:
    """Built from the tables of vocabulary.toml. With no tables, every label is only itself."""

    def __init__(self, tables: Mapping[str, Any] | None = None, house_groups: bool = True) -> None:
        self.tables: Mapping[str, Any] = tables or {}
        self.house_groups = house_groups
        self.groups: dict[Axis, dict[str, Group]] = {axis: {} for axis in Axis}
        for axis, table in _TABLES.items():
            for name, row in self.tables.get(f"{table}_groups", {}).items():
                certain = tuple(EVERY if member == "*" else member for member in row.get("certain", ()))
                group = Group(name, certain, tuple(row.get("disputed", ())))
                self.groups[axis] |= {label_key(spelling): group for spelling in (name, *row.get("spellings", ()))}
        latin = self.groups[Axis.TERRITORY].get("latin america", Group("", (), ()))
        self.leaves: tuple[Leaves, ...] = (Leaves(), Leaves(), Leaves(), Leaves())
        if tables:
            self.leaves = (
                Content(),
                ListedLeaves(tables.get("territory", {})),
                ListedLeaves(tables.get("platform", {})),
                Languages(tables.get("language", {}), latin.certain),
            )

    def find(self, axis: Axis, label: str) -> Entry | None:
        key = label_key(label)
        if key not in self.groups[axis] and self._is_list(axis, label):
            return None
        found = self.groups[axis].get(key) or self.leaves[axis].find(label)
        if not found and (bare := bare_key(key)) != key:
            found = self.groups[axis].get(bare) or self.leaves[axis].find(bare)
        return found or (self._market(key) if axis is Axis.TERRITORY else None)

    def _is_list(self, axis: Axis, label: str) -> bool:
        """Keys drop punctuation, but "IT, BZ" is not IT-BZ, and "Catch-up, VOD" is not catch-up VOD."""
        if axis is Axis.CONTENT or len(label) > _LONGEST_NAME or len(parts := _SEPARATOR.split(label)) < 2:
            return False
        found = [self.find(axis, part) for part in parts]
        return all(entry and not getattr(entry, "code", "").startswith("ALL:") for entry in found)

    def _market(self, key: str) -> Market | None:
        if not (match := _MARKET.fullmatch(key)) or len(match[1]) < 4:
            return None
        language, territory = self.leaves[Axis.LANGUAGE].find(match[1]), self.leaves[Axis.TERRITORY].find(match[2])
        return (
            Market(f"{language.name}-speaking {territory.name}", territory, language)
            if language and territory
            else None
        )

    def spellings(self, axis: Axis) -> Iterator[str]:
        """Every listed name on an axis. Codes are left out."""
        table = _TABLES.get(axis, "")
        for names in self.tables.get(table, {}).values():
            yield from names
        for name, row in self.tables.get(f"{table}_groups", {}).items():
            yield from (name, *row.get("spellings", ()))

    @property
    def universe(self) -> Box:
        content, territory, platform, language = (leaves.universe for leaves in self.leaves)
        return (content, territory, platform, language)

    def describe(self, axis: Axis, mask: int) -> tuple[Sequence[Leaf], Sequence[Leaf]]:
        """A mask as (included, excluded) leaves. Only "everything" has exclusions."""
        if mask >= 0:
            return self.leaves[axis].describe(mask), ()
        return [Leaf(*_EVERYTHING[axis], -1)], self.leaves[axis].describe(~mask)

    def say(self, axis: Axis, mask: int, most: int = 8) -> str:
        """A mask in words, naming at most `most` leaves."""

        def listed(leaves: Sequence[Leaf]) -> str:
            names = sorted(leaf.name for leaf in leaves)
            return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")

        included, excluded = self.describe(axis, mask)
        return listed(included) + (f" excluding {listed(excluded)}" if excluded else "")
