"""A catalogue's rows, wherever they came from: a file or the store."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from rightsdesk.rights.grant import Grant


class Row(NamedTuple):
    """One grant in a ledger. `grant.reference` is its id, and a keyed tail is among its clauses as a `CLAUSE:` line."""

    grant: Grant
    title_key: str
    """Equal for the rows of one title."""
    number: int = 0
    """As a spreadsheet shows it."""
    source: str = ""
    title_id: str = ""
    deal_id: str = ""
    direction: Literal["out", "in"] = "out"
    status: Literal["signed", "offer", "void"] = "signed"
    offer_expires: date | None = None
    parent_grant: str = ""
    extra: tuple[tuple[str, str], ...] = ()
    """Columns that the desk doesn't know, kept as (header, value)."""


class Rejected(NamedTuple):
    """A row that couldn't be read. Its title is in review until it is mended; with no title, every title is."""

    number: int
    column: str
    reason: str
    source: str = ""
    title: str = ""
    title_key: str = ""
    cells: tuple[tuple[str, str], ...] = ()


class Ignored(NamedTuple):
    number: int
    reason: str
    source: str = ""


@dataclass(frozen=True)
class Ledger:
    rows: tuple[Row, ...] = ()
    rejected: tuple[Rejected, ...] = ()
    ignored: tuple[Ignored, ...] = ()
    assumptions: tuple[str, ...] = ()
    owned: frozenset[str] = frozenset()
    """The keys of titles that are marked as wholly owned."""
