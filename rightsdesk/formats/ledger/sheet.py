"""A table's rows as text, before anything is known about its columns."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple


class BrokenRow(list[str]):
    """A line whose quotation mark is never closed, so its cells are only a guess."""


class Bulk(NamedTuple):
    """Many rows at once, without the blank ones."""

    places: Sequence[int]
    """Where each row stood, counting from 0."""
    columns: Iterator[tuple[list[str], list[str]]]
    """Each column's distinct values, and its cells."""


class Sheet(NamedTuple):
    name: str
    """Blank for a text file."""
    top: list[list[str]]
    """The first rows, among which the header is looked for."""
    rest: Iterator[list[list[str]]]
    """The others, a batch at a time."""
    hidden: bool = False
    day_zero: date | None = None
    """What a workbook counts its dates from."""
    in_bulk: Callable[[int], Bulk | None] | None = None
    """Given the number of columns, may give all of `rest` more quickly."""
