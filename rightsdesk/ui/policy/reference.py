"""The rules and the vocabulary, to read."""

import re

import streamlit as st

from rightsdesk.desk.house_groups import GROUPED_AXES, groups_in, origin, say_members
from rightsdesk.desk.shipped import shipped_rules
from rightsdesk.reports.wording import DISCLAIMER, RULE_NAMES, VERDICT_NAMES
from rightsdesk.rights.vocabulary import Vocabulary
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, join, muted, tag

_ANSWERS = VERDICT_NAMES | {"YES": "Yes", "NO": "No"}
_CODE = re.compile(r"\b([A-Z][A-Z_]+)\b")


def show_rules() -> None:
    opening, rules = shipped_rules()
    kit.show(opening)
    names = (tag("b", f"{rule.number} {RULE_NAMES[rule.number]}", style="white-space: nowrap") for rule in rules)
    kit.table([], zip(names, (_in_plain_words(rule.text) for rule in rules), strict=True))
    kit.caption(DISCLAIMER)


def show_vocabulary(vocabulary: Vocabulary) -> None:
    left, right = st.columns(2, vertical_alignment="bottom")
    kind = left.radio("Show", list(GROUPED_AXES), horizontal=True)
    wanted = right.text_input("Find a name", placeholder="Such as Finland, or FTA").strip().casefold()
    axis = GROUPED_AXES[kind]

    groups = []
    for group in groups_in(vocabulary, axis).values():
        spellings = ", ".join(group.spellings)
        certain, disputed = (say_members(vocabulary, axis, members) for members in (group.certain, group.disputed))
        if wanted in f"{group.name}\n{spellings}\n{certain}\n{disputed}".casefold():
            mark = badge(origin(group), "info") if origin(group) else ""
            groups.append((join([tag("b", group.name), " ", mark, muted(spellings)]), certain or "None", disputed))
    listed = sorted(
        (names[0], code, ", ".join(names[1:]))
        for code, names in vocabulary.tables[axis.name.lower()].items()
        if wanted in "\n".join([code, *names]).casefold()
    )
    if not (groups or listed):
        kit.notice("neutral", f"None of the {kind.lower()} has that name.", "An unlisted label matches only itself.")
    if groups:
        st.subheader("House groups", anchor=False)
        with st.container(height=420 if len(groups) > 8 else "content", border=False):
            kit.table(["Group", "Certain members", "Disputed members"], groups)
    if listed:
        st.subheader(kind, anchor=False)
        with st.container(height=420 if len(listed) > 20 else "content", border=False):
            kit.table(["Name", "Code", "Also written"], listed)


def _in_plain_words(text: str) -> Html:
    """A verdict goes by the name that the other pages give it. Its code is in the tooltip."""

    def said(code: str) -> Html:
        if code in _ANSWERS:
            return tag("b", f"“{_ANSWERS[code]}”", title=code)
        return tag("span", code.lower().replace("_", "-"), title=code)

    return join(said(part) if at % 2 else part for at, part in enumerate(_CODE.split(text)))
