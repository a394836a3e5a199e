"""The forms for the settings and for a house group."""

import streamlit as st

from rightsdesk.desk.desk import Desk
from rightsdesk.desk.house_groups import GROUPED_AXES, HouseGroup, editable_groups, member_choices, origin
from rightsdesk.desk.policy_edits import group_edit, group_reset, settings_edit
from rightsdesk.desk.shipped import shipped_policy
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.vocabulary import Vocabulary
from rightsdesk.ui import kit
from rightsdesk.ui.policy.saving import preview_and_save

_NEW = "Add a new group"


def edit_settings(desk: Desk) -> None:
    now, shipped = desk.policy, shipped_policy()
    left, right = st.columns(2, border=True)
    with left:
        days = st.number_input(
            "Escalation horizon, in days", 0, value=now.escalation_horizon_days, key=f"policy.horizon.{now}"
        )
        kit.caption(
            "A conflict is urgent once its blocked days have begun, or begin within this many days. "
            f"The desk ships with {shipped.escalation_horizon_days}."
        )
    with right:
        groups = st.toggle("Trust the house groups", now.house_groups, key=f"policy.groups.{now}")
        kit.caption(
            "On, Benelux means Belgium, the Netherlands and Luxembourg unless the contract says otherwise. "
            "Off, no member of a group is certain, and each one that matters goes to review."
        )
    preview_and_save(settings_edit(now, Policy(days, groups)), "settings")


def edit_group(vocabulary: Vocabulary) -> None:
    kit.caption(
        "Certain members decide an answer. A disputed member sends it to review when it matters. "
        "A contract's own definition always comes first."
    )
    left, right = st.columns(2)
    axis = GROUPED_AXES[left.radio("A group of", list(GROUPED_AXES), horizontal=True)]
    groups = editable_groups(vocabulary, axis)
    choices = [None, *groups]
    name = right.selectbox(
        "Group", choices, min(1, len(groups)), lambda name: name or _NEW, key=f"policy.group.{axis.name}"
    )
    before = groups[name] if name else HouseGroup(axis, "")
    if name and origin(before):
        undo = "Remove this group" if origin(before) == "Your own" else "Go back to the shipped members"
        if st.checkbox(undo, key=f"policy.reset.{before}"):
            preview_and_save(group_reset(vocabulary, before), "group")
            return
    # Once a new group is saved, the form for the next starts blank.
    group = _group_form(vocabulary, before, f"policy.{before}.{len(groups)}")
    with kit.friendly_errors():
        is_started = group != before and (name or (group.name and (group.certain or group.disputed)))
        preview_and_save(group_edit(vocabulary, group, is_new=not name) if is_started else None, "group")


def _group_form(vocabulary: Vocabulary, before: HouseGroup, key: str) -> HouseGroup:
    name = before.name or " ".join(st.text_input("Name of the group", max_chars=100, key=f"{key}.name").split())
    names = member_choices(vocabulary, before)
    certain, disputed = (
        column.multiselect(
            label,
            list(names),
            members,
            names.__getitem__,
            f"{key}.{label}",
            placeholder="None",
            select_all=False,
            wrap=True,
        )
        for column, label, members in zip(
            st.columns(2), ("Certain members", "Disputed members"), (before.certain, before.disputed), strict=True
        )
    )
    spellings = st.multiselect(
        "Other spellings",
        before.spellings,
        before.spellings,
        key=f"{key}.spellings",
        placeholder="Type one and press Enter",
        accept_new_options=True,
    )
    return HouseGroup(before.axis, name, tuple(spellings), tuple(certain), tuple(disputed))
