"""The short cuts that a large ledger relies on give what the long way gives."""

from random import Random

import pytest

from rightsdesk.rights import deal
from rightsdesk.rights.days import Days
from rightsdesk.rights.resolve import Resolver
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Cells, Definition, Holdback, Labels
from tests.catalogue.ledgers import PERIODS, cells, random_row

DEFINITIONS = [
    Definition(Axis.TERRITORY, "Scandinavia", Labels(("Scandinavia", "Finland"))),
    Definition(Axis.TERRITORY, "France", Labels(("France", "French-speaking Belgium"))),
    Definition(Axis.TERRITORY, "Benelux", Labels(("Benelux", "France"), ("Belgium",))),
    Definition(Axis.PLATFORM, "SVOD", Labels(("VOD",))),
    Definition(Axis.LANGUAGE, "French", Labels(("French (dubbed)",))),
]


@pytest.mark.parametrize("axis", [Axis.TERRITORY, Axis.PLATFORM])
def test_a_plain_list_reads_as_any_field_does(desk, axis):
    rng, resolver = Random(1), Resolver(desk.vocabulary)
    names = [*desk.vocabulary.spellings(axis), *desk.vocabulary.tables[axis.name.lower()]]
    split_names = [", ".join(name.replace("-", " ").split(" ", 1)) for name in names]
    texts = split_names + [", ".join(rng.sample(names, rng.randint(2, 4))) for _ in range(400)]
    quick = {text: field for text in texts if (field := resolver._plain_list(axis, text))}
    assert len(quick) > 100
    assert quick == {text: resolver._any_field(axis, text) for text in quick}


def test_a_plain_grant_binds_as_any_does(desk):
    rng, quick = Random(1), 0
    for _ in range(300):
        grant = random_row(rng, "G").grant
        own = rng.choice([Cells(), cells(territory=OWN), cells(platform=OWN, language=OWN)])
        terms = [Holdback(own, tuple(rng.sample(PERIODS, rng.randint(1, 2)))) for _ in range(rng.randrange(3))]
        terms += rng.sample(DEFINITIONS, rng.randrange(3))
        if plain := deal._bind_plain(grant, terms, desk.vocabulary):
            quick += 1
            assert plain == deal._bind_in_full(grant, terms, desk.vocabulary)
    assert quick > 200


def test_days_subtract_and_meet_as_sets_do():
    rng = Random(1)
    for _ in range(300):
        a, b = ({day for day in range(1, 9) if rng.random() < 0.6} for _ in range(2))
        ours, theirs, less, both = (Days((day, day) for day in days) for days in (a, b, a - b, a & b))
        assert (ours - theirs, ours & theirs, less.count()) == (less, both, len(a - b))
