"""What the store hands back."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Row

Kind = Literal["imported", "entered", "amended", "terminated", "undone"]
Topic = Literal["decision", "reading", "owned", "dismissed"]
DECODING_ERRORS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
"""What stored text that is not as we wrote it can raise."""


class StaleError(InputError):
    """Someone else changed a thing after this person last saw it."""


class Stamps(NamedTuple):
    """Random tokens, replaced at each change. They are never equal across stores, or across a restore."""

    catalogue: str = ""
    readings: str = ""


class Version(NamedTuple):
    """One state of a grant. Only `imported` versions come from a file; the rest are a person's."""

    row: Row
    number: int
    kind: Kind
    who: str
    at: datetime
    basis: str = ""
    """The paper that a person's change rests on."""
    encumbrances: tuple[Encumbrance, ...] = ()


class Step(NamedTuple):
    """Something that a person settled. A `value` of None undoes the latest step still standing."""

    number: int
    value: dict[str, Any] | None
    who: str
    at: datetime


@dataclass(frozen=True)
class History:
    """Every step taken on one thing, oldest first."""

    steps: tuple[Step, ...] = ()

    @property
    def standing(self) -> Step | None:
        stack: list[Step] = []
        for step in self.steps:
            stack = stack[:-1] if step.value is None else [*stack, step]
        return stack[-1] if stack else None

    @property
    def value(self) -> dict[str, Any]:
        return (step.value or {}) if (step := self.standing) else {}


class Entry(NamedTuple):
    """A line of the audit trail."""

    at: datetime
    who: str
    action: str
    subject: str
    detail: str
    policy: str


def say_time(at: datetime) -> str:
    return f"{at.day} {at:%b %Y, %H:%M} UTC"
