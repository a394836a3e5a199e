"""One of the phrases that a period is built from, and the midnight that it stands for."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from rightsdesk.reading.words.tokens import Quantity
from rightsdesk.rights.periods import NO_END, WHOLE_WINDOW, Period, Point

Kind = Literal["length", "window", "start", "end", "date", "never", "event"]
Relation = Literal["", "instead", "around", "until", "before", "from", "after", "during"]
RELATIONS: tuple[Relation, ...] = ("instead", "around", "until", "before", "from", "after", "during")


@dataclass(slots=True)
class Moment:
    kind: Kind
    start: int
    end: int
    """Token indexes, from its preposition to just past its last word."""
    relation: Relation = ""
    word: str = ""
    """The preposition as printed."""
    length: Quantity | None = None
    day: date | None = None
    part: str = ""
    """Either "first" or "last", of a length within the window."""
    named: Period | None = None
    """The period that it is the start, end or whole of, if that isn't the licence window."""
    shift: int = 0
    """1 for "the day after" a date, and -1 for "the day before"."""

    @property
    def whole(self) -> Period:
        return self.named or WHOLE_WINDOW

    @property
    def is_deadline(self) -> bool:
        return self.relation in ("until", "before")

    @property
    def as_start(self) -> Point | None:
        """The midnight at which something counted from this moment begins."""
        if self.kind == "date":
            inclusive = self.shift <= 0 and (self.relation != "after" or self.word in ("on", "at", "upon"))
            return Point("on" if inclusive else "through", day=self.day)
        return {"start": self.whole.begins, "end": self.whole.ends, "window": self.whole.ends}.get(self.kind)

    @property
    def as_end(self) -> Point | None:
        """The midnight at which something that runs up to this moment stops."""
        if self.kind == "date":
            return Point("on" if self.relation == "before" or self.shift < 0 else "through", day=self.day)
        window = self.whole.ends if self.word.endswith(("through", "after")) else self.whole.begins
        return {"start": self.whole.begins, "end": self.whole.ends, "never": NO_END, "window": window}.get(self.kind)
