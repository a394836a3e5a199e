import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rightsdesk
from rightsdesk.desk.samples import samples
from rightsdesk.formats.request import parse_request, render_request, split_clauses
from rightsdesk.formats.request_typed import typed_request
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.request import Request
from tests.requests.pages import CLEAN, SUMMARIES, clauses_of, with_clauses

WORDS = "Licensor will not license others."
BEFORE = "Grant B, clause B-1\n  The fee is due.\n\n"
KEYED = "CLAUSE: HOLDBACK A-4.2 GRANT A 60d"


@pytest.mark.parametrize(
    ("header", "ref", "heading"),
    [
        ("Grant A, clause A-4.2 (Holdback (fee))\n", "A-4.2", "Holdback (fee)"),
        ("Grant A, clause A-3(c)(ii)\n  ", "A-3(c)(ii)", ""),
        ("Grant A, clause 3 (c) (Holdback)\n\n", "3(c)", "Holdback"),
        ("Grant A, clause A-4.2 (Holdback): ", "A-4.2", "Holdback"),
        ("Grant A clause 4.2. ", "4.2", ""),
        ("Grant A, clause A-4.2 ", "A-4.2", ""),
        ("GRANT A \u2013 Section 4.2 - Holdback\n", "4.2", "Holdback"),
        ("Grant A, clause A-4.2 [Holdback]\n------\n", "A-4.2", "Holdback"),
        ("**Grant A, § 4.2**\n", "4.2", ""),
        ("- Grant A: cl. 4.2 \u2014 ", "4.2", ""),
        ("Grant A, Schedule 2, para 3\n", "Schedule 2, Para 3", ""),
        ("Grant A, clause A-Sch.1\n", "A-Sch.1", ""),
        ("Grant A, Article IV\n", "IV", ""),
        ("Clause 4.2 of Grant A (Holdback)\n", "4.2", "Holdback"),
        ("Clause A-4.2\n", "A-4.2", ""),
        ("a-4.2 (Holdback) ", "A-4.2", "Holdback"),
        ("Grant A\n4.2 (Holdback) ", "4.2", "Holdback"),
        ("Grant A clauses:\n\nClause 4.2\n", "4.2", ""),
        ("Grant A: ", "", ""),
    ],
)
def test_headers(header, ref, heading):
    request = parse_request(with_clauses(BEFORE + header + WORDS))
    assert clauses_of(request) == [("A", ref, heading, WORDS), ("B", "B-1", "", "The fee is due.")]
    assert request.strays == ()


@pytest.mark.parametrize(
    "body",
    [
        "Subject to\nclause A-9 (Options) and\nA-4.2, nothing is reserved.",
        "Licensor will not:\n\n(a) license others; or\n\n(b) exhibit.",
        "It is so.\n\nClause A-9 does not apply.\n\n4.3 Nor does this.",
        "  Text.\n\n  Rights Notes\n  ------\n  Licensor will not license others.",
        "Notes\nare to be in writing.",
        "4.2 (Holdback) No sales.",
        f"{WORDS}\n{KEYED}\nAnd more.",
    ],
)
def test_a_clauses_own_lines_stay_in_it(body):
    request = parse_request(with_clauses(f"Grant A, clause A-4.2\n{body}"))
    assert ([clause.text for clause in request.a.clauses], request.strays) == ([body.strip()], ())


def test_a_short_first_line_of_a_sentence_is_no_heading():
    request = parse_request(with_clauses("Grant A, clause 4: Licensor shall not\nlicense others."))
    assert clauses_of(request) == [("A", "4", "", "Licensor shall not license others.")]


@pytest.mark.parametrize(
    "page",
    [
        with_clauses(KEYED),
        with_clauses(BEFORE + KEYED),
        with_clauses(f"Grant B, clause B-1\n  The fee is due. {KEYED}"),
        with_clauses(f"Grant A, clause A-4\n  {KEYED}"),
        SUMMARIES + KEYED,
    ],
)
def test_a_keyed_line_belongs_to_the_grant_and_clause_that_it_names(page):
    request = parse_request(page)
    assert ([c for c in clauses_of(request) if "CLAUSE" in c[3]], request.strays) == ([("A", "A-4.2", "", KEYED)], ())


@pytest.mark.parametrize(
    "page",
    [
        with_clauses(WORDS),
        with_clauses(BEFORE + WORDS),
        with_clauses(f"{BEFORE}Clause 9 (Holdback)\n{WORDS}"),
        with_clauses(f"{BEFORE}Grant C, clause C-1\n{WORDS}"),
        with_clauses(f"Grant A, clause B-4\n{WORDS}"),
        with_clauses(f"Grant A, clause A-4 ({WORDS})"),
        with_clauses(f"{BEFORE}Other Paper\n---\n{WORDS}"),
        f"{SUMMARIES}Clause Extracts\n---\n\nOther Paper\n---\n{WORDS}",
        f"{SUMMARIES}Rights Notes\n---\nNone.\n\nOther Paper\n===\n{WORDS}",
        f"{SUMMARIES}Rights Notes\n---\n\nOther Paper\n---\n{WORDS}",
        re.sub(r"-{9,}\n", "", f"{SUMMARIES}Rights Notes\nNone.\n\nSide Letter\n{WORDS}"),
        SUMMARIES + WORDS,
        f"{SUMMARIES}Holdback: {WORDS}",
        f"{WORDS}\n\n{SUMMARIES}",
        SUMMARIES.replace("Title   ", f"\n{WORDS}\nTitle   ", 1),
    ],
    ids=range(15),
)
def test_text_that_cannot_be_tied_to_a_grant_goes_to_review(page):
    assert any(WORDS in entry["quote"] for entry in rightsdesk.check(page).to_json()["review"])


@pytest.mark.parametrize(
    "rest",
    [
        "Clause Extracts\n---\nNone supplied.",
        "Sales contact: Jo\nHoldback: none",
        f"Rights Notes\n---\nGrant A, clause A-9\n{WORDS}\n{KEYED}\n\nThanks\n--\nJo",
        f"Clearance Policy (Default)\n---\n{WORDS}\n{KEYED}",
        f"Rights Manager Contact\n---\nJo\n{WORDS}",
    ],
)
def test_notes_and_the_like_change_no_answer(rest):
    checked = rightsdesk.check(SUMMARIES + rest)
    assert (checked.answer.status, clauses_of(checked.request)) == ("clear", [])


FRAGMENTS = ["Grant A, clause A-1", "Grant B", "A-2 (x)", "Clause 3", "Side Letter", "---", "", "", KEYED, "4.1"]


@given(st.lists(st.tuples(st.sampled_from(["", "  ", "> "]), st.sampled_from([*FRAGMENTS, *["Word{}."] * 5]))))
def test_no_sentence_among_the_clauses_is_ever_lost(lines):
    text = "\n".join(margin + line.format(n) for n, (margin, line) in enumerate(lines))
    request = parse_request(with_clauses(text))
    kept = [clause.text for clause in request.a.clauses + request.b.clauses] + [s.quote for s, _ in request.strays]
    assert set(re.findall(r"Word\d+", text)) == set(re.findall(r"Word\d+", " ".join(kept)))


def essentials(request):
    grants = [grant._replace(clauses=()) for grant in (request.a, request.b)]
    return grants, clauses_of(request), request.review_date, request.notes, request.contact, len(request.strays)


def test_a_rendered_page_reads_back_the_same():
    shipped = samples().values()
    for page in [
        CLEAN,
        with_clauses(WORDS),
        CLEAN.replace("2029-05-15", "open").replace("2026-10-08", "TBD"),
        *shipped,
    ]:
        request = parse_request(page)
        assert essentials(parse_request(render_request(request))) == essentials(request)


@pytest.mark.parametrize("ref", ["", "3(C)", "Deal terms, item 4", "a"])
@pytest.mark.parametrize("text", [WORDS, "Rights Notes\n---\nNo sales.", "One.\n\nGrant B, clause B-1\nTwo."])
def test_any_stored_clause_survives_rendering(ref, text):
    grant = Grant(clauses=(Clause(ref, text, "1) Odd"),))
    request = Request(grant, Grant(), notes="Grant B Deal Summary\n---\nTerritory: Peru")
    assert essentials(parse_request(render_request(request))) == essentials(request)


def test_a_stored_keyed_line_follows_its_grant_to_the_other_side():
    page = render_request(Request(Grant(), Grant(clauses=(Clause("4", "CLAUSE: HOLDBACK 4 GRANT A 9d"),))))
    assert clauses_of(parse_request(page)) == [("B", "4", "", "CLAUSE: HOLDBACK 4 GRANT B 9d")]


def test_a_box_of_clauses():
    clauses = split_clauses(f"No number here.\n\n4.2 (Holdback) {WORDS}\n5. Paid in\n30 days.", "B")
    assert [clause[:2] for clause in clauses] == [("", "No number here."), ("4.2", WORDS), ("5", "Paid in\n30 days.")]


def test_a_forms_error_names_the_box():
    with pytest.raises(rightsdesk.InputError, match=r"^Grant B's End date: \"soon\" is not a date"):
        typed_request({}, {}, {"End date": "soon"})
