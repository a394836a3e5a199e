"""Small ledgers for the tests. Their terms are given outright, so that nothing here rests on the prose reader."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import count

from rightsdesk.catalogue.catalogue import Catalogue, has_rights_in
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.ledger import Ledger, Row, title_key
from rightsdesk.rights.periods import (
    ANY_TIME,
    END,
    WHOLE_WINDOW,
    Period,
    Point,
    after_end,
    before_start,
    from_start,
    until,
)
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import (
    EVERY,
    OWN,
    CarveOut,
    Cells,
    Definition,
    Doubt,
    Enlargement,
    GrantWording,
    Holdback,
    Labels,
    Reading,
    Span,
)

TODAY = date(2026, 8, 25)
_READINGS = {(): Reading()}
_numbers = count(1)


def cells(**named):
    return Cells(**{axis: Labels((label,)) if isinstance(label, str) else label for axis, label in named.items()})


def maybe(*terms):
    return Doubt(None, "It may say more.", (terms,))


def clauses_saying(*items):
    clauses = tuple(Clause(f"4.{n}", f"Words number {next(_numbers)}.") for n in range(1, len(items) + 1))
    pairs = [(item, Span.whole(clause)) for item, clause in zip(items, clauses, strict=True)]
    _READINGS[clauses] = Reading(
        tuple(replace(item, spans=(span,)) for item, span in pairs if not isinstance(item, Doubt)),
        tuple(replace(item, span=span) for item, span in pairs if isinstance(item, Doubt)),
    )
    return clauses


def row(reference, *terms, title="Salt Road", start="2027-01-01", end="2027-12-31", fee=None, **given):
    """An exclusive sale of SVOD in France for 2027, unless told otherwise."""
    facts = {
        "licensee": f"Buyer {reference}",
        "territory": "France",
        "platform": "SVOD",
        "languages": "All languages",
        "exclusive": True,
        "exclusivity_clause": "3.1",
        "currency": "USD",
        "start": date.fromisoformat(start) if isinstance(start, str) else start,
        "end": date.fromisoformat(end) if isinstance(end, str) else end,
        "fee": None if fee is None else Decimal(fee),
        "clauses": clauses_saying(*terms),
    } | {name: given.pop(name) for name in Grant._fields if name in given}
    return Row(Grant(reference, title, **facts), title_key(title), **given)


def acquired(reference, *terms, **given):
    return row(reference, *terms, **{"direction": "in", "start": "2020-01-01", "end": "2035-12-31"} | given)


def catalogue_of(desk, *rows, **more):
    ledger = Ledger(tuple(rows), **more)
    return Catalogue(ledger, desk.vocabulary, desk.policy, lambda grant: _READINGS[grant.clauses], has_rights_in(rows))


CONTENT = ["", "", "", "Season 1", "Season 2", "Season 1, episodes 1-6", "Season 1, episodes 6-9"]
TERRITORIES = [
    *("France", "Belgium", "Finland", "Quebec", "Canada", "Benelux", "France, Belgium", "Scandinavia", "Worldwide"),
    *("Worldwide excluding France", "French-speaking Belgium", "Ruritania", "Europe, Latin America"),
]
PLATFORMS = ["SVOD", "SVOD", "AVOD", "Pay TV", "SVOD, AVOD", "VOD", "EST", "All media", "Streaming"]
LANGUAGES = ["All languages"] * 4 + ["French", "French (dubbed)", "French (subtitled)", "es-419", "Spanish"]
PERIODS = [
    *(
        after_end(60),
        after_end(3, "months"),
        after_end(1, "years"),
        before_start(2, "months"),
        before_start(5, "weeks"),
    ),
    *(from_start(18, "months"), WHOLE_WINDOW, until(date(2029, 3, 1)), Period(Point("end", -3, "months"), END)),
]


def random_day(rng):
    return date(2026, 1, 1) + timedelta(rng.randrange(1400))


def random_term(rng):
    somewhere = rng.choice(
        [
            Cells(),
            cells(platform=rng.choice(["AVOD", "Pay TV", "Television", EVERY])),
            cells(territory=rng.choice(["Belgium", "Finland", "Scandinavia", Labels((EVERY,), (OWN,))])),
            cells(territory="Belgium", platform="AVOD"),
            cells(language="Spanish"),
            cells(content="Season 2"),
        ]
    )
    holdback = Holdback(somewhere, (rng.choice(PERIODS),))
    restraint = replace(holdback, by_licensee=True)
    carve_out = CarveOut(somewhere if any(somewhere) else cells(territory="France"), rng.random() < 0.5)
    return rng.choice(
        [
            *(holdback, holdback, holdback, restraint, carve_out, carve_out),
            Definition(Axis.PLATFORM, "SVOD", Labels(("SVOD", "Pay TV"))),
            Definition(Axis.TERRITORY, "France", Labels(("France", "Quebec"))),
            GrantWording(rng.choice([somewhere, cells(territory=OWN)]), rng.choice([True, False, None])),
            maybe(rng.choice([restraint, carve_out, holdback, Holdback(Cells(), (ANY_TIME,))])),
            maybe(Enlargement(somewhere, rng.random() < 0.5, rng.choice([None, after_end(1, "years")]))),
        ]
    )


def random_row(rng, reference, gaps=True, **given):
    start = random_day(rng)
    facts = {
        "licensee": rng.choice(["", "Ash", "ASH ", "Birch", "Cedar", "Elm", "Fir", "Oak"]),
        "content": rng.choice(CONTENT),
        "territory": rng.choice(TERRITORIES),
        "platform": rng.choice(PLATFORMS),
        "languages": rng.choice(LANGUAGES),
        "start": start,
        "end": OPEN_END if rng.random() < 0.05 else start + timedelta(rng.randrange(500)),
        "exclusive": rng.random() < 0.5,
        "signed": rng.choice([None, start - timedelta(100)]),
    }
    if gaps and rng.random() < 0.08:
        facts |= rng.choice([{"territory": ""}, {"platform": ""}, {"start": None}, {"end": None}, {"exclusive": None}])
    return row(reference, *(random_term(rng) for _ in range(rng.choice([0, 0, 1, 1, 2]))), **facts | given)


def random_acquisition(rng, reference, **given):
    wide = {
        "content": rng.choice(["", "", "Season 1"]),
        "territory": rng.choice(
            ["Worldwide", "Worldwide excluding France", "France, Benelux", "Scandinavia", "Canada"]
        ),
        "platform": rng.choice(["All media", "All media", "VOD", "SVOD, Pay TV"]),
        "languages": rng.choice(["All languages", "All languages", "French"]),
        "start": rng.choice([date(2020, 1, 1), random_day(rng)]),
        "end": rng.choice([date(2030, 1, 1), OPEN_END]),
    }
    return random_row(rng, reference, direction="in", **wide | given)
