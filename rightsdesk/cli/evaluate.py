"""`rightsdesk eval`: score an arm on a set of cases."""

import argparse
import json
import sys
from collections.abc import Sequence

from tqdm import tqdm

from rightsdesk.cli.shares import share
from rightsdesk.desk.arms import ARMS
from rightsdesk.evals import history, metrics, runner, shipping
from rightsdesk.evals.cases import CORPUS, CaseSet
from rightsdesk.evals.rates import say_share
from rightsdesk.evals.record import Run
from rightsdesk.evals.scorecard import Scorecard
from rightsdesk.evals.slices import GROUPS
from rightsdesk.formats.dates import DATE_ORDERS
from rightsdesk.reports.slice_names import say_slice
from rightsdesk.rights.errors import InputError

_MOST_NAMED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cases",
        nargs="?",
        default=CORPUS,
        metavar="FOLDER",
        help="a folder of requests with an expected.jsonl, a .jsonl file, or a shipped set: corpus (the default), "
        "practice, fresh-1 and so on, or fresh for the last two",
    )
    parser.add_argument("--arm", default="desk", choices=ARMS, metavar="NAME", help=f"one of {', '.join(ARMS)}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--resume", action="store_true", help="carry on a run that stopped, or had failed calls")
    parser.add_argument("--sample", type=int, metavar="N", help="only N cases, stratified by true verdict")
    parser.add_argument("--in-review", action="store_true", help="only the cases that the desk sends to review")
    parser.add_argument(
        "--base-rate",
        type=share,
        default=metrics.USUAL_BASE_RATE,
        metavar="SHARE",
        help="restate precision for a list with this share of conflicts, such as 2%% (the default) or 0.02",
    )
    parser.add_argument("--date-order", type=str.lower, choices=DATE_ORDERS, help="how to read dates like 08/10/2026")
    project = parser.add_argument_group("for the project's own records")
    project.add_argument("--ship", action="store_true", help="keep the run in results/, where the pages replay it")
    project.add_argument("--first-scoring", action="store_true", help="ship it as a fresh set's first scoring")


def run(args: argparse.Namespace) -> int:
    metrics.check_base_rate(args.base_rate)
    cases = runner.choose_cases(args.cases, args.sample, args.in_review, args.date_order)
    if ships := args.ship or args.first_scoring:
        shipping.check_shippable(args.arm, cases, args.first_scoring)
    done = _run_with_progress(args.arm, cases, args.resume)
    if not any(result.got for result in done.results):
        raise InputError(f"No case got an answer. The first, {done.results[0].file}: {done.results[0].rationale}")
    card = Scorecard(shipping.ship(done, args.first_scoring) if ships else done, history.load_runs(), args.base_rate)
    print(json.dumps(card.to_json()) if args.json else "\n\n".join(filter(None, _report(card))))
    return 1 if card.alarms else 3 if card.rates["no_answer"].count else 0


def _run_with_progress(arm: str, cases: CaseSet, resume: bool) -> Run:
    # Off a terminal, the bar shows only for a run that is slow enough to be watched in a log.
    wait = 0.2 if sys.stderr.isatty() else 30
    with tqdm(total=len(cases.cases), desc=arm, unit="case", leave=False, delay=wait, mininterval=wait) as bar:
        try:
            return runner.run_cases(arm, cases, resume, lambda done, _: bar.update(done - bar.n))
        except (InputError, KeyboardInterrupt):
            if bar.n:
                bar.write(f"Stopped after {bar.n} of {bar.total} cases. Add --resume to carry on.", sys.stderr)
            raise


def _report(card: Scorecard) -> list[str]:
    run, header = card.run, card.run.header
    scores = [(name, card.rates[key].fraction, card.rates[key].range) for key, name in metrics.NAMES.items()]
    notes = [
        f"Precision if {say_share(card.base_rate)} of pairs conflict: {card.restated_in_words}",
        f"Fees on live conflicts that came back clear: {card.exposure_in_words}",
        "Time for a case: "
        + ", ".join(f"{stage} {spent * 1000:,.1f} ms" for stage, spent in metrics.stage_seconds(run.results).items()),
    ]
    if usage := run.usage:
        tokens = [
            f"{count:,}" if count is not None else "unreported" for count in (usage.input_tokens, usage.output_tokens)
        ]
        notes.append(f"Model calls: {usage.calls:,}; tokens in: {tokens[0]}; tokens out: {tokens[1]}")
    failed = [f"No answer for {result.file}: {result.rationale}" for result in run.results if not result.got]
    return [
        f"{run.name} on {header.source}: {header.selection or f'{header.size} cases'}. "
        f"Key labelled by: {header.measured.labelled_by}.",
        _table([("", "cases", "95% interval"), *scores]),
        "\n".join(notes),
        *(
            _table(
                [(title, "right", "95% interval"), *((say_slice(p.name), p.rate.fraction, p.rate.range) for p in parts)]
            )
            for group, title in GROUPS.items()
            if (parts := [part for part in card.slices if part.group == group])
        ),
        "\n".join(failed[:_MOST_NAMED]),
        _named("Wrong", [result.file for result in run.results if not result.right]),
        _comparison(card),
        "\n".join(f"ALARM: {alarm.message} {_named('See', alarm.cases)}".strip() for alarm in card.alarms)
        or "No alarms.",
        f"Saved as {history.path_of(run)}",
    ]


def _comparison(card: Scorecard) -> str:
    if not (comparison := card.comparison):
        return ""
    lines = [
        f"Against run {comparison.before.header.id}: {comparison.summary}",
        _named("Became right", [result.file for result in comparison.fixed]),
        _named("Became wrong", [result.file for result in comparison.broken]),
    ]
    return "\n".join(filter(None, lines))


def _named(label: str, files: Sequence[str]) -> str:
    more = f" and {len(files) - _MOST_NAMED} more" if len(files) > _MOST_NAMED else ""
    return f"{label}: {', '.join(files[:_MOST_NAMED])}{more}" if files else ""


def _table(rows: Sequence[tuple[str, str, str]]) -> str:
    return "\n".join(f"{name:<36}{fraction:>12}   {interval}" for name, fraction, interval in rows)
