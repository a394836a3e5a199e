"""What the user has said about how to read a ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rightsdesk.formats.dates import DateOrder
from rightsdesk.formats.ledger.columns import Layout

WITH_DEFAULTS = ("territory", "platform", "languages", "end", "exclusivity", "licensee", "currency", "direction")
WITH_LABELS = ("territory", "platform", "languages", "exclusivity", "direction", "status")


@dataclass(frozen=True)
class ReadOptions:
    """For one reading."""

    date_order: DateOrder | None = None
    defaults: Mapping[str, str] = field(default_factory=dict)
    """What a blank cell means, by column."""
    owned: Sequence[str] = ()
    """The names or ids of titles that are wholly owned."""
    assume_owned: bool = False
    """Every title without an `in` row is."""


@dataclass(frozen=True)
class Mappings:
    """Remembered from one reading to the next."""

    layouts: Sequence[Layout] = ()
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By column, the user's own labels and what they stand for."""
