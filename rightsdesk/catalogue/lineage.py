"""Sublicences and the grants above them."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rightsdesk.rights.ledger import Row


class Lineage:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows

    @cached_property
    def _by_id(self) -> dict[str, Row]:
        return {row.grant.reference: row for row in self._rows}

    def parent(self, row: Row) -> Row | None:
        return self._by_id.get(row.parent_grant) if row.parent_grant else None

    def fault(self, row: Row) -> str:
        """Why the parent that a row names can't be used, if it can't."""
        if row.parent_grant and not self.parent(row):
            return f"Its parent grant, {row.parent_grant}, is not in the ledger."
        if self._descends(row, row):
            return f"Its parent grant, {row.parent_grant}, leads back to itself."
        return ""

    def related(self, a: Row, b: Row) -> bool:
        """One lies above the other. Two grants that name each other are excused nothing."""
        return self._descends(a, b) != self._descends(b, a)

    def _descends(self, row: Row, ancestor: Row) -> bool:
        return ancestor.grant.reference in self._above(row)

    def _above(self, row: Row) -> Iterator[str]:
        seen = set()
        while (parent := self.parent(row)) and row.parent_grant not in seen:
            seen.add(row.parent_grant)
            yield row.parent_grant
            row = parent
