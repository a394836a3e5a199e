"""All that a statement names: its labels and periods in rows, and their exceptions."""

from dataclasses import dataclass

from rightsdesk.reading.values.arranging import Item, Row, arrange
from rightsdesk.reading.values.exceptions import set_exceptions_apart
from rightsdesk.reading.values.mentions import Mention, mentions
from rightsdesk.reading.values.timing import Base, Timing, read_timings
from rightsdesk.reading.words.tokens import Tokens, at, before, find_all
from rightsdesk.rights.scope import Axis

__all__ = ["Row", "Values", "values_in"]


@dataclass
class Values:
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
    named = _without_loose_words(mentions(tokens, {i for i in find_all(tokens, "label") if _names_moment(tokens, i)}))
    items, exceptions, unread = set_exceptions_apart(tokens, named)
    items += [Item(timing.start, timing.end, "time", timing) for timing in timings]
    if not listed:
        bases = find_all(tokens, "exclusive", "non_exclusive")
        items += [Item(index, index + 1, "basis", tokens[index].is_("exclusive")) for index in bases]
    return Values(arrange(tokens, sorted(items, key=lambda item: item.start), listed), exceptions, timings, unread)


def _names_moment(tokens: Tokens, label: int) -> bool:
    """As in "after its theatrical release" and "during Licensee's Pay TV window"."""
    noun = at(tokens, label + 1)
    if not noun.is_("event", "window", "start_date", "end_date"):
        return False
    link = before(tokens, label, "article", "possessive", "licensee", "first", "work", "label")
    is_timed = link.is_("after", "before", "until") and not link.is_("preposition")
    return is_timed or (link.text in ("from", "of", "during") and not noun.is_("exploit"))


def _without_loose_words(named: list[Mention]) -> list[Mention]:
    """In "shall not allow streaming of the Title by AVOD", streaming is only the verb."""
    exact = any(mention.axis is Axis.PLATFORM and not mention.loose for mention in named)
    return [mention._replace(loose=mention.loose and exact) for mention in named]
