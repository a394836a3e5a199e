"""An avails question, and its answer."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from rightsdesk.rights.ledger import Rejected, Row
from rightsdesk.rights.scope import Box


@dataclass(frozen=True)
class Question:
    """Labels are as a ledger prints them: "Worldwide excluding France". No titles means the whole catalogue."""

    territory: str
    platform: str
    start: date
    end: date
    titles: tuple[str, ...] = ()
    languages: str = "All languages"
    content: str = ""
    exclusive: bool = False
    licensee: str = ""
    whole_period: bool = False
    """Count only the cells that are free on every day asked about."""
    shortest_days: int = 1


class Slice(NamedTuple):
    """Some cells of one title for one run of days. A free slice has nothing after `last`."""

    title: str
    title_key: str
    box: Box
    first: date
    last: date
    reason: str = ""
    row: Row | None = None
    """The grant behind it, if one is."""
    clause: str = ""
    quote: str = ""


@dataclass(frozen=True)
class Avails:
    """Free slices overlap nothing that is blocked or in review, nor each other. Other slices may overlap."""

    question: Question
    as_of: date
    available: Literal["ALL", "PART", "NONE"]
    asked: tuple[Box, ...]
    titles: int
    free: tuple[Slice, ...] = ()
    blocked: tuple[Slice, ...] = ()
    review: tuple[Slice, ...] = ()
    offers: tuple[Slice, ...] = ()
    too_short: tuple[Slice, ...] = ()
    """Free, but not for as long as was asked."""
    rejected: tuple[Rejected, ...] = ()
    assumptions: tuple[str, ...] = ()
