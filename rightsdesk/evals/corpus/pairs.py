"""The raw material of a case: two windows, and two deal summaries to go with them."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from rightsdesk.evals.corpus.contract import Contract
from rightsdesk.evals.corpus.wording import Wording
from rightsdesk.rights.grant import Grant

REVIEW_DATE = date(2026, 8, 25)

Window = tuple[date, date]
Pair = tuple[Contract, Contract]


class Slot(NamedTuple):
    """What the make-up asks of one case."""

    family: str
    number: int
    """Its place in its family, which picks among the family's variations."""
    keyed: bool = False
    past: bool = False


def overlapping(wording: Wording, past: bool = False) -> tuple[Window, Window]:
    start = _first_day(wording, past)
    first = _window(wording, start)
    return first, _window(wording, start + _days(wording, 10, (first[1] - start).days - 20))


def apart(wording: Wording, gap: int, past: bool = False) -> tuple[Window, Window]:
    """`gap` free days lie between the first window and the second."""
    first = _window(wording, _first_day(wording, past))
    return first, _window(wording, first[1] + timedelta(gap + 1))


def pair(wording: Wording, windows: tuple[Window, Window], first: dict[str, Any], second: dict[str, Any]) -> Pair:
    """Two contracts on one market and platform, but for the facts given. Either may be grant A."""
    territory, languages = wording.draw("market")
    shared = {"territory": territory, "languages": languages, "platform": wording.draw("platform")}
    sides = wording.random.sample("AB", 2)
    exclusive = (True, wording.chance(0.6))
    one, other = (
        contract(wording, side, window, **({"licensee": licensee, "exclusive": is_exclusive} | shared | facts))
        for side, window, licensee, is_exclusive, facts in zip(
            sides, windows, wording.draw_two("licensee"), exclusive, (first, second), strict=True
        )
    )
    return one, other


def contract(wording: Wording, side: str, window: Window, **facts: Any) -> Contract:
    grant = Grant(
        start=window[0],
        end=window[1],
        exclusivity_clause=f"{side}-{wording.random.choice(('2.1', '3.1', '3.2'))}",
        signed=min(window[0], REVIEW_DATE) - _days(wording, 15, 400),
        fee=Decimal(wording.random.randrange(40_000, 900_000, 5_000)),
        currency="USD",
    )
    return Contract(wording, grant._replace(**facts))


def _first_day(wording: Wording, past: bool) -> date:
    return REVIEW_DATE - _days(wording, 1100, 1500) if past else REVIEW_DATE + _days(wording, -240, 300)


def _window(wording: Wording, start: date) -> Window:
    return start, start + _days(wording, 300, 730)


def _days(wording: Wording, least: int, most: int) -> timedelta:
    return timedelta(wording.random.randint(least, most))
