"""`rightsdesk check`: answer clearance requests."""

import argparse
import json
from collections.abc import Iterator
from textwrap import fill
from typing import Any

from rightsdesk.cli.terminal import complain, printable
from rightsdesk.desk.arms import ARMS, run_arm
from rightsdesk.desk.check import Checked
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.outcome import Outcome
from rightsdesk.desk.stored import encumbrances_json
from rightsdesk.formats.dates import DATE_ORDERS
from rightsdesk.formats.request import parse_request
from rightsdesk.formats.text import REQUEST_LIMIT, read_bytes, shorten
from rightsdesk.reports import wording
from rightsdesk.rights.errors import InputError

_EXIT = {"clear": 0, "conflict": 1, "no_answer": 2, "incomplete": 3, "review": 3}
_WORST_FIRST = (2, 1, 3, 0)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a clearance request; - is standard input")
    parser.add_argument("--arm", default="desk", choices=ARMS, metavar="NAME", help="who answers: " + ", ".join(ARMS))
    parser.add_argument("--date-order", type=str.lower, choices=DATE_ORDERS, help="how to read 08/10/2026")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    parser.add_argument("--trace", action="store_true", help="also show each rule that was tried")


def run(args: argparse.Namespace) -> int:
    desk, several = open_desk(), len(args.files) > 1
    exits = set()
    for path in args.files:
        try:
            request = parse_request(read_bytes(path, REQUEST_LIMIT), args.date_order)
        except InputError as error:
            complain(path, str(error))
            if args.json and several:
                print(json.dumps({"file": path, "error": str(error)}), flush=True)
            exits.add(2)
            continue
        outcome = run_arm(desk, request, args.arm)
        exits.add(_EXIT[outcome.status])
        if outcome.no_answer:
            complain(path, outcome.no_answer)
        others = encumbrances_json([request.title])
        if args.json:
            print(json.dumps({"file": path, **outcome.to_json(), "encumbrances": others}), flush=True)
        elif outcome.fields:
            lines = [*([f"== {path}"] if several else []), *_report(outcome, others, args.trace), ""]
            print("\n".join(map(printable, "\n".join(lines).split("\n"))))
    if not args.json and exits != {2}:
        print(wording.DISCLAIMER)
    return min(exits, key=_WORST_FIRST.index)


def _report(outcome: Outcome, encumbrances: list[dict[str, Any]], with_trace: bool) -> Iterator[str]:
    checked = outcome.checked
    if outcome.arm != "desk":
        yield f"Answered by {outcome.arm}: {outcome.model or wording.ARM_NAMES[outcome.arm].lower()}."
    if checked:
        yield wording.headline(checked.answer, checked.a.grant, checked.b.grant)
    if not checked or checked.answer.missing:
        yield outcome.rationale
    yield ""
    for name, value in (outcome.fields or {}).items():
        yield f"  {name.replace('_', ' '):<16} {'no end' if value is None else value}"
    if checked:
        for heading, items in _sections(checked, encumbrances, with_trace).items():
            if items:
                yield f"\n{heading}"
                yield from (fill(item, 110, initial_indent="  - ", subsequent_indent="    ") for item in items)


def _sections(checked: Checked, encumbrances: list[dict[str, Any]], with_trace: bool) -> dict[str, list[str]]:
    answer = checked.answer
    return {
        "The deciding words": [f'{span.clause.ref} "{shorten(span.quote, 1000)}"'.strip() for span in answer.evidence],
        "To review": [
            f'{wording.review_place(entry)}: {entry.reason} "{shorten(entry.quote, 400)}" {wording.say_could_be(entry)}'
            for entry in answer.review
        ],
        "Other terms in the stored contracts on this title": [
            f'{term["grant"]}, clause {term["clause"]}: "{shorten(term["quote"], 400)}"' for term in encumbrances
        ],
        "This rests on": checked.assumptions,
        "Rules tried": [f"{step.rule} {step.facts} => {step.outcome}" for step in checked.trace] if with_trace else [],
    }
