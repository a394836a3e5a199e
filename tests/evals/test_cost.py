import csv
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from genai_prices import Usage, calc_price

from rightsdesk.evals.cost.plan import Plan
from rightsdesk.evals.cost.prices import Price, listed_prices, own_price, price_of, price_source
from rightsdesk.evals.cost.projection import bills, curve, pair_cost, say_money


def test_the_default_profile_comes_to_5_65_for_a_thousand_pairs(command):
    code, report = command("cost", "--json")
    assert (code, report["per_1000_pairs"], report["tokens_from"]["pair"]) == (0, 5.65, "assumption")
    assert "cost, not accuracy" in command("cost")[1]


def test_the_three_ways_by_hand():
    plan = Plan(titles=100, grants_per_title=5, cycles=12, surviving_share=0.1, hourly_cost=90)
    every, blocked, clauses = bills(plan, own_price(plan)).values()
    assert (every.calls, blocked.calls, clauses.calls) == (12_000, 1_200, 250)
    assert (every.model_cost, clauses.model_cost) == pytest.approx((12 * 5.6532, 250 * 0.00295))
    assert (plan.review_hours, blocked.total) == pytest.approx((40, 3600 + 1.2 * 5.6532))


def test_only_pairs_grow_with_the_square_of_the_grants():
    points = curve(Plan(), own_price(Plan()), "grants_per_title")
    assert [points[size]["every_pair"].calls // 4000 for size in (1, 10, 20)] == [0, 45, 190]
    assert points[20]["unread_clauses"].calls == 2 * points[10]["unread_clauses"].calls


def test_caching_and_reasoning_move_the_price_of_a_call():
    plan = Plan(tokens_in=1000, tokens_out=100, reasoning_tokens=400, cached_share=0.8)
    assert pair_cost(plan, Price("m", "m", "", 10, 20, 1), 1000) == pytest.approx(2 + 0.8 + 10)
    assert pair_cost(plan, Price("m", "m", "", 10, 20, None), 1000) == pytest.approx(10 + 10)


def test_at_least_sixteen_models_have_a_price_from_a_dated_source():
    prices = listed_prices(3019)
    assert len(prices) >= 16 and all(price.input and price.output for price in prices)
    assert "latest price check is dated" in price_source()


@pytest.mark.parametrize("tokens_in", [3000, 300_000])
def test_our_arithmetic_agrees_with_the_price_sources_own_in_each_tier(tokens_in):
    usage = Usage(input_tokens=tokens_in, cache_read_tokens=tokens_in // 2, output_tokens=500)
    theirs = calc_price(usage, "gpt-6.2-sol", provider_id="openai", genai_request_timestamp=datetime.now(UTC))
    assert price_of("gpt-6.2-sol", tokens_in).of_call(tokens_in, 500, 0.5) == pytest.approx(float(theirs.total_price))


def test_an_unknown_price_is_unknown_everywhere(command, tmp_path):
    out = tmp_path / "cost.csv"
    code, report = command("cost", "--model", "=my-model", "--hourly-cost", 50, "--out", out, "--json")
    assert (code, report["ways"]["every_pair"]) == (0, {"calls": 180_000, "model_cost": None, "total": None})
    rows = list(csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines()))
    assert rows[-1]["Model cost (USD)"] == "unknown" and not rows[-1]["Model"].startswith("=")
    assert Decimal(rows[0]["Total (USD)"]) == Decimal("31017.58")
    assert [say_money(sum) for sum in (None, 0, 0.001)] == ["unknown", "$0.00", "under $0.01"]


def test_tokens_come_from_a_runs_answered_cases_until_they_are_edited(command, folder, scripted):
    assert "No run has any yet" in command("cost", "--run", "model")[1]
    scripted.script = {"RGT-0001-P1": None}
    command("eval", folder, "--arm", "model")
    report = command("cost", "--run", "model", "--json")[1]
    assert (report["inputs"]["tokens_in"], report["inputs"]["tokens_out"]) == (1000, 50)
    assert "-model-" in report["tokens_from"]["pair"] and report["tokens_from"]["clause"] == "assumption"
    assert command("cost", "--run", "model", "--tokens-in", 9, "--json")[1]["tokens_from"]["pair"] == "assumption"


@pytest.mark.parametrize("flag", ["--titles=0", "--price-in=nan", "--hourly-cost=-1", "--price-out=inf"])
def test_an_impossible_input_is_refused(command, flag):
    code, said = command("cost", flag)
    assert code == 2 and "is not between" in said
