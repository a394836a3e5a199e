"""Which labels go with which periods: "in France for nine months, and in Belgium for 45 days" is two rows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rightsdesk.reading.values.mentions import Mention
from rightsdesk.reading.values.timing import Timing
from rightsdesk.reading.words.tokens import Tokens, at, find, has
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Cells, Labels

_OWN = Labels((OWN,))
_BETWEEN_LIST_ITEMS = ("joiner", ",", ";", "article", "label_padding", "preposition", "exploit")


class Item(NamedTuple):
    start: int
    end: int
    role: Axis | Literal["time", "basis"]
    value: Labels | Timing | bool


def item_of(mention: Mention) -> Item:
    return Item(mention.start, mention.end, mention.axis, Labels(mention.names))


@dataclass
class Row:
    labels: dict[Axis, Labels] = field(default_factory=dict)
    timings: list[Timing] = field(default_factory=list)
    exclusive: bool | None = None

    @property
    def cells(self) -> Cells:
        return Cells(*(self.labels.get(axis) for axis in Axis))


def arrange(tokens: Tokens, items: list[Item], listed: bool) -> list[Row]:
    """A row takes what it lacks from what stands before or after all rows, and in prose from its neighbours too."""
    first_limb = find(tokens, "limb") or 0
    lead = [item for item in items if item.start < first_limb]
    groups = _groups(tokens, items[len(lead) :], listed)
    if not groups:
        return [_row(lead)]
    if {item.role for item in lead} & {item.role for item in groups[0]} - {"time"}:
        # In "in the Territory: (a) in France", the limbs say where.
        lead = [item for item in lead if item.value != _OWN]
    shared = [_row(lead), *(_ends(groups, listed) if len(groups) > 1 else ())]
    rows = [_row(group) for group in groups]
    for index, row in enumerate(rows):
        neighbours = [] if listed or lead else [*rows[max(0, index - 1) : index], *rows[index + 1 : index + 2]]
        for donor in (*shared, *neighbours):
            _inherit(row, donor)
    return rows


def _ends(groups: list[list[Item]], listed: bool) -> tuple[Row, Row]:
    """What stands before the part that repeats, and what is said only once after it."""
    repeats_from = next((index for index, item in enumerate(groups[0]) if item.role == groups[1][0].role), 0)
    earlier_roles = {item.role for group in groups[:-1] for item in group}
    stands_alone = listed and not any(item.role in earlier_roles for item in groups[-1])
    closing = [] if stands_alone else [item for item in groups[-1][1:] if item.role not in earlier_roles]
    return _row(groups[0][:repeats_from]), _row(closing)


def _groups(tokens: Tokens, items: list[Item], listed: bool) -> list[list[Item]]:
    groups: list[list[Item]] = []
    for item in items:
        if not groups or _starts_row(tokens, groups[-1], item, listed):
            groups.append([])
        groups[-1].append(item)
    joined: list[list[Item]] = []
    for group in groups:
        # In "(b) Free TV, during the Term and for 90 days after it", both periods are Free TV's.
        only_adds_time = joined and all(item.role == "time" for item in group)
        if only_adds_time and not has(tokens[joined[-1][-1].end : group[0].start], "limb", ";"):
            joined[-1] += group
        else:
            joined.append(group)
    return joined


def _starts_row(tokens: Tokens, group: list[Item], item: Item, listed: bool) -> bool:
    """At a limb, or where a role comes again after a joining word."""
    between, is_time = tokens[group[-1].end : item.start], item.role == "time"
    if has(between, "limb"):
        return True
    is_joined = has(between, "joiner", ",", ";", "proviso") or (is_time and at(tokens, item.start).is_("joiner"))
    if is_joined and any(other.role == item.role for other in group):
        return True
    is_next_in_list = has(between, "joiner", ";") and all(token.is_(*_BETWEEN_LIST_ITEMS) for token in between)
    return listed and not is_time and is_next_in_list


def _row(items: list[Item]) -> Row:
    row = Row()
    for item in items:
        if isinstance(item.value, Timing):
            row.timings.append(item.value)
        elif isinstance(item.value, bool):
            row.exclusive = item.value and row.exclusive is not False
        elif isinstance(item.role, Axis):
            row.labels[item.role] = _merged(row.labels.get(item.role, _OWN), item.value)
    return row


def _merged(known: Labels, more: Labels) -> Labels:
    """As in "that part of the Territory which is Belgium", which is just Belgium."""
    if known == _OWN:
        return more
    if more in (known, _OWN):
        return known
    return Labels((known, more) if known.exclude or more.exclude else known.include + more.include)


def _inherit(row: Row, donor: Row) -> None:
    row.labels = donor.labels | row.labels
    row.timings = row.timings or list(donor.timings)
    row.exclusive = donor.exclusive if row.exclusive is None else row.exclusive
