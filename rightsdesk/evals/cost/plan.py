"""The inputs of a projection. The command's flags and the page's boxes are both made from these fields."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from rightsdesk.rights.errors import InputError


class Input(NamedTuple):
    label: str
    kind: Literal["count", "share", "amount"]
    least: int
    most: int
    note: str


def _input(default: float | None, label: str, kind: Any, most: int = 1, least: int = 0, note: str = "") -> Any:
    return field(default=default, metadata={"input": Input(label, kind, least, most, note)})


@dataclass(frozen=True)
class Plan:
    """Every default is an assumption. Money is in US dollars, as the price source gives it."""

    titles: int = _input(1000, "Titles", "count", 10**8, 1)
    grants_per_title: int = _input(10, "Grants per title", "count", 10**5, 1)
    cycles: int = _input(4, "Cycles a year", "count", 10**4, 1, "How often the whole catalogue is checked.")
    surviving_share: float = _input(
        0.05,
        "Pairs that survive screening",
        "share",
        note="Those left once plain code drops the pairs that can't meet.",
    )
    clauses_per_grant: int = _input(10, "Clauses per grant", "count", 10**4)
    unread_share: float = _input(
        0.05, "Clauses that need a model", "share", note="Those that the desk's own reader can't read."
    )
    tokens_in: int = _input(3019, "Tokens in, a pair", "count", 10**7)
    tokens_out: int = _input(1899, "Tokens out, a pair", "count", 10**7, note="With any reasoning that was counted.")
    clause_tokens_in: int = _input(1500, "Tokens in, a clause", "count", 10**7)
    clause_tokens_out: int = _input(1000, "Tokens out, a clause", "count", 10**7)
    reasoning_tokens: int = _input(
        0, "More reasoning tokens, a call", "count", 10**7, note="On top of the tokens out, and billed like them."
    )
    cached_share: float = _input(
        0.0, "Prompt read from the cache", "share", note="The fixed part of a prompt, which many providers discount."
    )
    price_in: float = _input(0.30, "Dollars a million tokens in", "amount", 10**5)
    price_out: float = _input(2.50, "Dollars a million tokens out", "amount", 10**5)
    price_cached: float | None = _input(
        None,
        "Dollars a million cached tokens",
        "amount",
        10**5,
        note="Without it, they cost as much as other tokens in.",
    )
    review_share: float = _input(0.02, "Pairs that a person reviews", "share", note="Out of all pairs, in each cycle.")
    review_minutes: float = _input(10.0, "Minutes a review", "amount", 10**4)
    hourly_cost: float | None = _input(None, "Dollars an hour of review", "amount", 10**6)

    def __post_init__(self) -> None:
        for name, wanted in INPUTS.items():
            value = getattr(self, name)
            if value is not None and not wanted.least <= value <= wanted.most:
                raise InputError(f"{wanted.label}: {value} is not between {wanted.least} and {wanted.most:,}.")

    @property
    def pairs(self) -> int:
        """In one cycle. Only grants on the same title are paired."""
        return self.titles * self.grants_per_title * (self.grants_per_title - 1) // 2

    @property
    def review_hours(self) -> float:
        """A year's. It is the same for each way of working, since nothing here says which is more accurate."""
        return self.pairs * self.cycles * self.review_share * self.review_minutes / 60

    @property
    def review_cost(self) -> float | None:
        return None if self.hourly_cost is None else self.review_hours * self.hourly_cost


INPUTS: dict[str, Input] = {each.name: each.metadata["input"] for each in fields(Plan)}
