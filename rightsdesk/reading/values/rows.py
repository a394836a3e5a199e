"""Which labels go with which periods: "in France for nine months, and in Belgium for 45 days" is two rows."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rightsdesk.reading.values.mentions import Mention, mentions
from rightsdesk.reading.values.timing import Base, Timing, read_timings
from rightsdesk.reading.words.tokens import Tokens, at, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Cells, Labels

_TIME, _BASIS = "time", "basis"
_IN_AN_EXCEPTION = (
    "label",
    "label_padding",
    "article",
    "preposition",
    "joiner",
    "dubbed",
    "subtitled",
    "original",
    "speaking",
    "work",
    "idle",
    "adverb",
    "exploit",
)


class _Item(NamedTuple):
    start: int
    end: int
    role: Axis | str
    value: Labels | Timing | bool


@dataclass
class Row:
    labels: dict[Axis, Labels] = field(default_factory=dict)
    timings: list[Timing] = field(default_factory=list)
    exclusive: bool | None = None

    @property
    def cells(self) -> Cells:
        return Cells(*(self.labels.get(axis) for axis in Axis))


@dataclass
class Values:
    """All that a statement names."""

    rows: list[Row]
    exceptions: list[Row]
    """Those on another axis, or on several. One on the same axis is part of its list."""
    timings: list[Timing]
    unread_exception: bool = False

    @property
    def names_cells(self) -> bool:
        return any(row.labels for row in self.rows)


def values_in(tokens: Tokens, fallback: Base | None = None, *, listed: bool = False, timed: bool = True) -> Values:
    """With `listed`, "Luxembourg and AVOD" is two rows, and rows share only what stands before or after them all."""
    timings = read_timings(tokens, fallback) if timed else []
    ignored = _dated_labels(tokens)
    named = _without_loose_words(mentions(tokens, ignored))
    items, exceptions, unread = _set_exceptions_apart(tokens, named)
    items += [_Item(timing.start, timing.end, _TIME, timing) for timing in timings]
    if not listed:
        bases = [
            (i, token.is_("exclusive")) for i, token in enumerate(tokens) if token.is_("exclusive", "non_exclusive")
        ]
        items += [_Item(index, index + 1, _BASIS, exclusive) for index, exclusive in bases]
    return Values(_arrange(tokens, sorted(items, key=lambda item: item.start), listed), exceptions, timings, unread)


def _dated_labels(tokens: Tokens) -> set[int]:
    """In "after its theatrical release" and "Licensee's Pay TV window", the label names a moment."""
    ignored = set()
    for index, token in enumerate(tokens):
        if token.is_("label") and at(tokens, index + 1).is_("event", "window", "start_date", "end_date"):
            before = skip(tokens, index - 1, "article", "possessive", "licensee", "first", "work", "label", step=-1)
            timed = at(tokens, before).is_("after", "before", "until") and not at(tokens, before).is_("preposition")
            if timed or (at(tokens, before).text in ("from", "of", "during") and not tokens[index + 1].is_("exploit")):
                ignored.add(index)
    return ignored


def _without_loose_words(named: list[Mention]) -> list[Mention]:
    """In "shall not allow streaming of the Title by AVOD", streaming is only the verb."""
    exact = any(mention.axis is Axis.PLATFORM and not mention.loose for mention in named)
    return [mention._replace(loose=mention.loose and exact) for mention in named]


def _set_exceptions_apart(tokens: Tokens, named: list[Mention]) -> tuple[list[_Item], list[Row], bool]:
    items: list[_Item] = []
    exceptions: list[Row] = []
    unread = False
    position = 0
    for index in [*(i for i, token in enumerate(tokens) if token.is_("except")), len(tokens)]:
        while position < len(named) and named[position].start < index:
            mention = named[position]
            if not mention.loose or at(tokens, skip(tokens, mention.end, "label_padding", "(", ",")).is_("except"):
                items.append(_Item(mention.start, mention.end, mention.axis, Labels(mention.names)))
            position += 1
        if index == len(tokens):
            break
        end = _exception_end(tokens, index)
        inside = []
        while position < len(named) and named[position].start < end:
            inside.append(named[position])
            position += 1
        if not inside:
            unread |= tokens[index].text != "and not" and not has(
                tokens[index + 1 : index + 9],
                "licensee",
                "licensor",
                "consent",
                "topic",
                "agreement",
                "reference",
                "this_clause",
                "quantity",
                "adverb",
            )
            continue
        host = items[-1] if items and skip(tokens, items[-1].end, "label_padding", "(", ",", "idle") >= index else None
        bracketed = at(tokens, index - 1).is_("(") or at(tokens, end).is_(")")
        seen = {item.role for item in items}
        if host and host.role == inside[0].axis and isinstance(host.value, Labels):
            same = [mention for mention in inside if mention.axis == host.role]
            if len(same) == len(inside) or not (bracketed or at(tokens, index - 1).is_(",") or inside[1].axis in seen):
                # "The world excluding Japan by SVOD": only Japan is the exception.
                position -= len(inside) - len(same if len(same) == len(inside) else inside[:1])
                cut = tuple(
                    name for mention in (same if len(same) == len(inside) else inside[:1]) for name in mention.names
                )
                items[-1] = host._replace(value=Labels(host.value.include, host.value.exclude + cut))
                continue
        exceptions += _arrange(tokens, [_Item(m.start, m.end, m.axis, Labels(m.names)) for m in inside], listed=True)
    return items, exceptions, unread


def _exception_end(tokens: Tokens, index: int) -> int:
    end = index + 1
    axis = None
    while True:
        token = at(tokens, end)
        axis = token.label.axis if token.label else axis
        following = at(tokens, skip(tokens, end + 1, "joiner", "article", "limb", "preposition")).label
        continues_list = (
            token.is_(",", ";", "limb", ":")
            and following
            and (axis in (None, following.axis) or token.is_("limb") or has(tokens[end : end + 3], "limb"))
        )
        aside = token.is_("(") and following and at(tokens, end + 2).is_(")")
        if (
            not (token.is_(*_IN_AN_EXCEPTION) or continues_list or aside)
            or token.is_("except")
            or (token.text == "for" and at(tokens, end + 1).is_("quantity"))
        ):
            return end
        end += 3 if aside else 1


def _arrange(tokens: Tokens, items: list[_Item], listed: bool) -> list[Row]:
    groups, lead = _groups(tokens, items, listed)
    rows = [_row(group) for group in groups]
    if len(groups) > 1:
        first_role = groups[1][0].role
        opening = next((n for n, item in enumerate(groups[0]) if item.role == first_role), 0)
        earlier_roles = {item.role for group in groups[:-1] for item in group}
        closing = [item for item in groups[-1][1:] if item.role not in earlier_roles]
        if listed and not any(item.role in earlier_roles for item in groups[-1]):
            closing = []
        shared = [_row(lead), _row(groups[0][:opening]), _row(closing)]
        for index, row in enumerate(rows):
            for donor in shared if listed or lead else [*shared, *rows[:index][::-1][:1], *rows[index + 1 : index + 2]]:
                _inherit(row, donor)
    elif rows:
        _inherit(rows[0], _row(lead))
    return rows or [_row(lead)]


def _groups(tokens: Tokens, items: list[_Item], listed: bool) -> tuple[list[list[_Item]], list[_Item]]:
    """Runs in which no role comes twice, and what stands before the first limb."""
    first_limb = next((i for i, token in enumerate(tokens) if token.is_("limb")), None)
    lead = [item for item in items if first_limb is not None and item.start < first_limb]
    groups: list[list[_Item]] = []
    for item in items[len(lead) :]:
        group = groups[-1] if groups else []
        between = tokens[group[-1].end : item.start] if group else ()
        repeats = any(other.role == item.role for other in group)
        joined = has(between, "joiner", ",", ";", "proviso") or (
            item.role == _TIME and at(tokens, item.start).is_("joiner")
        )
        apart = (
            listed
            and item.role != _TIME
            and has(between, "joiner", ";")
            and all(t.is_("joiner", ",", ";", "article", "label_padding", "preposition", "exploit") for t in between)
        )
        if not group or has(between, "limb") or (repeats and joined) or apart:
            groups.append([item])
        else:
            group.append(item)
    if lead and groups and any(item.role == other.role and item.role != _TIME for item in lead for other in groups[0]):
        lead = [item for item in lead if item.value != Labels((OWN,))]
    return groups, lead


def _row(items: list[_Item]) -> Row:
    row = Row()
    for item in items:
        if isinstance(item.value, Timing):
            row.timings.append(item.value)
        elif isinstance(item.value, bool):
            row.exclusive = item.value if row.exclusive is not False else False
        elif isinstance(item.role, Axis):
            known = row.labels.get(item.role)
            # "That part of the Territory which is Belgium" is Belgium.
            if known is None or known == Labels((OWN,)):
                row.labels[item.role] = item.value
            elif item.value not in (known, Labels((OWN,))):
                plain = not known.exclude and not item.value.exclude
                row.labels[item.role] = Labels(known.include + item.value.include if plain else (known, item.value))
    return row


def _inherit(row: Row, donor: Row) -> None:
    row.labels = donor.labels | row.labels
    row.timings = row.timings or list(donor.timings)
    row.exclusive = donor.exclusive if row.exclusive is None else row.exclusive
