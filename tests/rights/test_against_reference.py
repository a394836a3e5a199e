import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from rightsdesk.rights.answer import Verdict
from rightsdesk.rights.change import Change, changed
from rightsdesk.rights.days import Days
from rightsdesk.rights.periods import before_start, from_start
from rightsdesk.rights.policy import decide
from rightsdesk.rights.remedies import remedies
from tests.rights import reference
from tests.rights.random_contracts import position_of, random_contract, random_day


def pairs(seed, count):
    rng = random.Random(seed)
    return [(random_contract(rng, "A"), random_contract(rng, "B"), random_day(rng)) for _ in range(count)]


def positions(desk, a, b):
    return position_of(a, desk.vocabulary), position_of(b, desk.vocabulary, printed_from=100)


def test_the_policy_agrees_with_the_reference(desk):
    seen = set()
    for a, b, day in pairs(seed=1, count=1000):
        expected, got = reference.answer(a, b), decide(*positions(desk, a, b), day, desk.policy)
        blocked = got.blocked & Days.between(date.min, reference.FOREVER)
        assert (got.verdict, got.axis) == (expected.verdict, expected.axis), (a, b)
        assert got.blocked_days == expected.blocked_days(), (a, b)
        assert {n for first, last in blocked.runs for n in range(first, last + 1)} == expected.blocked, (a, b)
        assert got.blocking_clause in expected.clauses, (a, b)
        assert (got.escalate, got.urgent) == (expected.escalates(day), expected.is_urgent(day)), (a, b, day)
        assert got.review == ()
        seen.add(got.verdict)
    assert seen == set(Verdict) - {Verdict.CONTEXT_INCOMPLETE}


def test_swapping_the_grants_changes_only_the_tie_breaks(desk):
    for a, b, day in pairs(seed=2, count=500):
        first, second = positions(desk, a, b)
        one, other = decide(first, second, day, desk.policy), decide(second, first, day, desk.policy)
        uncited = {"blocking_clause": "", "blocking_side": None, "evidence": ()}
        assert replace(one, **uncited) == replace(other, **uncited), (a, b)
        tied = one.rule == "R-7" and not (a.signed and b.signed and a.signed != b.signed)
        assert tied or one.blocking_clause == other.blocking_clause, (a, b)


def test_the_reference_confirms_each_change_of_dates_and_that_a_day_less_would_not_do(desk):
    kinds = set()
    for a, b, day in pairs(seed=3, count=200):
        for remedy in remedies(*positions(desk, a, b), day, desk.policy):
            kinds.add(remedy.kind)
            assert not remedy.answer.verdict.is_conflict
            own, other = (a, b) if remedy.side == "A" else (b, a)
            start, end = remedy.change.start or own.start, remedy.change.end or own.end
            if remedy.kind in ("start later", "end earlier") and max(start, end) <= reference.FOREVER:
                assert not reference.answer(replace(own, start=start, end=end), other).blocked
                one = timedelta(1)
                short = {"start": start - one} if remedy.change.start else {"end": end + one}
                assert reference.answer(replace(own, **short), other).blocked
    assert kinds == {"start later", "end earlier", "move", "drop", "non-exclusive", "lift holdback"}


def test_no_change_changes_nothing(desk):
    for a, b, day in pairs(seed=4, count=50):
        first, second = positions(desk, a, b)
        assert decide(changed(first, Change()), second, day, desk.policy) == decide(first, second, day, desk.policy)


@pytest.mark.parametrize("months", [1, 2, 11, 12])
def test_months_count_as_on_a_calendar_from_every_day_of_a_leap_year(months):
    for day in (date(2028, 1, 1) + timedelta(n) for n in range(366)):
        window = Days.between(day, day)
        assert from_start(months, "months").days(window).last == reference.last_day(day, months, "months")
        assert before_start(months, "months").days(window).first == reference.first_day(day, months, "months")
