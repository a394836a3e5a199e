"""A run: what it measured, and every answer beside its key."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from rightsdesk.desk.outcome import FIELDS, Fields
from rightsdesk.llm.usage import Usage

Mark = Literal["wrong", "verdict", "exact"]


class Measured(BaseModel, frozen=True):
    """Runs can be compared when these agree, but for the one under test."""

    arm: str
    cases: str
    policy: str
    """A hash of the policy's settings, the vocabulary and the user's own phrases."""
    prompt: str | None = None
    model: str | None = None
    commit: str
    labelled_by: str


class Header(BaseModel, frozen=True):
    format: Literal[1] = 1
    id: str
    started: AwareDatetime
    source: str
    """The name of a shipped set, or the path of the user's."""
    selection: str = ""
    """How the cases were picked, when the run has only some of the set."""
    size: int
    first_scoring: bool = False
    measured: Measured


class Fee(BaseModel, frozen=True):
    deal: str
    currency: str
    amount: Decimal | None


class Result(BaseModel, frozen=True):
    file: str
    request: str
    """A hash of the request's text."""
    title: str = ""
    tier: str = ""
    term: str = ""
    """Where the deciding term stands, if the key says: "keyed" or "prose"."""
    expect: Fields
    """Empty when only a person can settle the case."""
    fees: tuple[Fee, ...] = ()
    """Kept only for a live conflict."""
    floors: tuple[Mark, ...] = ()
    """How each floor does on this case, in the order of `FLOORS`."""
    got: Fields | None = None
    status: Literal["conflict", "incomplete", "review", "clear", "no_answer"] = "no_answer"
    review: tuple[str, ...] = ()
    """The clauses sent to review."""
    rationale: str = ""
    """Or why there is no answer."""
    usage: Usage | None = None
    seconds: dict[str, float] = {}
    attempts: int = 1

    @property
    def is_conflict(self) -> bool:
        return str(self.expect.get("verdict")).startswith("CONFLICT")

    @property
    def must_stop(self) -> bool:
        return self.is_conflict or not self.expect

    @property
    def silent_clear(self) -> bool:
        return self.must_stop and self.status == "clear"

    @property
    def false_alarm(self) -> bool:
        return not self.must_stop and self.status == "conflict" and not self.review

    @property
    def right(self) -> bool:
        """Exact on every field; or, for a case that needs a person, not cleared."""
        return mark(self.expect, self.got) == "exact" if self.expect else self.status not in ("clear", "no_answer")

    def matches(self, field: str) -> bool:
        return self.got is not None and self.got[field] == self.expect[field]


def mark(expect: Fields, got: Fields | None) -> Mark:
    if not got or got["verdict"] != expect.get("verdict"):
        return "wrong"
    return "exact" if all(got[field] == expect[field] for field in FIELDS if field in expect) else "verdict"


@dataclass(frozen=True)
class Run:
    header: Header
    by_file: Mapping[str, Result]
    shipped: bool = False

    @property
    def results(self) -> list[Result]:
        return list(self.by_file.values())

    @property
    def arm(self) -> str:
        return self.header.measured.arm

    @property
    def started(self) -> datetime:
        return self.header.started

    @property
    def name(self) -> str:
        model = self.header.measured.model
        return f"{self.arm} ({model})" if model else self.arm

    @property
    def finished(self) -> bool:
        return len(self.by_file) >= self.header.size

    @property
    def usage(self) -> Usage | None:
        """Over the cases that were answered: a call that failed reports no tokens."""
        used = [result.usage for result in self.results if result.usage and result.got]
        return sum(used, Usage()) if used else None

    def narrowed(self, files: Collection[str]) -> Run:
        return replace(self, by_file={file: result for file, result in self.by_file.items() if file in files})
