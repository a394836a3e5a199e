"""Labels to cells, by one contract's definitions and then the house vocabulary (R-2)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rightsdesk.rights.exclusions import unsure_exclusions
from rightsdesk.rights.labels import Split, bare_key, label_key, split_field, split_labels
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.plain_lists import plain_lists
from rightsdesk.rights.scope import ALL, AXES, EVERYTHING, NOTHING, Axis, Box, Scope, union
from rightsdesk.rights.terms import EVERY, OWN, Cells, Definition, Labels
from rightsdesk.rights.vocabulary import Group, Market, Vocabulary

_ANYWHERE: Box = (ALL, ALL, ALL, ALL)
_DEEPEST = 20
_MOST_FIELDS = 200_000
_ALL_MEANS = {Axis.TERRITORY: "Worldwide", Axis.PLATFORM: "All media"}
"""A bare "All" in a summary. It is no spelling in the vocabulary, since in a clause it is an ordinary word."""


class Use(NamedTuple):
    """A label that is no plain leaf, and what gave it a meaning: None if nothing did."""

    axis: Axis
    label: str
    source: Definition | Group | None


class Resolved(NamedTuple):
    scope: Scope
    uses: tuple[Use, ...] = ()


class Field(NamedTuple):
    """One field of a deal summary."""

    labels: Labels
    scope: Scope
    uses: tuple[Use, ...]
    names: frozenset[str]
    """What it includes, with two spellings of one name made equal."""
    unsure: tuple[str, ...] = ()
    """Labels that it is read as excluding, and may not."""


@lru_cache(maxsize=8)
def _house_fields(vocabulary: Vocabulary) -> dict[tuple[Axis, str], Field]:
    return {}


def house_fields(vocabulary: Vocabulary, texts: tuple[str, str, str, str]) -> tuple[Field, Field, Field, Field]:
    """A deal summary's fields where the contract defines nothing."""
    known = _house_fields(vocabulary).get
    content, territory, platform, language = AXES
    return (
        known((content, texts[0])) or Resolver(vocabulary).field(content, texts[0]),
        known((territory, texts[1])) or Resolver(vocabulary).field(territory, texts[1]),
        known((platform, texts[2])) or Resolver(vocabulary).field(platform, texts[2]),
        known((language, texts[3])) or Resolver(vocabulary).field(language, texts[3]),
    )


@lru_cache(maxsize=50_000)
def defined_field(vocabulary: Vocabulary, axis: Axis, text: str, definitions: tuple[Definition, ...]) -> Field:
    """Every grant of Scandinavia is tried with the same wider definition of it."""
    return Resolver(vocabulary, definitions).field(axis, text)


class Resolver:
    def __init__(self, vocabulary: Vocabulary, definitions: Iterable[Definition] = ()) -> None:
        self.vocabulary = vocabulary
        self._definitions: dict[tuple[Axis, str], list[Definition]] = {}
        self._known: dict[tuple[Axis, str], Resolved] = {}
        self._open: set[int] = set()
        for definition in definitions:
            self._definitions.setdefault((definition.axis, self.name(definition.axis, definition.label)), []).append(
                definition
            )
        self._fields = {} if self._definitions else _house_fields(vocabulary)

    def name(self, axis: Axis, label: str) -> str:
        """The same for every spelling of a label."""
        entry = self.vocabulary.find(axis, label)
        return label_key(entry.name if entry else label)

    def definition(self, axis: Axis, label: str) -> Definition | None:
        """The last one that isn't being resolved now, so a definition can build on the label's earlier sense."""
        if not self._definitions or len(self._open) > _DEEPEST:
            return None
        name = self.name(axis, label)
        for key in (name, bare_key(name), f"{name} rights", f"{name}s", name.removesuffix("s")):
            for definition in reversed(self._definitions.get((axis, key), ())):
                if id(definition) not in self._open:
                    return definition
        return None

    def field(self, axis: Axis, text: str) -> Field:
        """A blank field resolves to everything."""
        if (field := self._fields.get((axis, text))) is None:
            field = self._plain_list(axis, text) or self._any_field(axis, text)
            if len(self._fields) > _MOST_FIELDS:
                self._fields.clear()
            self._fields[axis, text] = field
        return field

    def _any_field(self, axis: Axis, text: str) -> Field:
        split = self._split(axis, text)
        scope, uses = self.labels(axis, split.labels)
        return Field(split.labels, scope, uses, self._names(axis, split.labels), unsure_exclusions(self, axis, split))

    def _plain_list(self, axis: Axis, text: str) -> Field | None:
        """A short cut for "France, Italy, Peru", of which a large ledger has tens of thousands."""
        lists = plain_lists(self.vocabulary, axis)
        if self._definitions or not (mask := lists.mask(text)):
            return None
        return Field(Labels(tuple(text.split(", "))), Scope.along(axis, mask), (), lists.names(text))

    def _names(self, axis: Axis, labels: Labels) -> frozenset[str]:
        """A group that is spelt as a list ("UK and Ireland") also names each of its parts."""
        names = list(labels.named())
        for label in labels.named():
            if isinstance(self.vocabulary.find(axis, label), Group):
                parts = list(split_labels(label, lambda _: False).named())
                names += parts if all(self.vocabulary.find(axis, part) for part in parts) else []
        return frozenset(self.name(axis, name) for name in names)

    def _split(self, axis: Axis, text: str) -> Split:
        def knows(label: str) -> bool:
            return bool(self.definition(axis, label) or self.vocabulary.find(axis, label))

        if not text.strip():
            return Split(Labels((EVERY,)), {})
        if knows(text) or (axis is Axis.CONTENT and not self.vocabulary.tables):
            return Split(Labels((text.strip(),)), {})
        split = split_field(text, knows)
        labels = split.labels
        if labels.include in (("All",), ("all",), ("ALL",)) and knows(everything := _ALL_MEANS.get(axis, "")):
            labels = Labels((everything,), labels.exclude)
        if not labels.include:
            labels = Labels((EVERY,), labels.exclude) if labels.exclude else Labels((text.strip(),))
        return split._replace(labels=labels)

    def cells(self, cells: Cells, own: Box, silent: Box = _ANYWHERE) -> Resolved:
        scope = EVERYTHING
        uses: list[Use] = []
        for axis, labels in zip(AXES, cells, strict=True):
            part = self.labels(axis, labels, own) if labels else Resolved(Scope.along(axis, silent[axis]))
            scope &= part.scope
            uses += part.uses
        return Resolved(scope, tuple(uses))

    def labels(self, axis: Axis, labels: Labels, own: Box = _ANYWHERE) -> Resolved:
        included = [self._item(axis, item, own) for item in labels.include]
        excluded = [self._item(axis, item, own) for item in labels.exclude]
        scope = union(part.scope for part in included) - union(part.scope for part in excluded)
        return Resolved(scope, tuple(dict.fromkeys(use for part in included + excluded for use in part.uses)))

    def _item(self, axis: Axis, item: str | Labels, own: Box) -> Resolved:
        if isinstance(item, Labels):
            return self.labels(axis, item, own)
        if item in (OWN, EVERY):
            return Resolved(Scope.along(axis, own[axis] if item == OWN else ALL))
        if definition := self.definition(axis, item):
            return self._defined(definition, item, own)
        entry = self.vocabulary.find(axis, item)
        if isinstance(entry, Leaf):
            return Resolved(Scope.along(axis, entry.mask))
        if isinstance(entry, Market):
            return Resolved(Scope.of((ALL, entry.territory.mask, ALL, entry.language.mask)))
        scope = self._members(axis, entry, 0) if entry and self.vocabulary.house_groups else NOTHING
        # With no certain member a group is a leaf of its own, so that it still contends with itself.
        scope = scope or Scope.along(axis, self.vocabulary.leaves[axis].unknown(entry.name if entry else item).mask)
        return Resolved(scope, (Use(axis, entry.name if entry else item, entry),))

    def _defined(self, definition: Definition, label: str, own: Box) -> Resolved:
        key = (definition.axis, f"{id(definition)} {own[definition.axis]:x}")
        if key not in self._known:
            self._open.add(id(definition))
            scope, uses = self.labels(definition.axis, definition.labels, own)
            self._open.discard(id(definition))
            self._known[key] = Resolved(scope, (Use(definition.axis, label, definition), *uses))
        return self._known[key]

    def _members(self, axis: Axis, group: Group, depth: int) -> Scope:
        """A house group's members keep their house sense, whatever the contract defines."""
        mask = 0
        for member in group.certain:
            entry = self.vocabulary.find(axis, member)
            if member == EVERY:
                mask = ALL
            elif isinstance(entry, Group):
                mask |= self._members(axis, entry, depth + 1).bounds()[axis] if depth < _DEEPEST else 0
            else:
                mask |= (entry if isinstance(entry, Leaf) else self.vocabulary.leaves[axis].unknown(member)).mask
        return Scope.along(axis, mask)
