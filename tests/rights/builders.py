"""Two grants that clash outright, for each test to change in one way."""

from datetime import date

from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import CarveOut, Cells, Definition, Holdback, Labels, Span

REVIEW_DATE = date(2026, 8, 25)


def deal(side, terms, window="2027-01-01 2027-12-31", **facts):
    start, end = (OPEN_END if day == "open" else date.fromisoformat(day) for day in window.split())
    usual = Grant(licensee=f"Buyer {side}", territory="France", platform="SVOD", languages="French", exclusive=True)
    return usual._replace(start=start, end=end, exclusivity_clause=f"{side}-1")._replace(**facts), terms


def a(*terms, **facts):
    return deal("A", terms, **facts)


def b(*terms, **facts):
    return deal("B", terms, **facts)


def cited(ref):
    return (Span.whole(Clause(ref, f"The words of {ref}.", "", "AB".index(ref[0]) * 100 + int(ref[2:]))),)


def cells(**names):
    return Cells(**{axis: Labels(tuple(labels.split(", "))) for axis, labels in names.items()})


def holdback(ref, *periods, by_licensee=False, **names):
    return Holdback(cells(**names), periods, by_licensee=by_licensee, spans=cited(ref))


def carve_out(ref, exclusivity_only=False, **names):
    return CarveOut(cells(**names), exclusivity_only, spans=cited(ref))


def means(ref, axis, label, *members, less=()):
    return Definition(Axis[axis.upper()], label, Labels(members, less), spans=cited(ref))


def fields(answer):
    return " ".join(map(str, answer.scored_fields().values()))
