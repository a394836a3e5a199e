from decimal import Decimal

import pytest

from rightsdesk.evals.metrics import exposure, measure, restate_precision
from rightsdesk.evals.rates import Rate, say_share, wilson
from rightsdesk.evals.record import Fee, Result
from rightsdesk.evals.slices import confusion, slices

FIELDS = ("verdict", "axis", "blocked_days", "blocking_clause", "escalate")
CONFLICT = dict(zip(FIELDS, ("CONFLICT_HOLDBACK", "HOLDBACK", 46, "A-4.2", "YES"), strict=True))
APART = dict(zip(FIELDS, ("PERMITTED_DISJOINT", "WINDOW", 0, "NONE", "NO"), strict=True))
DOUBT = {}


def result(expect, got, review=(), **more):
    status = "no_answer" if not got else "conflict" if got["blocked_days"] else "review" if review else "clear"
    return Result(file="a.txt", request="", expect=expect, got=got, status=status, review=review, **more)


MIXED = [
    result(CONFLICT, CONFLICT, tier="plain"),
    result(CONFLICT, CONFLICT | {"blocked_days": 45}, tier="hard"),
    result(CONFLICT, APART, tier="hard"),
    result(CONFLICT, APART, ("A-4.2",), tier="plain"),
    result(CONFLICT, None, tier="plain"),
    result(APART, APART, tier="plain"),
    result(APART, CONFLICT, tier="plain"),
    result(APART, CONFLICT, ("A-4.2",), tier="plain"),
    result(DOUBT, APART),
    result(DOUBT, APART, ("A-4.2",)),
    result(DOUBT, CONFLICT),
]


def test_every_measure_of_a_mixed_set():
    assert {name: (rate.count, rate.of) for name, rate in measure(MIXED).items()} == {
        "exact": (2, 8),
        "verdict": (3, 8),
        "axis": (3, 8),
        "blocked_days": (2, 8),
        "blocking_clause": (3, 8),
        "escalate": (3, 8),
        "plain_exact": (2, 6),
        "hard_exact": (0, 2),
        "precision": (2, 4),
        "recall": (2, 5),
        "silent_clears": (2, 7),
        "false_alarms": (1, 3),
        "false_escalations": (2, 3),
        "needless_reviews": (2, 7),
        "review_rate": (3, 10),
        "no_answer": (1, 11),
    }


def test_what_was_not_measured_is_a_dash_and_not_zero():
    rates = measure([result(APART, APART), result(CONFLICT, None)])
    assert [rates[name].fraction for name in ("precision", "silent_clears", "hard_exact")] == ["\u2014"] * 3
    assert rates["precision"].interval is None
    assert restate_precision([result(APART, APART)], 0.02).precision is None


def test_no_misses_still_leaves_room_for_some():
    assert Rate(((0, 1),) * 70).interval == (0, pytest.approx(0.052, abs=0.001))
    assert Rate(((3, 3),) * 40).interval == (pytest.approx(0.969, abs=0.001), 1)
    assert [say_share(share) for share in (0.9996, 0.0001, 1, 0)] == ["99.9%", "0.1%", "100%", "0%"]


def test_misses_that_cluster_on_titles_widen_the_interval():
    spread, clustered = Rate(((5, 10),) * 10), Rate(((0, 10),) * 5 + ((10, 10),) * 5)
    assert spread.interval == wilson(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert clustered.interval == pytest.approx((0.2, 0.8))


def test_precision_falls_when_conflicts_are_rare():
    results = [result(CONFLICT, CONFLICT)] * 9 + [result(CONFLICT, APART), result(APART, CONFLICT)]
    results += [result(APART, APART)] * 9
    assert restate_precision(results, 0.5).precision == pytest.approx(0.9)
    assert restate_precision(results, 0.02).precision == pytest.approx(0.018 / (0.018 + 0.098))


def test_a_perfect_score_does_not_promise_perfect_precision_on_a_real_list():
    restated = restate_precision([result(CONFLICT, CONFLICT)] * 54 + [result(APART, APART)] * 66, 0.02)
    assert restated.precision == 1 and restated.interval[0] < 0.3


def test_missed_fees_count_each_deal_once_and_each_currency_apart():
    fees = [("G1", "USD", 100), ("G2", "EUR", 7), ("G3", "", None), ("G4", "USD", 50)]
    one, two, three, four = (Fee(deal=deal, currency=currency, amount=amount) for deal, currency, amount in fees)
    results = [
        result(CONFLICT, APART, fees=(one, two)),
        result(CONFLICT, APART, fees=(one, three)),
        result(CONFLICT, CONFLICT, fees=(two, four)),
    ]
    assert exposure(results) == ({"USD": Decimal(150), "EUR": 7}, {"USD": 100, "EUR": 7}, 1)


def test_a_rule_counts_only_the_cases_that_it_applies_to():
    by_rule = {part.name: part.rate.fraction for part in slices(MIXED) if part.group == "rule"}
    assert by_rule == {"R-8": "2 of 5", "R-9": "1 of 3", "R-10": "2 of 5", "R-11": "2 of 5", "R-12": "2 of 3"}


def test_every_case_is_in_one_cell_of_the_confusion_matrix():
    cells = {cell: len(results) for cell, results in confusion(MIXED).items()}
    assert sum(cells.values()) == len(MIXED)
    assert cells["CONFLICT_HOLDBACK", "NO_ANSWER"] == 1 and cells["NEEDS_A_PERSON", "PERMITTED_DISJOINT"] == 2
