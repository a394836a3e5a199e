"""Where the memo's timeline puts its bars. It is drawn as plain SVG, so that it prints and needs no script."""

from datetime import date
from typing import NamedTuple

from rightsdesk.reports import timeline
from rightsdesk.rights.answer import Answer
from rightsdesk.rights.deal import Deal


class Drawing(NamedTuple):
    """Places and widths are in per cent."""

    lanes: list[tuple[timeline.Bar, float, float]]
    years: list[tuple[float, int]]
    review: float


def draw(a: Deal, b: Deal, answer: Answer, review_date: date) -> Drawing:
    bars, _, first, last = timeline.bars(a, b, answer, review_date)

    def place(day: date) -> float:
        return round(100 * ((min(max(day, first), last) - first) / (last - first)), 2)

    years = range(first.year + 1, last.year + 1)
    return Drawing(
        [(bar, place(bar.first), max(0.3, round(place(bar.last) - place(bar.first), 2))) for bar in bars],
        [(place(date(year, 1, 1)), year) for year in years[:: len(years) // 12 + 1]],
        place(review_date),
    )
