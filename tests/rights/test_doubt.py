"""R-12: a doubt goes to review exactly when it could change the answer."""

import pytest

from rightsdesk.rights.periods import ANY_TIME, START, Period, Point, after_end
from rightsdesk.rights.terms import Doubt, Enlargement, GrantWording
from tests.rights.builders import a, b, carve_out, cells, cited, holdback

NEXT_YEAR = "2028-01-01 2028-12-31"


def perhaps(*terms):
    return Doubt(cited("A-9")[0], "It is unclear.", (terms,))


AVOD_HOLDBACK = perhaps(holdback("A-9", ANY_TIME, platform="AVOD"))
RENEWAL = perhaps(Enlargement(window=Period(START, Point("end", 1, "years"))))
NON_EXCLUSIVE = GrantWording(exclusive=False, spans=cited("A-1"))

# fmt: off
CASES = {
    "a holdback of unknown length": (a(AVOD_HOLDBACK), b(platform="AVOD"), "review"),
    "but not one on another medium": (a(AVOD_HOLDBACK), b(platform="Pay TV"), "clear"),
    "a renewal that would reach the other window": (a(RENEWAL), b(window=NEXT_YEAR), "review"),
    "but not one that would fall short": (a(RENEWAL), b(window="2029-01-01 2029-12-31"), "clear"),
    "a disputed member of a group": (a(territory="Scandinavia"), b(territory="Finland"), "review"),
    "but not a country outside it": (a(territory="Scandinavia"), b(territory="Spain"), "clear"),
    "an unknown label that the other doesn't share": (a(territory="Ruritania"), b(), "review"),
    "but not where the dates keep them apart": (a(territory="Ruritania"), b(window=NEXT_YEAR), "clear"),
    "a clause that contradicts the summary": (a(NON_EXCLUSIVE), b(exclusive=False), "review"),
    "two doubts that matter only together": (
        a(territory="Scandinavia"), b(territory="Finland", platform="Streaming"), "review"),
    "no doubt between grants to one licensee": (
        a(AVOD_HOLDBACK, licensee="X"), b(platform="AVOD", licensee="X"), "clear"),
}
# fmt: on


@pytest.mark.parametrize("case", CASES)
def test_review(ask, case):
    first, second, status = CASES[case]
    assert ask(first, second).status == status


def test_an_entry_gives_the_clause_its_words_and_what_it_could_lead_to(ask):
    (entry,) = ask(a(AVOD_HOLDBACK), b(platform="AVOD")).review
    assert entry[:4] == ("A-9", "It is unclear.", "The words of A-9.", "CONFLICT_HOLDBACK")


def test_a_conflict_stays_a_conflict_with_its_doubt_beside_it(ask):
    answer = ask(a(perhaps(carve_out("A-9", territory="France")), territory="France, Spain"), b())
    assert (answer.status, [entry.could_be for entry in answer.review]) == ("conflict", ["PERMITTED_CARVE_OUT"])


def test_a_doubt_that_only_moves_the_count_of_days_is_listed(ask):
    answer = ask(a(holdback("A-5", after_end(10)), perhaps(holdback("A-9", after_end(14)))), b(window=NEXT_YEAR))
    assert (answer.blocked_days, len(answer.review)) == (10, 1)


def test_a_clause_that_contradicts_the_summary_is_followed(ask):
    answer = ask(a(GrantWording(cells(territory="France, Spain"), spans=cited("A-1"))), b(territory="Spain"))
    assert (answer.status, [entry.clause for entry in answer.review]) == ("conflict", ["A-1"])
