"""What several frames need to know of the cells that words name, or fail to name."""

from collections.abc import Iterable

from rightsdesk.reading.values.rows import Row
from rightsdesk.reading.words.tokens import Label, Tokens, after, at, before, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import EVERY, OWN, CarveOut, Cells, Enlargement, Labels

ANYTHING = Labels((EVERY,))
ITS_OWN = Labels((OWN,))
UNSTATED = ("attachment", "vague", "blank")
"""Words that stand in for a value: "as listed in Schedule 2", "to be agreed", "[***]"."""
_NOUNS = {Axis.TERRITORY: "territory_noun", Axis.PLATFORM: "platform_noun", Axis.LANGUAGE: "language_noun"}


def cells_of(rows: Iterable[Row]) -> list[Cells]:
    return [row.cells for row in rows]


def all_but(row: Row) -> list[Cells]:
    return [Cells().with_labels(axis, Labels((EVERY,), (labels,))) for axis, labels in row.labels.items()]


def as_carve_outs(rows: Iterable[Row]) -> tuple[CarveOut, ...]:
    """One for each row that names more than "the Territory"."""
    return tuple(CarveOut(row.cells) for row in rows if any(labels != ITS_OWN for labels in row.labels.values()))


def as_enlargements(rows: Iterable[Row]) -> tuple[Enlargement, ...]:
    """The licensee comes to hold each row, exclusively."""
    return tuple(Enlargement(row.cells, exclusive=True) for row in rows)


def hinted_platforms(tokens: Tokens) -> tuple[str, ...]:
    """The platforms that a description such as "funded by advertising" may mean."""
    lists = {tag for token in tokens for tag in token.tags if tag.startswith("hints: ") and not token.is_("label")}
    return tuple(sorted({name for tag in lists for name in tag.removeprefix("hints: ").split(", ")}))


def open_axes(tokens: Tokens) -> set[Axis]:
    """The axes on which these words name something that can't be listed."""
    axes = {Axis.TERRITORY} if has(tokens, "some_territory") else set()
    for index, token in enumerate(tokens):
        if token.is_("joiner") and _adds_unnamed_territories(tokens, index):
            axes.add(Axis.TERRITORY)
        if (label := _list_left_open(tokens, index)) is not None:
            axes.add(label.axis)
        if not token.tags and token.is_capitalised and (axis := _axis_of_strange_name(tokens, index)) is not None:
            axes.add(axis)
        if token.is_(*UNSTATED) and not token.is_("event"):
            near = tokens[max(0, index - 7) : index + 4]
            axes |= {axis for axis, noun in _NOUNS.items() if has(near, noun)}
            if not axes and not has(near, "some_period", "holdback", "during", "quantity"):
                axes = {Axis.TERRITORY, Axis.PLATFORM}
    return axes


def _list_left_open(tokens: Tokens, index: int) -> Label | None:
    """The last label of "Free TV and [***]", or of "in English or in any other"."""
    is_open = tokens[index].is_("blank") or (tokens[index].text == "other" and at(tokens, index + 1).is_("edge", ","))
    if not is_open or not before(tokens, index, "article", "preposition").is_("joiner"):
        return None
    return before(tokens, index, "article", "preposition", "joiner", "label_padding").label


def _axis_of_strange_name(tokens: Tokens, index: int) -> Axis | None:
    """A name that we don't know, standing where a label would: "France, Ruritania and Spain", "by PVOD"."""
    token = tokens[index]
    if index == 0 or token.clause.text.isupper():
        return None
    left = before(tokens, index, "article")
    right = after(tokens, index, "label_padding")
    is_listed = left.is_("joiner", ",") and right.is_("joiner", ",", ";", ")", "edge", "preposition", "except")
    if is_listed and (label := before(tokens, index, "article", "joiner", ",", "label_padding").label):
        return label.axis
    if right.is_("joiner") and (label := after(tokens, index, "label_padding", "joiner", "article").label):
        return label.axis
    is_a_thing = right.is_("window", "period_noun", "possessive", "work") or tokens[index - 1].text == "this"
    if left.text in ("in", "throughout", "across") and not is_a_thing:
        return Axis.TERRITORY
    is_acronym = token.printed.isupper() and len(token.text) > 2
    return Axis.PLATFORM if is_acronym and not right.is_("modal", "possessive") and left.text != "to" else None


def _adds_unnamed_territories(tokens: Tokens, joiner: int) -> bool:
    """As in "France and each further country in which ..."."""
    if not (at(tokens, joiner - 1).is_("label", ",") and has(tokens[max(0, joiner - 3) : joiner], "label")):
        return False
    first, noun = at(tokens, joiner + 1), skip(tokens, joiner + 1, "article", "others", "afterwards")
    return (
        first.is_("article", "others")
        and first.text != "the"
        and has(tokens[joiner + 1 : noun + 2], "territory_noun")
        and not has(tokens[joiner : joiner + 7], "label", "negation")
    )
