import re
from datetime import date

import pytest

from rightsdesk.desk.contract_grant import check_against_catalogue, check_contracts, confirm, save
from rightsdesk.desk.stored import encumbrances_on, stored_ledger
from rightsdesk.rights.errors import InputError
from tests.contracts.files import LICENCE, MEMO, pdf

NO_RENEWAL = re.sub(r"6\.2 .*", "", LICENCE)


@pytest.fixture
def confirmed(desk, read):
    def make(source, pages_seen=False, **corrections):
        contract = read(source)
        return confirm(desk, contract, contract.draft_grant._replace(**corrections), "Harrowgate", pages_seen)

    return make


def svod_from(confirmed, start, **corrections):
    return confirmed(MEMO, start=start, end=date(2031, 1, 1), **corrections)


def test_a_holdback_split_by_a_page_break_blocks_the_second_contract(desk, confirmed):
    answer = check_contracts(desk, confirmed(LICENCE), svod_from(confirmed, date(2028, 10, 1))).answer
    assert (answer.verdict, answer.blocked_days, answer.blocking_clause) == ("CONFLICT_HOLDBACK", 29, "3.1")


@pytest.mark.parametrize(("licence", "status"), [(LICENCE, "review"), (NO_RENEWAL, "clear")], ids=["renewal", "none"])
def test_a_renewal_that_could_reach_the_other_deal_goes_to_review(desk, confirmed, licence, status):
    assert check_contracts(desk, confirmed(licence), svod_from(confirmed, date(2029, 1, 1))).answer.status == status


def test_a_renewal_that_cannot_reach_the_other_deal_does_not(desk, confirmed):
    other = svod_from(confirmed, date(2029, 1, 1), territory="Japan")
    assert check_contracts(desk, confirmed(LICENCE), other).answer.status == "clear"


def test_an_option_over_the_other_deals_rights_goes_to_review(desk, confirmed):
    optioned = NO_RENEWAL.replace(
        "7. GENERAL", "6.2 Nordlys has an option to acquire exclusive SVOD rights in Japan.\n\n7. GENERAL"
    )
    other = svod_from(confirmed, date(2028, 1, 1), territory="Japan")
    assert check_contracts(desk, confirmed(optioned), other).answer.status == "review"


@pytest.mark.parametrize(("seen", "status"), [(False, "review"), (True, "clear")])
def test_a_page_with_no_text_keeps_a_check_from_being_clear(desk, confirmed, seen, status):
    first = confirmed(pdf([*NO_RENEWAL.split("\f"), ""], scans=(4,)), pages_seen=seen)
    assert check_contracts(desk, first, svod_from(confirmed, date(2029, 1, 1))).answer.status == status


def test_a_window_left_blank_makes_the_check_incomplete(desk, confirmed):
    assert check_contracts(desk, confirmed(LICENCE), confirmed(MEMO)).answer.missing == ("B.start", "B.end")


def test_two_titles_are_not_compared(desk, confirmed):
    with pytest.raises(InputError, match="two titles"):
        check_contracts(desk, confirmed(LICENCE), confirmed(MEMO, title="Low Tide"))


@pytest.mark.parametrize(("wrong", "message"), [({"title": ""}, "title"), ({"end": date(2020, 1, 1)}, "before")])
def test_a_draft_that_cannot_be_right_is_not_confirmed(confirmed, wrong, message):
    with pytest.raises(InputError, match=message):
        confirmed(LICENCE, **wrong)


def test_a_saved_grant_keeps_its_terms_and_is_checked_against(desk, confirmed):
    licence = confirmed(LICENCE)
    assert stored_ledger() is None
    save(licence, "Ines")
    [row] = stored_ledger().rows
    refs = {clause.ref for clause in row.grant.clauses}
    assert refs >= {"2.2", "3.1", "6.2"} and "4.2" not in refs
    [kept] = encumbrances_on(["The Salt Orchard"])
    assert [term.kind for term in kept.terms] == ["sublicence", "first_refusal", "renewal", "change_of_control"]
    assert check_against_catalogue(desk, svod_from(confirmed, date(2028, 10, 1))).status == "conflict"
    with pytest.raises(InputError, match="already in the catalogue"):
        save(licence, "Ines")
