from datetime import date

import pytest

from rightsdesk.reports.remedy_wording import say_remedy
from rightsdesk.rights.periods import ANY_TIME, after_end, before_start
from rightsdesk.rights.remedies import later_signed, remedies
from rightsdesk.rights.terms import Doubt, GrantWording
from tests.rights.builders import REVIEW_DATE, a, b, cells, cited, holdback


@pytest.fixture
def found(desk, position):
    def find(first, second):
        pair = {"A": position(first), "B": position(second)}
        listed = remedies(pair["A"], pair["B"], REVIEW_DATE, desk.policy)
        return {say_remedy(remedy, pair[remedy.side])[0]: remedy.answer.status for remedy in listed}

    return find


def test_a_start_just_after_the_holdback(found):
    assert found(a(holdback("A-5", after_end(31))), b(window="2028-01-10 2028-12-31")) == {
        "Start on 1 Feb 2028": "clear",
        "Move the window to 1 Feb 2028 to 22 Jan 2029": "clear",
    }


def test_an_earlier_end_allows_for_the_grants_own_tail(found):
    listed = found(a(), b(holdback("B-5", after_end(10)), window="2026-01-01 2027-03-01"))
    assert "End on 21 Dec 2026" in listed


def test_a_grants_own_holdback_can_be_lifted_or_moved_clear(found):
    listed = found(a(), b(holdback("B-5", before_start(10)), window="2028-01-01 2028-12-31"))
    assert {"Start on 11 Jan 2028", "Lift its holdback: 22 Dec to 31 Dec 2027"} < listed.keys()


def test_only_what_collides_is_dropped_and_never_the_whole_grant(found):
    listed = found(a(territory="Benelux"), b(territory="Belgium, Luxembourg, France"))
    assert [words for words in listed if words.startswith("Drop")] == ["Drop Belgium, Luxembourg"]


def test_against_the_world_less_a_country_it_is_limited_to_that_country(found):
    assert "Limit it to France" in found(a(territory="Worldwide excluding France"), b(territory="Worldwide"))


def test_going_non_exclusive_helps_only_against_a_non_exclusive(found):
    said = GrantWording(exclusive=True, spans=cited("B-1"))
    assert found(a(exclusive=False), b(said))["Go non-exclusive"] == "clear"
    assert "Go non-exclusive" not in found(a(), b(said))


def test_a_change_of_dates_does_not_forget_a_clause_that_widens_the_territory(found):
    wider = GrantWording(cells(territory="France, Spain"), spans=cited("B-1"))
    assert "Start on 1 Jan 2028" in found(a(), b(wider, territory="Spain", window="2027-06-01 2028-12-31"))


def test_a_change_that_leaves_a_doubt_is_not_called_clear(found):
    doubt = Doubt(cited("A-9")[0], "It is unclear.", ((holdback("A-9", ANY_TIME),),))
    assert set(found(a(doubt), b(window="2027-06-01 2028-12-31")).values()) == {"review"}


@pytest.mark.parametrize("other", [b(territory="Spain"), b(territory=""), b(window="2027-01-01 open")])
def test_nothing_is_offered_where_nothing_is_needed_or_nothing_helps(found, other):
    assert found(a(window="2026-01-01 open"), other) == {}


def test_an_unsigned_grant_is_the_later_one():
    early, late, unsigned = (a(signed=day)[0] for day in (date(2026, 1, 1), date(2026, 2, 1), None))
    pairs = [(early, late), (late, early), (unsigned, late), (early, early)]
    assert [later_signed(*pair) for pair in pairs] == ["B", "A", "A", "B"]
