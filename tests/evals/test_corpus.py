import re
from collections import Counter
from dataclasses import replace

import pytest

from rightsdesk.evals import history, runner
from rightsdesk.evals.cases import load_cases, sample
from rightsdesk.evals.corpus import gate
from rightsdesk.evals.corpus.generate import generate
from rightsdesk.evals.metrics import measure
from rightsdesk.evals.overview import latest_by_arm
from rightsdesk.formats.request import parse_request
from rightsdesk.reading.reader import Reader
from rightsdesk.rights import periods

CORPUS = load_cases()


def test_the_stored_corpus_is_what_the_generator_writes_without_a_reader(monkeypatch):
    monkeypatch.delattr(Reader, "read")
    assert gate.faults_in(CORPUS) == []


def test_the_users_own_policy_does_not_move_the_key(home):
    home.mkdir()
    (home / "vocabulary.toml").write_text('[territory_groups]\nBenelux = { certain = ["*"] }')
    assert gate.faults_in(CORPUS) == []


def test_it_has_forty_titles_of_three_requests_with_all_eight_sections():
    requests = [parse_request(case.text) for case in CORPUS.cases]
    assert Counter(Counter(request.title for request in requests).values()) == {3: 40}
    assert {str(request.review_date) for request in requests} == {"2026-08-25"}
    assert {len(re.findall(r"^-{10,}$", case.text, re.M)) for case in CORPUS.cases} == {8}


def test_its_deciding_terms_are_keyed_or_in_prose_as_stated():
    counts = Counter((case.expect["axis"], case.term) for case in CORPUS.cases)
    stated = {"TERRITORY": (5, 7), "HOLDBACK": (9, 5), "DEFINITION": (8, 4), "CARVE_OUT": (4, 10)}
    assert {axis: (counts[axis, "keyed"], counts[axis, "prose"]) for axis in stated} == stated
    assert all(("CLAUSE:" in case.text) == (case.term == "keyed") for case in CORPUS.cases if case.term)
    apart = Counter(case.expect["axis"] for case in CORPUS.cases if case.expect["verdict"] == "PERMITTED_DISJOINT")
    assert apart == {"TERRITORY": 6, "PLATFORM": 6, "LANGUAGE": 6, "WINDOW": 6}


def test_it_holds_the_two_worked_cases():
    key = {case.file: list(case.expect.values()) for case in CORPUS.cases}
    assert key["RGT-0003-P2.txt"] == ["CONFLICT_HOLDBACK", "HOLDBACK", 46, "A-4.2", "YES"]
    assert key["RGT-0001-P1.txt"] == ["CONFLICT_EXCLUSIVE_OVERLAP", "EXCLUSIVITY", 333, "B-3.1", "YES"]


def test_overlap_days_in_the_key_agree_with_plain_subtraction():
    for case in CORPUS.cases:
        if case.expect["verdict"].startswith("CONFLICT") and case.expect["axis"] != "HOLDBACK":
            request = parse_request(case.text)
            first, last = max(request.a.start, request.b.start), min(request.a.end, request.b.end)
            assert case.expect["blocked_days"] == (last - first).days + 1


def test_another_seed_plants_other_facts_with_the_same_verdicts():
    other = generate(seed=1)
    assert Counter(case.key["expect"]["verdict"] for case in other) == gate.VERDICTS
    assert {case.page for case in other}.isdisjoint(case.text for case in CORPUS.cases)


@pytest.mark.parametrize(
    ("arm", "verdicts", "axes", "exact"),
    [
        ("interval-overlap", 48, 80, 48),
        ("overlap-exclusivity", 68, 80, 68),
        ("clause-tag-strong", 94, 101, 94),
        ("desk", 120, 120, 120),
    ],
)
def test_each_arm_gets_its_score_and_its_shipped_run_has_the_same_answers(arm, verdicts, axes, exact):
    run = runner.run_cases(arm, CORPUS)
    rates = measure(run.results)
    assert [rates[name].count for name in ("verdict", "axis", "exact")] == [verdicts, axes, exact]
    shipped = latest_by_arm(history.load_runs(shipped_only=True))[arm]
    assert shipped.header.measured.cases == CORPUS.digest
    assert [(r.got, r.status) for r in shipped.results] == [(r.got, r.status) for r in run.results]


def test_the_gate_catches_a_wrong_key_and_an_edited_request():
    cases = list(CORPUS.cases)
    cases[7] = replace(cases[7], expect=cases[7].expect | {"blocked_days": 45})
    cases[0] = replace(cases[0], text=cases[0].text.replace("2027-02-04", "2027-02-05"))
    assert gate.faults_in(replace(CORPUS, cases=tuple(cases))) == [
        "RGT-0001-P1.txt is not the request that the generator writes",
        "the key has blocked_days 45 for RGT-0003-P2.txt, but the policy gives 46",
    ]


def test_a_policy_that_is_one_day_out_stops_the_run_at_the_gate(monkeypatch, command, home):
    shift = periods._shift
    monkeypatch.setattr(periods, "_shift", lambda *args: shift(*args) + 1)
    code, said = command("eval")
    assert code == 2 and "fails its gate" in said and "blocked_days 46" in said
    assert not home.exists()


def test_a_sample_keeps_each_verdicts_share():
    picked = sample(CORPUS, 24)
    counts = Counter(case.expect["verdict"] for case in picked.cases)
    assert len(picked.cases) == 24 and "24 of 120" in picked.selection
    assert all(abs(counts[verdict] - due / 5) < 1 for verdict, due in gate.VERDICTS.items())
