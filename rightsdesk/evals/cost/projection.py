"""From a plan and a price to a year's calls and money."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from rightsdesk.evals.cost.plan import INPUTS, Plan
from rightsdesk.evals.cost.prices import Price, listed_prices, own_price, price_of, price_source
from rightsdesk.evals.cost.profiles import token_sources
from rightsdesk.evals.record import Run
from rightsdesk.formats.tables import Cell, Table, to_csv

WAYS = {
    "every_pair": "A model on every pair",
    "after_blocking": "A model on the pairs that survive screening",
    "unread_clauses": "A model once for each unread clause",
}
CAVEAT = "This projects cost, not accuracy: it does not say that any model gives right answers."
UNKNOWN = "unknown"


class Bill(NamedTuple):
    calls: int
    model_cost: float | None
    total: float | None
    """With review time. None unless both are known."""


def bills(plan: Plan, price: Price) -> dict[str, Bill]:
    """A reading is kept, so a clause is paid for once however many cycles there are."""
    pairs = plan.pairs * plan.cycles
    clauses = plan.titles * plan.grants_per_title * plan.clauses_per_grant * plan.unread_share
    clause = price.of_call(plan.clause_tokens_in, plan.clause_tokens_out + plan.reasoning_tokens, plan.cached_share)

    def bill(calls: int, each: float | None) -> Bill:
        cost, review = None if each is None else calls * each, plan.review_cost
        return Bill(calls, cost, None if cost is None or review is None else cost + review)

    pair = pair_cost(plan, price)
    each_way = bill(pairs, pair), bill(round(pairs * plan.surviving_share), pair), bill(round(clauses), clause)
    return dict(zip(WAYS, each_way, strict=True))


def pair_cost(plan: Plan, price: Price, pairs: int = 1) -> float | None:
    each = price.of_call(plan.tokens_in, plan.tokens_out + plan.reasoning_tokens, plan.cached_share)
    return None if each is None else each * pairs


def curve(plan: Plan, price: Price, name: str) -> dict[int, dict[str, Bill]]:
    """The bills as one input grows to three times its size, the others staying put."""
    now = getattr(plan, name)
    sizes = sorted({min(max(1, round(now * step / 10)), INPUTS[name].most) for step in range(31)})
    return {size: bills(replace(plan, **{name: size}), price) for size in sizes}


def say_money(dollars: float | None) -> str:
    if dollars is None:
        return UNKNOWN
    return "under $0.01" if 0 < dollars < 0.005 else f"${dollars:,.2f}"


@dataclass(frozen=True)
class Projection:
    plan: Plan
    price: Price
    prices: list[Price]
    """Every model on offer, the chosen one among them."""
    tokens_from: dict[str, str]

    def to_json(self) -> dict[str, Any]:
        plan = self.plan
        return {
            "note": CAVEAT,
            "currency": "USD",
            "inputs": asdict(plan),
            "tokens_from": self.tokens_from,
            "price_source": price_source(),
            "pairs": plan.pairs,
            "review": {"hours": round(plan.review_hours, 1), "cost": _cents(plan.review_cost)},
            **self._model_json(self.price),
            "models": [self._model_json(price) for price in self.prices],
        }

    def to_csv(self) -> bytes:
        """Every model and way of working. Each row carries the inputs, so that it can be sent on alone."""
        plan, source = self.plan, price_source()
        headers = ["Model", "Provider", "Way of working", "Calls a year", "Model cost (USD)", "Review hours"]
        headers += ["Review cost (USD)", "Total (USD)", "USD a million in", "USD a million out", "USD a million cached"]
        inputs = {name: wanted.label for name, wanted in INPUTS.items() if not name.startswith("price_")}
        headers += [*inputs.values(), "Tokens from", "Prices from", "Note"]
        rows: list[list[Cell]] = []
        for price in self.prices:
            for way, bill in bills(plan, price).items():
                sums = (
                    _cents(bill.model_cost),
                    round(plan.review_hours, 1),
                    _cents(plan.review_cost),
                    _cents(bill.total),
                )
                figures = *sums, price.input, price.output, price.cached, *(getattr(plan, name) for name in inputs)
                origins = (
                    self.tokens_from["clause" if way == "unread_clauses" else "pair"],
                    source if price.provider else "",
                )
                cells: list[Cell] = [UNKNOWN if figure is None else Decimal(str(figure)) for figure in figures]
                rows.append([price.name, price.provider, WAYS[way], bill.calls, *cells, *origins, CAVEAT])
        return to_csv(Table("Cost", headers, rows))

    def _model_json(self, price: Price) -> dict[str, Any]:
        return {
            "price": price._asdict(),
            "per_1000_pairs": _cents(pair_cost(self.plan, price, 1000)),
            "ways": {
                way: {"calls": bill.calls, "model_cost": _cents(bill.model_cost), "total": _cents(bill.total)}
                for way, bill in bills(self.plan, price).items()
            },
        }


def project(plan: Plan, model: str = "", runs: Sequence[Run] = ()) -> Projection:
    """With no model, the plan's own rate. `runs` are those that the plan's token counts were taken from."""
    prices = {price.model: price for price in (own_price(plan), *listed_prices(plan.tokens_in))}
    for name in filter(None, (model, *(run.header.measured.model for run in runs))):
        prices.setdefault(name, price_of(name, plan.tokens_in))
    chosen = prices[model] if model else own_price(plan)
    return Projection(plan, chosen, list(prices.values()), token_sources(asdict(plan), list(runs)))


def _cents(dollars: float | None) -> float | None:
    return None if dollars is None else round(dollars, 2)
