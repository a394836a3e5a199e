"""The Walkthrough's cases, answered by the shipped desk. Nothing here looks at the user's own data."""

from datetime import date
from functools import cache, lru_cache

from rightsdesk import config
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.figures import Figures
from rightsdesk.catalogue.question import Avails, Question
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.check import Checked, check_floor, check_request
from rightsdesk.desk.ledgers import demo_ledger
from rightsdesk.desk.shipped import shipped_desk
from rightsdesk.formats.request import parse_request
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import Definition, Span

CASES = {
    "holdback": "corpus/RGT-0003-P2.txt",
    "carve-out": "samples/carve-out.txt",
    "definitions": "walkthrough/two-definitions.txt",
    "option": "samples/option.txt",
}


@cache
def case(name: str) -> Checked:
    return check_request(shipped_desk(), parse_request((config.DATA / CASES[name]).read_bytes()))


def by_the_calendar(checked: Checked) -> Checked:
    return check_floor(shipped_desk(), checked.request, "interval-overlap")


def days_between(checked: Checked) -> int:
    """Those in neither window, from the end of A's to the start of B's."""
    return (checked.b.deal.window.first - checked.a.deal.window.last).days - 1


def definitions(position: Position) -> list[Span]:
    return [term.spans[0] for term in position.reading.terms if isinstance(term, Definition)]


@lru_cache(maxsize=1)
def demo_figures(today: date) -> Figures:
    catalogue = open_catalogue(shipped_desk(), demo_ledger(today))
    return Figures(catalogue, sweep(catalogue, today))


def still_for_sale(today: date) -> Avails:
    """Next year's exclusives on the demo's first title, in a few markets."""
    catalogue = demo_figures(today).catalogue
    year = date(today.year + 1, 1, 1), date(today.year + 1, 12, 31)
    titles = tuple(catalogue.title_choices[:1])
    question = Question("Canada, Germany, Italy, Sweden", "Pay TV, Free TV, SVOD, TVOD", *year, titles, exclusive=True)
    return avails(catalogue, question, today)
