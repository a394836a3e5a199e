"""The house groups as people see and edit them."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from rightsdesk import config
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.leaves import Leaf
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.vocabulary import Group, Vocabulary

EVERYTHING = "*"
GROUPED_AXES = {"Territories": Axis.TERRITORY, "Platforms": Axis.PLATFORM, "Languages": Axis.LANGUAGE}


class HouseGroup(NamedTuple):
    axis: Axis
    name: str
    spellings: tuple[str, ...] = ()
    certain: tuple[str, ...] = ()
    disputed: tuple[str, ...] = ()

    @property
    def row(self) -> dict[str, list[str]]:
        parts = {"spellings": self.spellings, "certain": self.certain, "disputed": self.disputed}
        return {part: list(names) for part, names in parts.items() if names}


def table_of(axis: Axis) -> str:
    return f"{axis.name.lower()}_groups"


def groups_in(vocabulary: Vocabulary, axis: Axis) -> dict[str, HouseGroup]:
    return _groups(axis, vocabulary.tables[table_of(axis)])


@cache
def shipped_groups(axis: Axis) -> dict[str, HouseGroup]:
    return _groups(axis, config.read_toml(config.DATA / "vocabulary.toml")[table_of(axis)])


def origin(group: HouseGroup) -> str:
    shipped = shipped_groups(group.axis).get(group.name)
    return "Your own" if shipped is None else "" if shipped == group else "Changed"


def editable_groups(vocabulary: Vocabulary, axis: Axis) -> dict[str, HouseGroup]:
    """Worldwide and its kin mean everything, and stay so."""
    groups = sorted(groups_in(vocabulary, axis).items(), key=lambda item: item[0].casefold())
    return {name: group for name, group in groups if origin(group) or EVERYTHING not in group.certain}


def member_choices(vocabulary: Vocabulary, group: HouseGroup) -> dict[str, str]:
    """Each member as a file spells it, with its name. Those that the group has keep the spelling that they have."""
    axis = group.axis
    members = (*group.certain, *group.disputed)
    taken = {group.name, *(member_name(vocabulary, axis, member) for member in members)}
    others = (*vocabulary.tables[axis.name.lower()], *editable_groups(vocabulary, axis))
    names = {member: name for member in others if (name := member_name(vocabulary, axis, member)) not in taken}
    names |= {member: member_name(vocabulary, axis, member) for member in members}
    return dict(sorted(names.items(), key=lambda item: item[1]))


def member_name(vocabulary: Vocabulary, axis: Axis, member: str) -> str:
    entry = None if member == EVERYTHING else vocabulary.find(axis, member)
    return entry.name if entry else "Everything" if member == EVERYTHING else member


def say_members(vocabulary: Vocabulary, axis: Axis, members: Iterable[str]) -> str:
    return ", ".join(sorted(member_name(vocabulary, axis, member) for member in members))


def check_group(vocabulary: Vocabulary, group: HouseGroup, before: HouseGroup | None) -> None:
    """Refuses a group that would quietly change what another label means, or that could mean nothing."""
    known = (before.name, *before.spellings) if before else ()
    for name in (group.name, *group.spellings):
        if not any(map(str.isalnum, name)):
            raise InputError("A group's name, and each other spelling, needs a letter or a digit.")
        entry = vocabulary.find(group.axis, name)
        if name not in known and isinstance(entry, Leaf | Group) and entry.name not in known:
            raise InputError(f'"{name}" already means {entry.name}. Choose another name.')
    if not (group.certain or group.disputed):
        raise InputError(f"{group.name} needs at least one member.")
    if both := set(group.certain) & set(group.disputed):
        raise InputError(f"{say_members(vocabulary, group.axis, both)} can't be both certain and disputed.")
    for member in (*group.certain, *group.disputed):
        if group.name in _groups_within(vocabulary, group.axis, member):
            raise InputError(f"{group.name} can't include {member}, since it would then include itself.")


def _groups_within(vocabulary: Vocabulary, axis: Axis, member: str) -> set[str]:
    found, waiting = set(), [member]
    while waiting:
        entry = vocabulary.find(axis, waiting.pop())
        if isinstance(entry, Group) and entry.name not in found:
            found.add(entry.name)
            waiting += [*entry.certain, *entry.disputed]
    return found


def _groups(axis: Axis, rows: dict[str, Any]) -> dict[str, HouseGroup]:
    return {
        name: HouseGroup(axis, name, *(tuple(row.get(part, ())) for part in HouseGroup._fields[2:]))
        for name, row in rows.items()
    }
