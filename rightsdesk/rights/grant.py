"""A grant as it is printed: a deal summary and the contract's words."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple


class Clause(NamedTuple):
    ref: str
    text: str
    heading: str = ""
    offset: int = 0
    """Where `text` begins in its source."""


class Grant(NamedTuple):
    """A missing fact is "" or None. A window with no end has `end == OPEN_END`."""

    reference: str = ""
    title: str = ""
    licensee: str = ""
    content: str = ""
    territory: str = ""
    platform: str = ""
    languages: str = ""
    start: date | None = None
    end: date | None = None
    exclusive: bool | None = None
    exclusivity_clause: str = ""
    signed: date | None = None
    fee: Decimal | None = None
    currency: str = ""
    clauses: tuple[Clause, ...] = ()

    @property
    def fields(self) -> tuple[str, str, str, str]:
        """The printed labels, in the order of `Axis`."""
        return (self.content, self.territory, self.platform, self.languages)

    @property
    def missing(self) -> tuple[str, ...]:
        """The facts that R-1 requires and this grant lacks."""
        if (
            self.territory
            and self.platform
            and self.languages
            and self.start
            and self.end
            and self.exclusive is not None
        ):
            return ()
        known = {
            "territory": self.territory,
            "platform": self.platform,
            "languages": self.languages,
            "start": self.start,
            "end": self.end,
            "exclusivity": self.exclusive is not None,
        }
        return tuple(name for name, value in known.items() if not value)


def say_missing(missing: tuple[str, ...]) -> str:
    return ", ".join(f"{fact} date" if fact in ("start", "end") else fact for fact in missing)


def licensee_key(name: str) -> str:
    """Names match ignoring case and spacing (R-13). A blank key matches nobody."""
    return "".join(name.casefold().split())
