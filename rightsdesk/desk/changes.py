"""How one version of a grant differs from another."""

from typing import NamedTuple

from rightsdesk.rights.ledger import Row
from rightsdesk.rights.ledger_cells import row_cells


class Difference(NamedTuple):
    column: str
    before: str
    after: str


class Change(NamedTuple):
    before: Row
    after: Row

    @property
    def differences(self) -> list[Difference]:
        old, new = row_cells(self.before), row_cells(self.after)
        if self.before.grant.fee == self.after.grant.fee:
            old["fee"] = new["fee"]
        found = [Difference(column, old.get(column, ""), new.get(column, "")) for column in old | new]
        return [difference for difference in found if difference.before != difference.after]

    @property
    def summary(self) -> str:
        return "; ".join(
            f"{column.replace('_', ' ')}: {before or '(blank)'} \u2192 {after or '(blank)'}"
            for column, before, after in self.differences
        )


def name_grant(row: Row) -> str:
    return f"{row.grant.reference} ({', '.join(filter(None, (row.grant.title, row.grant.licensee)))})"
