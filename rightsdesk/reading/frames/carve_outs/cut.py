"""A carve-out while it is being read."""

from dataclasses import dataclass
from enum import IntEnum

from rightsdesk.reading.frames.draft import Draft
from rightsdesk.reading.values.rows import Row

MAY_BE_UNDONE = "The rest of the clause may undo it."


class CutKind(IntEnum):
    """What the cells are taken out of. Where two statements disagree, the greater kind wins.

    A clear statement settles a likely one. Of two clear ones, the reading that leaves the licensee more is safer.
    """

    LIKELY_EXCLUSIVITY = 1
    LIKELY_GRANT = 2
    GRANT = 3
    EXCLUSIVITY = 4

    @property
    def exclusivity_only(self) -> bool:
        return self in (CutKind.EXCLUSIVITY, CutKind.LIKELY_EXCLUSIVITY)


@dataclass(eq=False)
class Cut(Draft):
    kind: CutKind
    rows: list[Row]
    may_pass: bool = False
    """The licensee may come to hold these cells, whether or not the summary lists them."""

    def has_same_cells(self, rows: list[Row]) -> bool:
        return len(self.rows) == len(rows) and all(a.labels == b.labels for a, b in zip(self.rows, rows, strict=True))

    def overlaps(self, other: "Cut") -> bool:
        return any(ours.labels.items() & theirs.labels.items() for ours in self.rows for theirs in other.rows)
