"""Tells the labels that a statement names from those that it excepts: "Europe other than France"."""

from collections import deque

from rightsdesk.reading.values.arranging import Item, Row, arrange, item_of
from rightsdesk.reading.values.mentions import Mention
from rightsdesk.reading.words.tokens import Tokens, after, at, find_all, has, skip
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import Labels

_LABEL_WORDS = ("label", "label_padding", "dubbed", "subtitled", "original", "speaking")
_IN_AN_EXCEPTION = (*_LABEL_WORDS, "article", "preposition", "joiner", "work", "idle", "adverb", "exploit")
_ROUTINE = ("licensee", "licensor", "consent", "topic", "agreement", "reference", "this_clause", "quantity", "adverb")


def set_exceptions_apart(tokens: Tokens, named: list[Mention]) -> tuple[list[Item], list[Row], bool]:
    """What is named, the exceptions that aren't part of a list, and whether an exception couldn't be read."""
    items: list[Item] = []
    exceptions: list[Row] = []
    unread = False
    waiting = deque(named)
    for index in find_all(tokens, "except"):
        items += _items(tokens, _take(waiting, index))
        end = _exception_end(tokens, index)
        inside = _take(waiting, end)
        if not inside:
            is_routine = tokens[index].text == "and not" or has(tokens[index + 1 : index + 9], *_ROUTINE)
            unread |= not is_routine
        elif taken := _taken_from_last_list(tokens, items, inside, index, end):
            items[-1] = _less(items[-1], inside[:taken])
            waiting.extendleft(reversed(inside[taken:]))
        else:
            exceptions += arrange(tokens, list(map(item_of, inside)), listed=True)
    return items + _items(tokens, list(waiting)), exceptions, unread


def _take(waiting: deque[Mention], stop: int) -> list[Mention]:
    taken = []
    while waiting and waiting[0].start < stop:
        taken.append(waiting.popleft())
    return taken


def _items(tokens: Tokens, named: list[Mention]) -> list[Item]:
    """A loose word counts only where something is taken from it, as in "television other than Pay TV"."""
    return [
        item_of(mention)
        for mention in named
        if not mention.loose or after(tokens, mention.end - 1, "label_padding", "(", ",").is_("except")
    ]


def _taken_from_last_list(tokens: Tokens, items: list[Item], inside: list[Mention], index: int, end: int) -> int:
    """How many of the exception's mentions only shorten the list that it follows."""
    if not items or items[-1].role != inside[0].axis:
        return 0
    if skip(tokens, items[-1].end, "label_padding", "(", ",", "idle") < index:
        return 0
    if all(mention.axis == inside[0].axis for mention in inside):
        return len(inside)
    is_set_off = at(tokens, index - 1).is_("(", ",") or at(tokens, end).is_(")")
    # In "the world excluding Japan by SVOD", only Japan is the exception.
    return 0 if is_set_off or any(item.role == inside[1].axis for item in items) else 1


def _less(item: Item, excepted: list[Mention]) -> Item:
    assert isinstance(item.value, Labels)
    names = tuple(name for mention in excepted for name in mention.names)
    return item._replace(value=Labels(item.value.include, item.value.exclude + names))


def _exception_end(tokens: Tokens, index: int) -> int:
    end, axis = index + 1, None
    while True:
        token = at(tokens, end)
        axis = token.label.axis if token.label else axis
        if token.is_("except") or (token.text == "for" and at(tokens, end + 1).is_("quantity")):
            return end
        if index == 0 and token.is_(",") and has(tokens[:end], "joiner"):  # "Save for A and B, every medium"
            return end
        if token.is_("(") and _next_axis(tokens, end) is not None and at(tokens, end + 2).is_(")"):  # "(SVOD)"
            end += 3
        elif token.is_(*_IN_AN_EXCEPTION) or _continues_list(tokens, end, axis):
            end += 1
        else:
            return end


def _continues_list(tokens: Tokens, index: int, axis: Axis | None) -> bool:
    if not at(tokens, index).is_(",", ";", "limb", ":") or (following := _next_axis(tokens, index)) is None:
        return False
    return axis in (None, following) or has(tokens[index : index + 3], "limb")


def _next_axis(tokens: Tokens, index: int) -> Axis | None:
    label = after(tokens, index, "joiner", "article", "limb", "preposition").label
    return label.axis if label else None
