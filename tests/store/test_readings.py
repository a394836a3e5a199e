import json
from dataclasses import fields
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rightsdesk
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.cli.main import main
from rightsdesk.desk.catalogue import request_for
from rightsdesk.desk.check import check_request
from rightsdesk.desk.clause_readings import clauses_in_doubt, settle, settled_clauses, unsettle
from rightsdesk.desk.confirmed import Confirmed, PersonReading
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.flips import flips_of_reading
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.desk.term_form import TermForm, form_like, term_from
from rightsdesk.desk.term_words import say_term
from rightsdesk.formats.request import render_request
from rightsdesk.rights import terms
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause
from rightsdesk.rights.periods import Period, Point, after_end
from rightsdesk.rights.request import Request
from rightsdesk.rights.scope import Axis
from rightsdesk.store.records import StaleError
from rightsdesk.store.term_format import dump_term, load_term
from tests.store.shelf import G1, G2, IN_DOUBT, MURKY, TODAY, catalogue, contents, findings, ledger_of, put, stored

SIXTY_DAYS = terms.Holdback(terms.Cells(), (after_end(60),))
ELSEWHERE = [row | {"grant_id": f"E{n}", "title": "Skerry"} for n, row in enumerate(IN_DOUBT, 1)]


def in_doubt():
    return clauses_in_doubt(catalogue(), findings()[0])[0]


def test_a_persons_reading_counts_in_checks_sweeps_and_avails_until_it_is_undone(store, capsys):
    put(*IN_DOUBT)
    reading = in_doubt().reading([SIXTY_DAYS], "Ada", "Schedule 4 says 60 days", everywhere=False)
    (flip,) = flips_of_reading(open_desk(), stored_ledger(), reading, TODAY)
    assert (flip.before.section, flip.after.section) == ("doubt", "conflict")
    settle(in_doubt(), reading)

    assert sweep(catalogue(), TODAY).conflicts[0].answer.blocked_days == 46
    pasted = render_request(request_for(stored("D2"), stored("D1"), TODAY)).replace("to others", "to\n    others")
    answer = rightsdesk.check(pasted).to_json()
    assert (answer["blocked_days"], answer["review"], answer["evidence"][0]["read_by"]) == (46, [], "person")
    main(
        [
            "avails",
            "--territory",
            "France",
            "--platform",
            "SVOD",
            "--from",
            "2028-01-01",
            "--to",
            "2028-01-14",
            "--json",
        ]
    )
    avails = json.loads(capsys.readouterr().out)
    assert ([part["grant"] for part in avails["blocked"]], avails["review"]) == (["D1"], [])

    unsettle(settled_clauses()[0], "Bea")
    assert [finding.section for finding in findings()] == ["doubt"]
    assert [line.action for line in contents()["audit"][1:]] == ["Corrected a reading", "Undid a reading"]


@pytest.mark.parametrize(("everywhere", "left"), [(True, []), (False, ["Skerry"])])
def test_a_reading_reaches_other_deals_only_if_the_person_says_so(everywhere, left):
    put(*IN_DOUBT, *ELSEWHERE)
    assert in_doubt().depends_on_its_deal(())
    settle(in_doubt(), in_doubt().reading((), "Ada", "", everywhere))
    assert [finding.title for finding in findings()] == left


def test_a_reading_follows_the_words_and_lapses_when_they_change():
    put(*IN_DOUBT)
    settle(in_doubt(), in_doubt().reading((), "Ada", "", everywhere=True))
    put(IN_DOUBT[0] | {"clauses": f"9.9 (Renumbered) {MURKY}"}, IN_DOUBT[1])
    assert findings() == []
    put(IN_DOUBT[0] | {"clauses": f"4.2 {MURKY.replace('4', '5')}"}, IN_DOUBT[1])
    assert len(findings()) == 1


def test_calling_some_words_harmless_keeps_the_holdback_beside_them():
    put(IN_DOUBT[0] | {"clauses": "4.2 CLAUSE: HOLDBACK 4.2 GRANT A 30d\n\tCLAUSE: HOLDBACK as agreed"}, IN_DOUBT[1])
    item = in_doubt()
    settle(item, item.reading(item.undoubted, "Ada", "", everywhere=True))
    (pair,) = sweep(catalogue(), TODAY).conflicts
    assert (pair.answer.blocked_days, pair.answer.review) == (16, ())


def test_the_form_starts_from_the_labels_that_the_desk_did_read():
    clause = (
        "4.2 Licensor shall not license Free TV rights in the Territory until 18 months after the theatrical release."
    )
    put(IN_DOUBT[0] | {"clauses": clause}, IN_DOUBT[1] | {"platform": "Free TV"})
    assert form_like(in_doubt().guesses) == TermForm("holdback", ("", "", "Free TV", ""))


def test_a_second_reader_of_one_clause_is_told_of_the_first():
    put(*IN_DOUBT)
    seen = in_doubt()
    settle(seen, seen.reading([SIXTY_DAYS], "Ada", "", everywhere=True))
    with pytest.raises(StaleError, match="Ada changed this"):
        settle(seen, seen.reading((), "Bea", "", everywhere=False))


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (
            TermForm("holdback", ("", "", "Free TV", ""), "before_start", 1, "months"),
            "The licensor holds back Free TV, for 1 month before the window starts.",
        ),
        (
            TermForm("restraint", when="between", first=date(2027, 1, 1), last=date(2027, 3, 31)),
            "The licensee won't exploit the rights granted, from 1 Jan 2027 until 31 Mar 2027.",
        ),
        (
            TermForm("exclusivity_carve_out", ("", "Belgium", "AVOD", "")),
            "Excepted from the exclusivity only: AVOD in Belgium.",
        ),
        (
            TermForm("definition", ("", "Europe except France", "", ""), label="Region"),
            '"Region" means Europe excluding France.',
        ),
    ],
)
def test_a_filled_in_form_reads_back_as_what_was_meant(form, words, desk):
    assert say_term(term_from(form, desk.vocabulary)) == words


@pytest.mark.parametrize(
    "form", [TermForm("holdback"), TermForm("holdback", when="between"), TermForm("carve_out"), TermForm("definition")]
)
def test_a_half_filled_form_is_refused(form, desk):
    with pytest.raises(InputError):
        term_from(form, desk.vocabulary)


def _some(items):
    return st.lists(items, max_size=2).map(tuple)


_names = st.sampled_from(["France", terms.OWN, terms.EVERY])
_flat = st.builds(terms.Labels, _some(_names), _some(_names))
_labels = st.builds(terms.Labels, _some(_names | _flat), _some(_names | _flat))
_cells = st.builds(terms.Cells, *[st.none() | _labels] * 4)
_points = st.builds(Point, amount=..., unit=..., day=...)
_periods = st.builds(Period, _points, _points)


@settings(max_examples=40)
@given(
    st.builds(terms.Holdback, _cells, _some(_periods), _some(_cells), st.booleans())
    | st.builds(terms.CarveOut, _cells, st.booleans(), _some(_cells))
    | st.builds(terms.Definition, st.sampled_from(Axis), _names, _labels)
    | st.builds(terms.GrantWording, _cells, st.none() | st.booleans(), st.none() | _periods, st.booleans())
    | st.builds(terms.Enlargement, _cells, st.booleans(), st.none() | _periods)
)
def test_any_term_survives_being_stored(term):
    assert load_term(json.loads(json.dumps(dump_term(term)))) == term


def test_every_field_of_every_kind_of_term_has_a_place_in_the_stored_form():
    """So that a field which is added to a term can't be lost quietly."""
    cells, labels = terms.Cells(), terms.Labels(())
    samples = [terms.CarveOut(cells), terms.Definition(Axis.PLATFORM, "TV", labels), terms.GrantWording()]
    samples += [SIXTY_DAYS, terms.Enlargement()]
    assert {type(term).__name__ for term in samples} == {kind.__name__ for kind in terms.Term.__subclasses__()}
    for term in samples:
        assert dump_term(term).keys() - {"kind"} == {field.name for field in fields(term)} - {"spans"}


def test_a_clause_that_may_cancel_another_stays_a_doubt_once_a_person_has_read_that_other(desk):
    exception, waiver = Clause("2", "SVOD is reserved."), Clause("9", "Clause 2 may fall away.")
    cut = terms.CarveOut(terms.Cells(platform=terms.Labels(("SVOD",))), spans=(terms.Span.whole(exception),))
    reading = terms.Reading((cut,), (terms.Doubt(terms.Span.whole(waiver), "It may fall away.", ((),), (cut,)),))
    a, b = (row.grant for row in ledger_of(G1, G2).rows)
    a = a._replace(clauses=(exception, waiver))
    reread = Confirmed([PersonReading(exception.text, (cut,), "Ada")]).apply(a, reading)
    assert check_request(desk, Request(a, b), (reread, terms.Reading())).answer.status == "review"
