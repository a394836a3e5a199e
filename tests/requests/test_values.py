from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rightsdesk import InputError
from rightsdesk.formats.dates import parse_date, settle_order
from rightsdesk.formats.values import is_missing, parse_fee, parse_window
from rightsdesk.rights.days import OPEN_END, say_period

DAY, END = date(2026, 10, 8), date(2027, 10, 3)
SPELLINGS = (
    "2026/10/8|20261008|8 October 2026|OCT 8, 2026|08-Oct-26|8Oct2026|Oct. 8th 2026|the 8th day of October, 2026"
    "|Thursday, 8 October 2026|2026-10-08T23:59:59-08:00|2026-10-08T00:00:00.000Z|8 Oct 2026 at 5pm"
    "|2026-10-08 09:00 CEST|Oct 8, 2026, 11:59 p.m. (ET)"
)


@pytest.mark.parametrize("text", SPELLINGS.split("|"))
@pytest.mark.parametrize("order", [None, "dmy", "mdy"])
def test_these_dates_need_no_order(text, order):
    assert parse_date(text, order) == DAY


@pytest.mark.parametrize("text", ["March 2027", "2027", "8 October", "2026-13-01", "8 Octember 2026", "29 Feb 2027"])
def test_no_part_of_a_date_is_guessed(text):
    with pytest.raises(InputError, match=text):
        parse_date(text)


def test_one_order_holds_for_a_file():
    assert settle_order(["01/02/2026", "2026-05-23", "2026-10-08-2027-10-13"]) is None
    assert settle_order(["01.02.2026", "13.02.2026"]) == "dmy"
    assert settle_order(["01-02-2026 to 02-13-2026"]) == "mdy"
    assert parse_date("05/05/2026") == date(2026, 5, 5)
    with pytest.raises(InputError, match="not a real date with the month first"):
        parse_date("13/02/2026", "mdy")


@pytest.mark.parametrize(
    ("text", "window"),
    [
        ("From 8 Oct 2026 up to and including 3 Oct 2027", (DAY, END)),
        ("between Oct 8, 2026 and Oct 3, 2027 (both dates inclusive)", (DAY, END)),
        ("08-Oct-2026-03-Oct-2027", (DAY, END)),
        ("2026-10-08T00:00/2027-10-03T23:59", (DAY, END)),
        ("2026-10-08 in perpetuity", (DAY, OPEN_END)),
        ("2026-10-08 - Open", (DAY, OPEN_END)),
        ("2026-10-08 to -- NOT SUPPLIED", (DAY, None)),
        ("2026-10-08", (DAY, None)),
        ("TBC to 2027-10-03", (None, END)),
        ("TBC - 2027-10-03", (None, END)),
        ("n/a", (None, None)),
        ("-- NOT SUPPLIED", (None, None)),
        ("To be confirmed", (None, None)),
    ],
)
def test_windows(text, window):
    assert parse_window(text) == window


@pytest.mark.parametrize("text", ["Two years from delivery", "2026-10-08 to 2027-10-03, 2028-01-01 to 2028-02-01"])
def test_a_window_is_never_half_read(text):
    with pytest.raises(InputError, match="not a window"):
        parse_window(text)


@given(st.dates(date(1950, 1, 1), date(2100, 1, 1)), st.dates(date(1950, 1, 1), date(2100, 1, 1)) | st.just(OPEN_END))
def test_the_products_own_date_style_reads_back(first, last):
    if first < last:
        assert parse_window(say_period(first, last)) == (first, last)


def test_missing_markers():
    assert all(map(is_missing, ["", " ", "-- NOT SUPPLIED", "tbd", "[TBC]", "N/A", "TBD (with legal)", "\u2014"]))
    assert not any(map(is_missing, ["NA", "NO", "0", "Tbilisi", "日本", "None-theatrical"]))


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("USD 330,000", "330000", "USD"),
        ("$1,200,000.50", "1200000.50", "USD"),
        ("1.200.000,50 €", "1200000.50", "EUR"),
        ("330 000 eur", "330000", "EUR"),
        ("CHF 90'000.-", "90000", "CHF"),
        ("CAD $5,000", "5000", "CAD"),
        ("£1.25m", "1250000", "GBP"),
        ("INR 12,50,000", "1250000", "INR"),
        ("12500.125", "12500.125", ""),
        ("0", "0", ""),
    ],
)
def test_fees(text, amount, currency):
    assert parse_fee(text) == (Decimal(amount), currency)


@pytest.mark.parametrize("text", ["50%", "-5", "1,2,3", "10 000 per run"])
def test_what_is_no_fee(text):
    with pytest.raises(InputError, match="not an amount"):
        parse_fee(text)
