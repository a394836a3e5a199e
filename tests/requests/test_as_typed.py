import re
from datetime import date
from decimal import Decimal

import pytest

import rightsdesk
from rightsdesk import InputError
from rightsdesk.formats.request import parse_request
from rightsdesk.formats.text import REQUEST_LIMIT
from tests.requests.pages import ANSWER, CLEAN, SUMMARIES, clauses_of


def quoted(text, mark="> "):
    return "".join(mark + line for line in text.splitlines(keepends=True))


def dates_as(style):
    return re.sub(r"\d{4}-\d\d-\d\d", lambda match: date.fromisoformat(match[0]).strftime(style), CLEAN)


def rules_as(rule):
    return re.sub(r"-{9,}\n", rule, CLEAN)


FORMS = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "title case": CLEAN.title(),
    "License": CLEAN.replace("Licence", "License"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a pasted BOM": "\ufeff" + CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "non-breaking hyphens": CLEAN.replace("-", "\u2011"),
    "tabs": re.sub(" {2,}| (?=:)|(?<=:) ", "\t", CLEAN),
    "tabs for colons": re.sub(" +: ", "\t", CLEAN),
    "short rules": rules_as("-\n"),
    "rules of =": rules_as("=====\n"),
    "no rules": rules_as(""),
    "no rules and no blank lines": rules_as("").replace("\n\n", "\n"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "no indents": CLEAN.replace("\n  ", "\n"),
    "all indented": quoted(CLEAN, "    "),
    "all indented but the first line": quoted(CLEAN, "    ").strip(),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "an email": quoted(CLEAN),
    "a reply to an email": "Subject: Re: exclusive?\n\nSee below.\n\nOn Monday, Jo wrote:\n" + quoted(CLEAN, "> > "),
    "Markdown": re.sub(r"(?m)^(\w[\w ]+?) +: ", r"- **\1:** ", re.sub(r"(.+)\n-{9,}", r"## \1", CLEAN)),
    "a wrapped list": CLEAN.replace("Mexico, Bosnia and", "Bosnia and\n     ").replace("govina", "govina,\nMexico"),
    **{f"lists joined by {j}": CLEAN.replace(", Bosnia", f"{j}Bosnia") for j in ("; ", "/", " & ", " and ")},
    **{word: CLEAN.replace("NON_EXCLUSIVE", word) for word in ("Non-exclusive", "non exclusive")},
    **{
        f"windows joined by {j}": CLEAN.replace(" to 2", f"{j}2")
        for j in (" through ", " until ", " - ", "\u2013", "-")
    },
    **{style: dates_as(style) for style in ("%d %B %Y", "%b %d, %Y", "%d-%b-%Y", "%d/%m/%Y", "%m/%d/%Y", "%F 00:00")},
    "start and end apart": re.sub(r"Licence window +: (\S+) to", r"Start date: \1\nEnd date:", CLEAN),
    "a field twice with one value": CLEAN.replace("Signed  ", "Platform: est\nSigned  ", 1),
    "no Clause Extracts heading": re.sub(r"Clause Extracts\n-+\n", "", CLEAN),
    "the clauses first": CLEAN.removeprefix(SUMMARIES) + "\n" + SUMMARIES,
}


def test_the_clean_page():
    request = parse_request(CLEAN)
    assert (request.title, request.reference, request.horizon_days) == ("The Long Quay", "R-7", 60)
    assert (request.review_date, request.notes) == (date(2026, 8, 25), "Raised after the autumn market.")
    assert ("This request is", "a second look") in request.details
    assert request.a[:7] == (
        "G-1",
        "The Long Quay",
        "Cinéma Nord",
        "",
        "Mexico, Bosnia and Herzegovina",
        "EST",
        "Italian, English",
    )
    assert (request.a.fee, request.a.currency, request.b.fee) == (Decimal(330000), "USD", None)


@pytest.mark.parametrize("form", FORMS)
def test_the_same_answer_however_it_is_typed(form):
    checked, clean = rightsdesk.check(FORMS[form]), parse_request(CLEAN)
    request = checked.request
    assert list(checked.answer.scored_fields().values()) == ANSWER
    assert (request.strays, request.a.licensee.lower()) == ((), "cinéma nord")
    assert (request.a[7:12], request.b[7:12]) == (clean.a[7:12], clean.b[7:12])
    assert [clause[:2] for clause in clauses_of(request)] == [("A", "A-4.2(b)"), ("B", "B-9")]
    for clause in request.a.clauses + request.b.clauses:
        assert request.source[clause.offset : clause.offset + len(clause.text)].replace(">", " ") == clause.text
    assert request.b.clauses[0].text.lower().split()[::11] == ["the", "signature."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("\ufeff \n\t", "is empty"),
        (bytes(range(256)) * 8, "binary"),
        ("Grant A\0\0", "binary"),
        (b"%PDF-1.7 ...", "a PDF"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
        ("x" * (REQUEST_LIMIT + 1), "the limit is 2 MB"),
        ("é" * (REQUEST_LIMIT // 2 + 1), "the limit is 2 MB"),
        ("Dear Jo, see attached.", 'no "Grant A Deal Summary" and no "Grant B Deal Summary"'),
        (
            CLEAN.replace("2027-10-03", "31 February 2027"),
            'Line 16, Grant A.s Licence window: "31 February 2027" is not',
        ),
        (CLEAN.replace("2027-10-03", "2026-10-07"), r"Line 16, .* ends \(7 Oct 2026\) before it starts"),
        (CLEAN.replace("2026-10-08", "08/10/2026"), 'Line 16, .*"08/10/2026" could be day first or month first'),
        (CLEAN.replace("2026-10-08", "13/10/2026").replace("2029-05-15", "05/15/2029"), "two orders"),
        (
            CLEAN.replace("G-2\n", "G-2\nTerritory: Peru\n"),
            'Line 27, .* twice, as "Mexico" here and as "Peru" on line 25',
        ),
        (CLEAN.replace("G-2\n", "G-2\nEnd date: 2030-01-01\n"), "given twice"),
        (CLEAN.replace("NON_EXCLUSIVE", "Co-exclusive"), "neither exclusive nor non-exclusive"),
        (CLEAN.replace("60 days from", "soon after"), "not a number of days"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value.isprintable() else "",
)
def test_bad_input_names_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_request(text)


def test_the_date_order_can_be_chosen_or_come_from_a_clause_but_never_from_the_notes():
    page = CLEAN.replace("2026-10-08", "08/10/2026")
    assert parse_request(page, "mdy").a.start == date(2026, 8, 10)
    assert parse_request(page.replace("on signature", "on 25/12/2026")).a.start == date(2026, 10, 8)
    with pytest.raises(InputError, match="day first or month first"):
        parse_request(page + "Chased on 25/12/2026.")


def test_a_fee_that_is_no_amount_is_kept_and_stops_nothing():
    request = parse_request(CLEAN.replace("USD 330,000", "Half of receipts"))
    assert request.a.fee is None
    assert ("Grant A's Licence fee", "Half of receipts") in request.details
