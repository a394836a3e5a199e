"""Lists of plain territories or platforms, read without the full grammar of labels."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from rightsdesk.rights.labels import label_key, split_labels
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.vocabulary import Vocabulary

_MOST_LABELS = 10_000


class _Plain(NamedTuple):
    mask: int
    name: str
    opens: bool
    """A longer name begins with it, so it might join the next label: "Congo, Democratic Republic"."""


class PlainLists:
    def __init__(self, vocabulary: Vocabulary, axis: Axis) -> None:
        self._vocabulary, self._axis = vocabulary, axis
        self._is_listed = axis in (Axis.TERRITORY, Axis.PLATFORM)
        self._plain = lru_cache(_MOST_LABELS)(self._find)

    def mask(self, text: str) -> int:
        """0 unless the text is two or more leaves with commas between."""
        labels = text.split(", ")
        if len(labels) < 2 or not self._is_listed:
            return 0
        mask = 0
        for at, plain in enumerate(map(self._plain, labels)):
            if plain is None or (plain.opens and self._joins(labels, at)):
                return 0
            mask |= plain.mask
        return mask

    def names(self, text: str) -> frozenset[str]:
        return frozenset([plain.name for plain in map(self._plain, text.split(", ")) if plain])

    def _joins(self, labels: list[str], at: int) -> bool:
        if at + 1 == len(labels):
            return False
        key = label_key(f"{labels[at]}, {labels[at + 1]}")
        return key in self._beginnings[0] or key in self._beginnings[1]

    def _find(self, label: str) -> _Plain | None:
        leaf = self._vocabulary.find(self._axis, label)
        if not isinstance(leaf, Leaf) or split_labels(label, lambda _: False).include != (label,):
            return None
        # "French, Belgium" would be a market.
        if self._vocabulary.find(Axis.LANGUAGE, label_key(label).split()[0]) and len(label) > 3:
            return None
        return _Plain(leaf.mask, label_key(leaf.name), label_key(label) in self._beginnings[0])

    @cached_property
    def _beginnings(self) -> tuple[set[str], set[str]]:
        """The first words of every longer name, and every whole name."""
        codes = self._vocabulary.tables.get(self._axis.name.lower(), ())
        keys = {label_key(name) for name in (*codes, *self._vocabulary.spellings(self._axis))}
        return {key[:at] for key in keys if " " in key for at, letter in enumerate(key) if letter == " "}, keys


@lru_cache(maxsize=32)
def plain_lists(vocabulary: Vocabulary, axis: Axis) -> PlainLists:
    return PlainLists(vocabulary, axis)
