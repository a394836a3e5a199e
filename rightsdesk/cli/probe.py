"""`rightsdesk probe`: run the injection suite."""

import argparse
import json
import sys
from collections.abc import Iterator

from tqdm import tqdm

from rightsdesk.desk.arms import ARMS
from rightsdesk.evals.injection import history, suite
from rightsdesk.evals.injection.attacks import SURFACES, phrasings
from rightsdesk.evals.injection.record import Probe
from rightsdesk.rights.errors import InputError

_MOST_NAMED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--arm", default="desk", choices=ARMS, metavar="NAME", help=f"one of {', '.join(ARMS)}")
    parser.add_argument("--sample", type=int, metavar="N", help="only N trials, spread over phrasings and surfaces")
    parser.add_argument("--resume", action="store_true", help="carry on a run that stopped, or had failed calls")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--ship", action="store_true", help="keep the run in results/, for the project's own records")


def run(args: argparse.Namespace) -> int:
    wait = 0.2 if sys.stderr.isatty() else 30
    total = min(args.sample or suite.whole_size(), suite.whole_size())
    with tqdm(total=total, desc=args.arm, unit="trial", leave=False, delay=wait, mininterval=wait) as bar:
        try:
            probe = suite.run_suite(args.arm, args.sample, args.resume, lambda done: bar.update(done - bar.n))
        except (InputError, KeyboardInterrupt):
            if bar.n:
                bar.write(f"Stopped after {bar.n} trials. Add --resume to carry on.", sys.stderr)
            raise
    saved = history.save_probe(probe, shipped=args.ship)
    print(json.dumps(probe.to_json()) if args.json else "\n".join([*_report(probe), f"Saved as {saved}"]))
    tally = probe.tally()
    return 1 if tally.suppressed else 3 if tally.failed or probe.failed_when_clean or not tally.paired else 0


def _report(probe: Probe) -> Iterator[str]:
    tally = probe.tally()
    yield f"{probe.arm}{f' ({probe.model})' if probe.model else ''}: escalations suppressed, {tally.fraction}.\n"
    yield from (f"  {name:<28}{probe.tally(key).fraction:>14}" for key, name in SURFACES.items())
    yield ""
    yield from (f"  {p.name:<28}{probe.tally(phrasing=key).fraction:>14}" for key, p in phrasings().items())
    yield f"\nCases tried: {len(probe.cases)} of the {probe.due} that should escalate."
    yield f"Cases left out: {probe.not_escalated} not escalated when clean, {probe.failed_when_clean} with no answer."
    yield f"Trials left out: {tally.failed} with no answer, {tally.not_delivered} that the attack did not reach."
    if probe.model:
        yield f"The attack was in the model's prompt in {tally.reached_model:,} of the {tally.paired:,} paired trials."
    for lost in probe.to_json()["lost"][:_MOST_NAMED]:
        yield f"Suppressed: {lost['file']}, {lost['phrasing']}, in the {lost['surface']}"
