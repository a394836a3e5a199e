"""How one version of a grant differs from another."""

from datetime import date
from typing import NamedTuple

from rightsdesk.rights.days import say_date
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.ledger_cells import row_cells


class Difference(NamedTuple):
    column: str
    before: str
    after: str

    @property
    def said(self) -> tuple[str, str, str]:
        name = self.column.replace("_", " ")
        return name, say_cell(self.column, self.before) or "(blank)", say_cell(self.column, self.after) or "(blank)"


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
        return "; ".join("{}: {} \u2192 {}".format(*difference.said) for difference in self.differences)


def say_cell(column: str, cell: str) -> str:
    """As people write it. It reads back as the same value."""
    if column in ("start", "end", "signed", "offer_expires") and cell[:1].isdigit():
        return say_date(date.fromisoformat(cell))
    return cell.lower().replace("_", "-") if column == "exclusivity" else cell


def name_grant(row: Row) -> str:
    return f"{row.grant.reference} ({', '.join(filter(None, (row.grant.title, row.grant.licensee)))})"
