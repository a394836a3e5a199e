"""`rightsdesk cost`: project a year's model bill."""

import argparse
import json
from collections.abc import Callable, Sequence
from typing import Any

from rightsdesk.cli.shares import share
from rightsdesk.evals.cost.basis import basis
from rightsdesk.evals.cost.plan import INPUTS, Plan
from rightsdesk.evals.cost.prices import price_source
from rightsdesk.evals.cost.profiles import find_run, tokens_of
from rightsdesk.evals.cost.projection import CAVEAT, WAYS, Projection, bills, pair_cost, project, say_money
from rightsdesk.evals.rates import NOT_MEASURED
from rightsdesk.formats.tables import save

_KINDS: dict[str, tuple[Callable[[str], float], str]] = {
    "count": (int, "N"),
    "share": (share, "SHARE"),
    "amount": (float, "X"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    for name, wanted in INPUTS.items():
        parse, metavar = _KINDS[wanted.kind]
        default = getattr(Plan(), name)
        shown = "" if default is None else f" (default {default:{'.0%' if wanted.kind == 'share' else 'g'}})"
        words = f"{wanted.label}{shown}. {wanted.note}".replace("%", "%%")
        parser.add_argument(f"--{name.replace('_', '-')}", type=parse, metavar=metavar, help=words)
    parser.add_argument("--model", default="", metavar="NAME", help="Price this model, in place of your own rate.")
    parser.add_argument(
        "--run",
        dest="runs",
        action="append",
        default=[],
        metavar="ID",
        help="Take token counts from a recorded run: its id, or an arm's name for the latest. May be given twice.",
    )
    parser.add_argument("--out", metavar="FILE", help="Also write every model's figures as CSV.")
    parser.add_argument("--json", action="store_true", help="Print one JSON object.")


def run(args: argparse.Namespace) -> int:
    runs = [find_run(name) for name in args.runs]
    measured: dict[str, Any] = {name: count for recorded in runs for name, count in tokens_of(recorded).items()}
    given = {name: getattr(args, name) for name in INPUTS if getattr(args, name) is not None}
    projection = project(Plan(**(measured | given)), args.model.strip(), runs)
    if args.out:
        save(args.out, projection.to_csv())
    print(json.dumps(projection.to_json()) if args.json else "\n\n".join(_report(projection)))
    return 0


def _report(projection: Projection) -> list[str]:
    plan, price = projection.plan, projection.price
    no_rate = plan.hourly_cost is None
    ways = [
        (WAYS[way], f"{bill.calls:,}", say_money(bill.model_cost), NOT_MEASURED if no_rate else say_money(bill.total))
        for way, bill in bills(plan, price).items()
    ]
    models = [
        (
            f"{each.name} ({each.model})" if each.provider else each.name,
            say_money(pair_cost(plan, each, 1000)),
            *(say_money(bill.model_cost) for bill in bills(plan, each).values()),
        )
        for each in projection.prices
    ]
    return [
        _table([("A year", "calls", "model", "with review"), *ways]),
        "\n".join(basis(projection, "with --hourly-cost")),
        _table([("Model", "1,000 pairs", "every pair", "after screening", "unread clauses"), *models]),
        f"Prices are from {price_source()}.\n{CAVEAT}",
    ]


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("   ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows)
