"""Readings that mean something only beside a deal summary."""

from datetime import date

import pytest

from rightsdesk.desk.check import check_request
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.request import Request
from tests.reading.notation import clauses_of

PERU = Grant(
    territory="Peru",
    platform="TVOD",
    languages="Spanish",
    start=date(2027, 1, 1),
    end=date(2027, 12, 31),
    exclusive=False,
    exclusivity_clause="4.1",
)


@pytest.fixture
def answer(desk):
    def check(text, **summary):
        grant = PERU._replace(clauses=clauses_of(text), **summary)
        return check_request(desk, Request(grant, PERU, review_date=date(2026, 8, 25))).answer

    return check


def test_calling_a_grant_non_exclusive_does_not_lift_its_holdback(answer):
    found = answer(
        "Licensor authorises Licensee to exhibit the Picture by TVOD in Peru. This licence is non-exclusive."
        " || Licensor shall allow no other TVOD offer of the Picture in the first 45 days of the Term."
    )
    assert (found.verdict, found.blocked_days, found.review) == ("CONFLICT_HOLDBACK", 45, ())


def test_a_clause_that_contradicts_the_summary_is_followed_and_reviewed(answer):
    found = answer("Licensor grants Licensee the exclusive TVOD rights in the Picture in Peru.")
    assert (found.verdict, found.blocked_days) == ("CONFLICT_EXCLUSIVE_OVERLAP", 365)
    assert [entry.could_be for entry in found.review] == ["PERMITTED_NON_EXCLUSIVE"]


def test_a_country_mentioned_in_the_granting_clause_does_not_replace_the_territory(answer):
    found = answer("Licensor grants Licensee the exclusive TVOD rights. The rights cover Chile.", exclusive=True)
    assert found.verdict == "CONFLICT_EXCLUSIVE_OVERLAP"


def test_the_licensees_short_name_is_learnt(answer):
    text = 'HSW International, Inc. ("HSWI") agrees. || HSWI shall not allow TVOD offers until 1 May 2027.'
    assert answer(text, licensee="HSW International, Inc.").status == "clear"
    assert answer(text, licensee="Someone Else").status == "conflict"


def test_many_doubts_far_from_the_other_grant_ask_for_no_review(answer):
    unread = " || ".join(f"Licensor shall frob the Picture by AVOD {'again ' * n}." for n in range(12))
    assert answer(unread, territory="Chile").status == "clear"
    assert answer(unread).status == "review"
