"""One table's cells under the desk's own column names, still as text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from rightsdesk.formats.ledger.columns import COLUMNS, REQUIRED
from rightsdesk.formats.ledger.grid import Column, Grid
from rightsdesk.formats.text import shorten
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ignored


@dataclass
class Draft:
    source: str
    numbers: list[int]
    columns: dict[str, Column]
    extra: list[Column] = field(default_factory=list)
    misshapen: dict[int, str] = field(default_factory=dict)
    ignored: list[Ignored] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    day_zero: date | None = None
    id_prefix: str = "R"

    def cell(self, name: str, index: int) -> str:
        return self.columns[name].cells[index].strip() if name in self.columns else ""

    def cells(self, index: int) -> dict[str, str]:
        """A row's cells that aren't blank."""
        named = [*self.columns.items(), *((column.header, column) for column in self.extra)]
        return {name: value for name, column in named if (value := column.cells[index].strip())}

    def where(self, name: str, values: set[str]) -> list[int]:
        """The rows that have one of these in a column."""
        if not values or name not in self.columns or not any(map(self.columns[name].distinct.__contains__, values)):
            return []
        return [index for index, cell in enumerate(self.columns[name].cells) if cell in values]

    def blank(self, name: str) -> Sequence[int]:
        if name not in self.columns:
            return range(len(self.numbers))
        return self.where(name, {"", *filter(str.isspace, self.columns[name].distinct)})


def draft_of_grid(source: str, grid: Grid, names: Sequence[str], day_zero: date | None) -> Draft:
    """`names` says which column each of the grid's is."""
    draft = Draft(source, grid.numbers, {}, misshapen=grid.misshapen, day_zero=day_zero)
    seen: Counter[str] = Counter(COLUMNS)
    for name, column in zip(names, grid.columns, strict=True):
        if name not in draft.columns and name:
            draft.columns[name] = column
        elif name == "clauses":
            joined = map("\n".join, zip(draft.columns[name].cells, column.cells, strict=True))
            draft.columns[name] = Column(column.header).extend(list(joined))
        elif name:
            raise InputError(
                f'{source}: the columns "{draft.columns[name].header}" and "{column.header}" are both the {name}. '
                "Rename one of them."
            )
        elif any(column.distinct):
            seen[column.header] += 1
            column.header += f" {seen[column.header]}" if seen[column.header] > 1 else ""
            draft.extra.append(column)
    if (tails := draft.columns.get("holdback_days")) and (unit := re.search("months|weeks", tails.header.casefold())):
        with_unit = [f"{cell} {unit[0]}" if cell.strip().isdigit() else cell for cell in tails.cells]
        draft.columns["holdback_days"] = Column(tails.header).extend(with_unit)
    if kept := ", ".join(f'"{shorten(column.header, 30)}"' for column in draft.extra[:20]):
        draft.assumptions.append(f"{source}: these columns are kept, but decide nothing: {kept}.")
    if absent := [n for n in REQUIRED if n not in names and not (n in ("start", "end") and "window" in names)]:
        draft.assumptions.append(f"{source} has no column for {' or '.join(absent)}.")
    return draft


def draft_of_records(source: str, records: Sequence[Mapping[str, str]], numbers: Sequence[int]) -> Draft:
    """A key that is no column's name is kept as an unknown column."""
    keys = dict.fromkeys(key for record in records for key in record)
    columns = [Column(key).extend([record.get(key, "") for record in records]) for key in keys]
    known = {column.header: column for column in columns if column.header in COLUMNS}
    return Draft(source, list(numbers), known, [column for column in columns if column.header not in known])
