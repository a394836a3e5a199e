from dataclasses import replace
from datetime import date

import pytest

from rightsdesk.llm.prompts import clause_examples
from rightsdesk.reading.claims import Claim, Unsupported, check_claim
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import after_end, before_start, until
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import OWN, Cells, Definition, Labels

TEXT = "Owner bars electronic sell-through in the Territory,\n   in Ireland too, for ninety (90) days after the Term."
QUOTE = " ".join(TEXT.split())
HOLDBACK = Claim("holdback", QUOTE, ("the Territory", "Ireland"), ("EST",), period="after_end", amount=90)


@pytest.fixture
def check(desk):
    return lambda claim, text=None: check_claim(claim, Clause("4", text or claim.quote), desk.vocabulary, "[withheld]")


def test_a_true_claim_becomes_a_term_with_the_clauses_own_words(check):
    term = check(HOLDBACK, f"Also: {TEXT}")
    assert term.cells == Cells(territory=Labels((OWN, "Ireland")), platform=Labels(("EST",)))
    assert (term.periods, term.spans[0].quote, term.spans[0].read_by) == ((after_end(90),), TEXT, "model")


@pytest.mark.parametrize(
    "lie",
    [
        {"quote": ""},
        {"quote": "[withheld]"},
        {"quote": QUOTE.replace("bars", "blocks")},
        {"quote": QUOTE.upper()},
        {"quote": "0) days after the Term", "amount": 0, "territories": (), "platforms": ()},
        {"quote": "for ninety (90) days after the Term"},
        {"amount": 9},
        {"amount": 900},
        {"amount": -90},
        {"unit": "months"},
        {"period": "none"},
        {"period": "until_date", "until": "2030-01-01"},
        {"period": "until_date", "until": "soon"},
        {"territories": ("France",)},
        {"territories": ("IN",)},
        {"territories": ("India",)},
        {"territories": ("",)},
        {"languages": ("Ireland",)},
        {"excepted": ("Spain",)},
        {"kind": "carve_out", "territories": (), "platforms": ()},
        {"kind": "definition", "defines": "Region", "platforms": ()},
        {"kind": "definition", "defines": "Territory"},
    ],
    ids=str,
)
def test_a_claim_that_the_words_do_not_bear_out_is_refused(check, lie):
    with pytest.raises(Unsupported):
        check(replace(HOLDBACK, **lie), TEXT)


@pytest.mark.parametrize(
    ("words", "amount", "unit"),
    [("a year", 1, "years"), ("an eighteen-month gap", 18, "months"), ("twenty-six calendar weeks", 26, "weeks")],
)
def test_lengths_in_words(check, words, amount, unit):
    claim = Claim("holdback", words, period="before_start", amount=amount, unit=unit)
    assert check(claim).periods == (before_start(amount, unit),)


def test_business_days_are_not_days(check):
    with pytest.raises(Unsupported):
        check(Claim("holdback", "for 30 business days", period="after_end", amount=30))


@pytest.mark.parametrize("words", ["3 March 2028", "March 3rd, 2028", "the 3rd day of March, 2028", "2028-03-03"])
def test_dates(check, words):
    assert check(Claim("holdback", words, period="until_date", until="2028-03-03")).periods == (
        until(date(2028, 3, 3)),
    )


def test_a_definition_may_subtract(check):
    claim = Claim("definition", '"Zone" is Europe save France', ("Europe",), excepted=("France",), defines="Zone")
    labels = Labels(("Europe",), (Labels(("France",)),))
    assert replace(check(claim), spans=()) == Definition(Axis.TERRITORY, "Zone", labels)


def test_a_quote_may_run_over_words_that_were_withheld(check):
    text = "For $5,000 Owner keeps Spain."
    assert check(Claim("carve_out", "For [withheld] Owner keeps Spain.", ("Spain",)), text).spans[0].quote == text


def test_the_prompts_examples_pass_their_own_check(check):
    for text, reading in clause_examples():
        (term,) = reading.terms
        assert term.quote in text
        if term.kind not in ("other", "harmless"):
            assert check(Claim(**term.model_dump()), text).spans[0].quote == term.quote
