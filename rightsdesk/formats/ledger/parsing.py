"""Parses a draft a column at a time, and each distinct cell once."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import repeat
from typing import TypeVar

from rightsdesk.formats.dates import AmbiguousDate, DateOrder, settle_order
from rightsdesk.formats.ledger.draft import Draft
from rightsdesk.formats.ledger.grid import Column
from rightsdesk.rights.errors import InputError

T = TypeVar("T")
_DATE_COLUMNS = ("start", "end", "window", "signed", "offer_expires")
_HEADER_ORDERS: dict[DateOrder, str] = {"dmy": r"\bdd?\Wmm?\Wy", "mdy": r"\bmm?\Wdd?\Wy"}


class Parser:
    def __init__(self, draft: Draft, defaults: Mapping[str, str]) -> None:
        self.draft = draft
        self.defaults = defaults
        self.faults: dict[int, tuple[str, str]] = {at: ("", why) for at, why in draft.misshapen.items()}
        """The first fault of each row that has one, as (column, reason)."""
        self.assumptions: list[str] = []
        self.ambiguous: dict[int, str] = {}

    def fault(self, rows: Iterable[int], column: str, reason: str) -> None:
        for index in rows:
            self.faults.setdefault(index, (column, reason))

    def column(self, name: str, parse: Callable[[str], T]) -> list[T]:
        """A cell that can't be read counts as blank here, and its row gets a fault."""
        default, column = self.defaults.get(name, ""), self.draft.columns.get(name)
        if default and (blanks := len(self.draft.blank(name))):
            self.assumptions.append(say_default(name, default, blanks, self.draft.source))
        blank = parse(default)
        if column is None:
            return list(repeat(blank, len(self.draft.numbers)))
        values: dict[str, T] = {}
        errors: dict[str, InputError] = {}
        for cell in column.distinct:
            try:
                values[cell] = parse(cell) if cell.strip() else blank
            except InputError as error:
                values[cell], errors[cell] = parse(""), error.with_traceback(None)
        for index in self.draft.where(name, set(errors)):
            found = errors[column.cells[index]]
            if isinstance(found, AmbiguousDate) and index not in self.draft.misshapen:
                self.ambiguous.setdefault(index, f"column {column.header}: {found}")
            self.fault([index], name, str(found))
        return list(map(values.__getitem__, column.cells))

    def optional(self, name: str, parse: Callable[[str], T]) -> Iterable[T]:
        """The same, except that a column which isn't there takes no memory, and never ends."""
        return self.column(name, parse) if name in self.draft.columns or name in self.defaults else repeat(parse(""))

    def lenient(self, name: str, parse: Callable[[str], T], excused: Callable[[str], bool]) -> list[T]:
        """For a value that decides no conflict. An excused cell is unknown and kept as written, and its row goes on."""
        unread: set[str] = set()

        def attempt(cell: str) -> T:
            try:
                return parse(cell)
            except InputError:
                if not excused(cell):
                    raise
                unread.add(cell)
                return parse("")

        values = self.column(name, attempt)
        rows = self.draft.where(name, unread - {self.draft.columns[name].header} if unread else unread)
        if rows:
            cells = self.draft.columns[name].cells
            self.draft.extra.append(Column(f"{name} as written").extend([c if c in unread else "" for c in cells]))
            self.assumptions.append(
                f'{self.draft.source}: "{name}" can\'t be read in {say_rows(len(rows))}, and counts as unknown there. '
                f"The first is row {self.draft.numbers[rows[0]]}."
            )
        return values


def date_order(source: str, drafts: Iterable[Draft], chosen: DateOrder | None) -> DateOrder | None:
    """One order for a whole file: the user's, or what its dates prove, or what a header such as "(DD/MM/YYYY)" says."""
    columns = [draft.columns[name] for draft in drafts for name in _DATE_COLUMNS if name in draft.columns]
    cells = (cell for column in columns for cell in column.distinct if len(cell) != 10 or cell[4] != "-")
    try:
        proved = settle_order(cells, chosen)
    except InputError as error:
        raise AmbiguousDate(
            f"{source}: {error} Mend one, or choose the date order (--date-order dmy or mdy)."
        ) from None
    headers = " ".join(column.header for column in columns).casefold()
    hinted = [order for order, pattern in _HEADER_ORDERS.items() if re.search(pattern, headers)]
    return proved or (hinted[0] if len(hinted) == 1 else None)


def say_rows(count: int) -> str:
    return f"{count:,} row{'' if count == 1 else 's'}"


def say_default(column: str, value: str, count: int, source: str) -> str:
    return f'A blank {column} cell was taken as "{value}" in {say_rows(count)} of {source}.'
