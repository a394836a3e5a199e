"""A change to the settings or to a house group, in the rows to write and in words."""

from dataclasses import asdict
from typing import Any, NamedTuple

from rightsdesk.desk.house_groups import HouseGroup, check_group, groups_in, say_members, shipped_groups, table_of
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.vocabulary import Vocabulary


class Edit(NamedTuple):
    file: str
    table: str
    rows: dict[str, Any]
    """A row of None is taken out of the user's file."""
    subject: str
    summary: str


def settings_edit(before: Policy, after: Policy) -> Edit | None:
    rows = {name: value for name, value in asdict(after).items() if value != getattr(before, name)}
    said = {
        "escalation_horizon_days": f"The escalation horizon goes from {before.escalation_horizon_days:,} to "
        f"{after.escalation_horizon_days:,} days.",
        "house_groups": f"House groups are turned {'on' if after.house_groups else 'off'}.",
    }
    return Edit("policy.toml", "", rows, "The settings", " ".join(said[name] for name in rows)) if rows else None


def group_edit(vocabulary: Vocabulary, group: HouseGroup, is_new: bool = False) -> Edit | None:
    before = None if is_new else groups_in(vocabulary, group.axis).get(group.name)
    check_group(vocabulary, group, before)
    if not (said := _differences(vocabulary, before or HouseGroup(group.axis, group.name), group)):
        return None
    return _edit(group, group.row, f"{group.name} {'changes' if before else 'is added'}. {said}")


def group_reset(vocabulary: Vocabulary, group: HouseGroup) -> Edit:
    """Takes out the user's row, which leaves the shipped one if there is one."""
    if shipped := shipped_groups(group.axis).get(group.name):
        return _edit(group, None, f"{group.name} goes back to how it ships. {_differences(vocabulary, group, shipped)}")
    return _edit(group, None, f"{group.name} is removed. {_differences(vocabulary, group, HouseGroup(group.axis, ''))}")


def _edit(group: HouseGroup, row: object, summary: str) -> Edit:
    return Edit("vocabulary.toml", table_of(group.axis), {group.name: row}, f"House group {group.name}", summary)


def _differences(vocabulary: Vocabulary, before: HouseGroup, after: HouseGroup) -> str:
    def members(these: tuple[str, ...], but: tuple[str, ...]) -> str:
        return say_members(vocabulary, after.axis, set(these) - set(but))

    parts = {
        "Now certain": members(after.certain, before.certain),
        "Now disputed": members(after.disputed, before.disputed),
        "No longer in it": members(before.certain + before.disputed, after.certain + after.disputed),
        "New spellings": ", ".join(name for name in after.spellings if name not in before.spellings),
        "Spellings dropped": ", ".join(name for name in before.spellings if name not in after.spellings),
    }
    return " ".join(f"{what}: {names}." for what, names in parts.items() if names)
