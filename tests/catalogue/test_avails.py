from datetime import date

import pytest

from rightsdesk.catalogue.as_json import avails_json
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.question import Question
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Rejected, title_key
from rightsdesk.rights.periods import after_end, from_start
from rightsdesk.rights.terms import CarveOut, Cells, Holdback
from tests.catalogue.ledgers import TODAY, acquired, catalogue_of, cells, maybe, row

TAIL = Holdback(Cells(), (after_end(31),))
ASKED = {"territory": "France", "platform": "SVOD", "start": date(2026, 1, 1), "end": date(2028, 12, 31)}


@pytest.fixture
def ask(desk):
    def answer(*rows, rejected=(), **question):
        catalogue = catalogue_of(desk, *rows, rejected=rejected)
        return avails_json(avails(catalogue, Question(**ASKED | question), TODAY), desk.vocabulary)

    return answer


def periods(slices):
    return [(piece["from"], piece["to"]) for piece in slices]


def test_a_blocked_slice_names_its_deal_and_clause(ask):
    answer = ask(row("A", TAIL))
    assert periods(answer["free"]) == [("2026-01-01", "2026-12-31"), ("2028-02-01", "2028-12-31")]
    assert [(piece["grant"], piece["clause"], piece["reason"]) for piece in answer["blocked"]] == [
        ("A", "3.1", "Sold exclusively to Buyer A."),
        ("A", "4.1", "Held back for Buyer A."),
    ]


def test_a_non_exclusive_sale_blocks_only_an_exclusive_request(ask):
    assert ask(row("A", exclusive=False))["available"] == "ALL"
    assert ask(row("A", exclusive=False), exclusive=True)["available"] == "PART"


def test_a_carve_out_from_exclusivity_makes_room_for_a_non_exclusive_sale_only(ask):
    sale = row("A", CarveOut(cells(territory="France"), exclusivity_only=True), territory="France, Peru")
    assert [ask(sale, exclusive=exclusive)["available"] for exclusive in (False, True)] == ["ALL", "PART"]


def test_offers_are_shown_and_block_nothing(ask):
    answer = ask(row("A", status="offer"), row("B", status="offer", offer_expires=date(2026, 1, 1)))
    assert (answer["available"], [piece["grant"] for piece in answer["offers"]]) == ("ALL", ["A"])


def test_a_buyers_own_grants_block_nothing(ask):
    assert ask(row("A", TAIL, licensee="Ash TV"), licensee="ASHTV")["available"] == "ALL"
    assert ask(row("A", licensee=""), licensee=" ")["available"] == "PART"


def test_the_whole_period_or_a_shortest_window(ask):
    sale = row("A", start="2026-02-01")
    assert periods(ask(sale, shortest_days=32)["free"]) == [("2028-01-01", "2028-12-31")]
    assert len(ask(sale, shortest_days=31)["free"]) == 2
    whole = ask(sale, territory="France, Peru", whole_period=True)
    assert ([piece["territories"] for piece in whole["free"]], len(whole["too_short"])) == ([["PE"]], 2)


def test_the_world_less_what_is_sold_with_no_end(ask):
    answer = ask(row("A", start="2020-01-01", end=OPEN_END), territory="Worldwide", end=OPEN_END)
    ((free),) = answer["free"]
    assert (free["territories"], free["territories_excluded"], free["to"]) == (["WORLD"], ["FR"], None)


def test_all_media_is_never_said_of_less_than_all(ask):
    answer = ask(row("A", start="2020-01-01", end=OPEN_END), platform="All media")
    ((free),) = answer["free"]
    assert {"AVOD", "OTHER_MEDIA"} <= set(free["platforms"])
    assert not {"SVOD", "ALL_MEDIA"} & set(free["platforms"])


def test_rights_not_held_say_why(ask):
    promise = Holdback(Cells(), (from_start(6, "months"),), by_licensee=True)
    answer = ask(acquired("I", promise, start="2027-01-01", exclusive=False), exclusive=True)
    assert [(piece["from"], piece["reason"]) for piece in answer["blocked"]] == [
        ("2027-01-01", "We promised Buyer I not to exploit these rights."),
        ("2027-07-01", "We hold these rights only non-exclusively."),
        ("2026-01-01", "We do not hold these rights."),
    ]


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ([row("A", end=None)], "2027-01-01"),
        ([row("A", territory="Ruritania")], "2027-01-01"),
        ([row("A", maybe(TAIL))], "2028-01-01"),
        ([acquired("I", start=None)], "2026-01-01"),
        ([acquired("I", title="Other"), row("A", territory="Peru")], "2026-01-01"),
    ],
)
def test_what_is_in_doubt_is_in_review_and_not_free(ask, rows, first):
    answer = ask(*rows, titles=("salt road",))
    assert [piece["from"] for piece in answer["review"]] == [first]
    assert not any(opens <= first <= closes for opens, closes in periods(answer["free"]))


def test_a_rejected_row_frees_nothing_on_its_title_or_if_it_has_none_on_any(ask):
    rows = [row("A", territory="Peru"), row("B", territory="Peru", title="Other")]
    named = Rejected(3, "end", "No such day.", "", "Other", title_key("Other"))
    assert [piece["title"] for piece in ask(*rows, rejected=(named,))["free"]] == ["Salt Road"]
    assert ask(*rows, rejected=(Rejected(3, "title", "Blank."),))["available"] == "NONE"


def test_a_disputed_member_of_the_question_is_reviewed_only_when_it_is_taken(ask):
    assert ask(row("A"), territory="Scandinavia")["review"] == []
    assert ask(row("A", territory="Sweden, Finland"), territory="Scandinavia")["review"] == []
    answer = ask(row("A", territory="Finland"), territory="Scandinavia")
    assert [piece["territories"] for piece in answer["review"]] == [["FI"]]


@pytest.mark.parametrize(
    "question", [{"platform": "Streaming"}, {"territory": "Frnace"}, {"platform": "Streaming", "territory": "Frnace"}]
)
def test_a_label_with_no_certain_meaning_is_not_free_where_it_could_be_sold(ask, question):
    answer = ask(row("A"), **question)
    assert (periods(answer["review"]), len(answer["free"])) == ([("2027-01-01", "2027-12-31")], 2)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"titles": ("Salt Raod",)}, 'Did you mean "Salt Road"'),
        ({"end": date(2025, 1, 1)}, "before it starts"),
        ({"territory": " "}, "needs a territory"),
        ({"territory": "France excluding France"}, "asks about nothing"),
        ({"shortest_days": 0}, "1 day or more"),
    ],
)
def test_a_bad_question_gets_one_message(ask, question, message):
    with pytest.raises(InputError, match=message):
        ask(row("A"), **question)
