"""A ledger with the policy, vocabulary and reader that apply to it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

from rightsdesk.rights.grant import Grant
from rightsdesk.rights.ledger import Ledger, Rejected, Row
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import Reading
from rightsdesk.rights.titles import find_title
from rightsdesk.rights.vocabulary import Vocabulary

Progress = Callable[[int, int], None]
"""Called with how much is done, and how much there is."""

WHOLLY_OWNED = "The ledger lists no rights acquired, so every title is taken as wholly owned."
_TITLES_KEPT_BOUND = 32


@dataclass(frozen=True, eq=False)
class Catalogue:
    ledger: Ledger
    vocabulary: Vocabulary
    policy: Policy
    read: Callable[[Grant], Reading]
    tracks_rights_in: bool
    """Whether the whole ledger has `in` rows. Without any, every title is taken as owned."""

    @cached_property
    def by_title(self) -> dict[str, list[Row]]:
        """Every row that isn't void, in the ledger's order."""
        titles: defaultdict[str, list[Row]] = defaultdict(list)
        for row in self.ledger.rows:
            if row.status != "void":
                titles[row.title_key].append(row)
        return dict(titles)

    @cached_property
    def rejected_by_title(self) -> dict[str, list[Rejected]]:
        titles: dict[str, list[Rejected]] = {}
        for rejected in self.ledger.rejected:
            titles.setdefault(rejected.title_key, []).append(rejected)
        return titles

    @cached_property
    def titles(self) -> dict[str, str]:
        """Each title's key and name. A title whose rows are all void or rejected is still a title."""
        return self.ledger.titles

    @cached_property
    def title_choices(self) -> list[str]:
        """What to give `find_title` for each title: its name, or its id where two share a name."""
        shared = {key for keys in self.ledger.title_keys.values() if len(keys) > 1 for key in keys}
        ids = {row.title_key: row.title_id for row in self.ledger.rows if row.title_key in shared}
        return [ids.get(key) or name for key, name in self.titles.items()]

    @cached_property
    def positions(self) -> Callable[[str], Sequence[tuple[Row, Position]]]:
        """A title's rows, bound. The last few titles are kept, since people ask about one again and again."""
        return lru_cache(_TITLES_KEPT_BOUND)(lambda key: [(row, self.position(row)) for row in self.rows_of(key)])

    @property
    def assumptions(self) -> tuple[str, ...]:
        return (*self.ledger.assumptions, *([] if self.tracks_rights_in else [WHOLLY_OWNED]))

    def rows_of(self, title_key: str) -> list[Row]:
        return self.by_title.get(title_key, [])

    def title_name(self, title_key: str) -> str:
        return self.titles.get(title_key, title_key)

    def find_title(self, name: str) -> str:
        return find_title(self.ledger, name)

    def position(self, row: Row) -> Position:
        return Position(row.grant, self.read(row.grant), self.vocabulary)

    def is_owned(self, title_key: str) -> bool:
        """For a title with no `in` rows of its own."""
        return not self.tracks_rights_in or title_key in self.ledger.owned

    def only(self, title_keys: Collection[str]) -> "Catalogue":
        keys = dict.fromkeys(title_keys)
        rows = tuple(row for key in keys for row in self.rows_of(key))
        rejected = tuple(row for row in self.ledger.rejected if not row.title_key or row.title_key in keys)
        return replace(self, ledger=replace(self.ledger, rows=rows, rejected=rejected))


def has_rights_in(rows: Sequence[Row]) -> bool:
    return any(row.direction == "in" and row.status != "void" for row in rows)


def in_force(row: Row, as_of: date) -> bool:
    """An offer stands up to and including the day on which it expires."""
    if row.status == "offer":
        return row.offer_expires is None or as_of <= row.offer_expires
    return row.status == "signed"


def sales_in_force(catalogue: Catalogue, as_of: date) -> list[Row]:
    rows = catalogue.ledger.rows
    return [row for row in rows if row.direction == "out" and (row.status == "signed" or in_force(row, as_of))]
