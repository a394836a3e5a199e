from datetime import date
from decimal import Decimal

import pytest

from rightsdesk.catalogue.catalogue import WHOLLY_OWNED
from rightsdesk.catalogue.figures import Figures
from rightsdesk.catalogue.sweep import clear_proposed, sweep
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.ledger import Rejected, title_key
from rightsdesk.rights.periods import WHOLE_WINDOW, after_end
from rightsdesk.rights.terms import CarveOut, Cells, Holdback
from tests.catalogue.ledgers import TODAY, catalogue_of, cells, maybe, row

TAIL = Holdback(Cells(), (after_end(60),))
NEXT_YEAR = {"start": "2028-01-01", "end": "2028-12-31"}
LONG_AGO = {"start": "2020-01-01", "end": "2020-12-31"}


@pytest.fixture
def swept(desk):
    return lambda *rows, **more: sweep(catalogue_of(desk, *rows, **more), TODAY)


def names(pairs):
    return [f"{pair.a.grant.reference} {pair.b.grant.reference}" for pair in pairs]


def test_an_empty_ledger_is_clear(swept):
    found = swept()
    assert (found.status, found.possible, found.assumptions) == ("clear", 0, (WHOLLY_OWNED,))


def test_a_holdback_reaches_beyond_the_printed_platform_and_dates(swept):
    holdback = Holdback(cells(platform="Free TV"), (after_end(2, "months"),))
    (pair,) = swept(row("A", holdback), row("B", platform="Free TV", exclusive=False, **NEXT_YEAR)).conflicts
    assert (pair.answer.verdict, pair.answer.blocked_days, pair.blocking) == ("CONFLICT_HOLDBACK", 60, pair.a)


def test_a_grant_with_too_many_doubts_to_try_is_reviewed_against_every_other(desk):
    doubtful = row("A", *(maybe(CarveOut(cells(content=f"Season 1, episode {n}"))) for n in range(1, 300)))
    catalogue = catalogue_of(desk, doubtful, row("B", territory="Japan", **LONG_AGO))
    assert catalogue.position(doubtful).variants is None
    assert names(sweep(catalogue, TODAY).review) == ["A B"]


def test_void_rows_and_expired_offers_are_left_out_and_offers_counted_apart(swept):
    found = swept(
        row("A", fee=10),
        row("VOID", status="void"),
        row("LAPSED", status="offer", offer_expires=date(2026, 8, 24)),
        row("OFFER", status="offer", offer_expires=TODAY, fee=5),
    )
    assert (names(found.offers), found.live, found.exposure.totals, found.grants) == (["A OFFER"], [], {}, 3)


def test_a_sublicence_conflicts_with_its_sibling_but_not_with_those_above_it(swept):
    found = swept(
        row("TOP"), row("MID", parent_grant="TOP"), row("X", parent_grant="MID"), row("Y", parent_grant="MID")
    )
    assert names(found.conflicts) == ["X Y"]


def test_grants_that_name_each_other_as_parent_are_excused_nothing(swept):
    found = swept(row("A", parent_grant="B"), row("B", parent_grant="A"))
    assert names(found.conflicts) == ["A B"]
    assert [query.kind for query in found.queries] == ["parent", "parent"]


def test_an_incomplete_grant_is_listed_once_with_what_it_might_hit(swept):
    found = swept(row("A", end=None), row("B", **NEXT_YEAR), row("C", **LONG_AGO), row("D"), row("E", territory="Peru"))
    ((incomplete, missing, others),) = found.incomplete
    assert (incomplete.grant.reference, missing, [o.grant.reference for o in others]) == ("A", ("end",), ["B", "D"])
    assert (found.status, found.review) == ("incomplete", ())


def test_a_tail_after_a_missing_end_might_fall_on_any_later_day(swept):
    holdback = Holdback(cells(platform="Free TV"), (after_end(30),))
    found = swept(row("A", holdback, end=None), row("B", platform="Free TV", **NEXT_YEAR))
    assert [other.grant.reference for other in found.incomplete[0].might_hit] == ["B"]


def test_a_rejected_row_puts_its_title_in_review(swept):
    found = swept(row("A"), rejected=(Rejected(3, "end", "No such day.", "", "Salt Road", title_key("Salt Road")),))
    assert (found.status, [(q.kind, q.title) for q in found.queries]) == ("review", [("rejected", "Salt Road")])


def test_exposure_counts_each_deal_once_and_never_mixes_currencies(swept):
    found = swept(
        row("A1", deal_id="A"),
        row("A2", deal_id="A", title="Other"),
        row("A3", deal_id="A", title="Quiet", fee=100),
        row("B", fee="20.50", currency="EUR"),
        row("C", title="Other"),
        row("D", fee=7),
        row("E", fee=9, currency=""),
        row("OLD1", fee=1000, **LONG_AGO),
        row("OLD2", fee=1000, **LONG_AGO),
    )
    assert (found.exposure.totals, found.exposure.unknown) == ({"EUR": Decimal("20.50"), "USD": 107}, 2)
    assert names(found.past) == ["OLD1 OLD2"]


def test_possible_exposure_leaves_out_deals_already_counted_and_doubts_that_have_passed(swept):
    doubt = maybe(Holdback(cells(platform="AVOD"), (WHOLE_WINDOW,)))
    found = swept(
        *(row("A", doubt, fee=1), row("B", fee=2), row("C", platform="AVOD", fee=4)),
        *(row("D", doubt, fee=8, **LONG_AGO), row("E", platform="AVOD", fee=16, **LONG_AGO)),
    )
    assert (found.exposure.totals, found.possible_exposure.totals) == ({"USD": 3}, {"USD": 4})


def test_a_proposal_gets_only_its_own_findings(desk):
    catalogue = catalogue_of(desk, row("A"), row("B"), row("C", territory="Peru", end=None))
    assert names(clear_proposed(catalogue, [row("NEW")], TODAY).conflicts) == ["A NEW", "B NEW"]
    assert clear_proposed(catalogue, [row("NEW", **NEXT_YEAR)], TODAY).status == "clear"
    assert clear_proposed(catalogue, [row("NEW", territory="Peru")], TODAY).status == "incomplete"
    assert names(clear_proposed(catalogue, [row("B")], TODAY).conflicts) == ["A B"]


def test_the_dashboards_figures(desk):
    soon = {"start": "2026-01-01", "end": "2026-11-23"}
    catalogue = catalogue_of(
        desk,
        row("A", TAIL, licensee="Ash"),
        row("B", licensee="Birch", **NEXT_YEAR),
        row("C", licensee="ASH", territory="Benelux", **soon),
        row("D", territory="Belgium, Luxembourg", **soon | {"end": "2026-11-24"}),
        row("E", territory="Peru", exclusive=False),
        row("F", territory="Peru", exclusive=False),
        row("OLD", **LONG_AGO),
    )
    figures = Figures(catalogue, sweep(catalogue, TODAY))
    assert (names(figures.live), names(figures.urgent)) == (["C D", "A B"], ["C D"])
    assert [each.grant.reference for each in figures.expiring] == ["C"]
    assert figures.seen_share == pytest.approx(1 / 6)
    assert (names(figures.calendar.missed), names(figures.calendar.false_alarms)) == (["A B", "C D"], ["E F"])
    assert list(figures.by_cause) == ["Holdback", "Nested territory"]
    assert list(figures.by_territory) == ["Belgium", "France", "Luxembourg"]
    assert {name: len(pairs) for name, pairs in figures.by_licensee.items()} == {"ASH": 2, "Birch": 1, "Buyer D": 1}


def test_a_keyed_line_is_not_the_contracts_words(desk):
    keyed = row("A", clauses=(Clause("", "CLAUSE: HOLDBACK 4.2 GRANT A 60d"),))
    catalogue = catalogue_of(desk, keyed)
    assert Figures(catalogue, sweep(catalogue_of(desk), TODAY)).unseen == [keyed]
