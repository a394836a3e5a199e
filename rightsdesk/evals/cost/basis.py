"""What a projection rests on, in sentences."""

from collections.abc import Iterator

from rightsdesk.evals.cost.profiles import ASSUMPTION
from rightsdesk.evals.cost.projection import Projection, pair_cost, say_money


def basis(projection: Projection, where_to_give_a_rate: str) -> Iterator[str]:
    plan, price = projection.plan, projection.price
    yield f"{price.name}: {say_money(pair_cost(plan, price, 1000))} for 1,000 pairs."
    cycles = f"{plan.cycles:,} cycle{'' if plan.cycles == 1 else 's'}"
    yield (
        f"A year has {cycles} of {plan.pairs:,} pairs. Of those, {plan.surviving_share * 100:g}% survive screening; "
        f"of the clauses, {plan.unread_share * 100:g}% need a model."
    )
    counts = {"pair": (plan.tokens_in, plan.tokens_out), "clause": (plan.clause_tokens_in, plan.clause_tokens_out)}
    for what, (tokens_in, tokens_out) in counts.items():
        source = projection.tokens_from[what]
        origin = "an assumption" if source == ASSUMPTION else f"the mean of run {source}"
        more = f" Reasoning adds an assumed {plan.reasoning_tokens:,}." if plan.reasoning_tokens else ""
        yield f"A {what} takes {tokens_in:,} tokens in and {tokens_out:,} out: {origin}.{more}"
    if plan.cached_share and price.cached is None:
        yield "There is no price for cached tokens, so caching saves nothing here."
    priced = (
        f"Give your hourly cost {where_to_give_a_rate} to price them."
        if plan.review_cost is None
        else f"They cost {say_money(plan.review_cost)}."
    )
    yield f"Reviews take {plan.review_hours:,.0f} hours a year, whichever way you work. {priced}"
