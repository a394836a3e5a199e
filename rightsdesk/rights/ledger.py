"""A catalogue's rows, wherever they came from: a file or the store."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from rightsdesk.rights.grant import Grant

_THE_LAST = re.compile(r"(.+?)(?:, ?the| ?\(the\)| the)((?: ?\(\d{4}\))?)")
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----", "\u200b\ufeff\xad")


def title_key(title: str, title_id: str = "") -> str:
    """The id if there is one, or else the name whatever its case, its spacing and where "The" stands."""
    if title_id.strip():
        return "id " + title_id.strip().casefold()
    name = " ".join(unicodedata.normalize("NFKC", title).casefold().translate(_PLAIN_MARKS).split())
    if "the" in name and (match := _THE_LAST.fullmatch(name)):
        name = f"the {match[1]}{match[2]}"
    return name.replace(" ", "")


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
    """What the row held, as (column, value). Columns that the desk knows go by its own names for them."""
    grant_id: str = ""

    @property
    def title_id(self) -> str:
        return dict(self.cells).get("title_id", "")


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

    @cached_property
    def titles(self) -> dict[str, str]:
        """Each title's name as first printed, by key. A title may have nothing but void or rejected rows."""
        names: dict[str, str] = {}
        for row in self.rows:
            if row.title_key not in names:
                names[row.title_key] = row.grant.title
        for bad in self.rejected:
            if bad.title_key:
                names.setdefault(bad.title_key, bad.title)
        return names

    @cached_property
    def title_keys(self) -> dict[str, list[str]]:
        """The titles that go by each name, by that name's key. A remake shares its name, and an id may have several."""
        found: dict[str, list[str]] = {}
        printed = {(row.grant.title, row.title_key) for row in self.rows}
        printed |= {(bad.title, bad.title_key) for bad in self.rejected if bad.title_key}
        for name, key in sorted({(title_key(title), key) for title, key in printed}):
            found.setdefault(name, []).append(key)
        return found
