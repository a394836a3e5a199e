"""`rightsdesk import`: add a file's grants to the stored catalogue, all or nothing."""

import argparse
import json

from rightsdesk.cli.ledger_flags import add_ledger_flags, ledger_from, print_ledger_notes
from rightsdesk.cli.person import add_person_flag, person_from
from rightsdesk.cli.terminal import print_list, printable
from rightsdesk.desk import importing
from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.desk.import_plan import ImportPlan
from rightsdesk.desk.importing import Choices, ImportStoppedError
from rightsdesk.rights.errors import InputError

_MOST_WORDED = 1000
_CHOICES = {
    "--keep-rejected": "go on despite rejected rows; they are kept, with their titles in review",
    "--overwrite-corrections": "where the file has changed a grant that a person corrected, take the file's version",
    "--replace-deals": "let a row take the id of what looks like another stored deal",
    "--void-missing": "make void the stored rows that this file no longer has",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_ledger_flags(parser, nargs="+")
    parser.add_argument("--dry-run", action="store_true", help="show what would happen, and change nothing")
    for flag, job in _CHOICES.items():
        parser.add_argument(flag, action="store_true", help=job)
    add_person_flag(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    ledger = ledger_from(args)
    choices = Choices(args.keep_rejected, args.overwrite_corrections, args.replace_deals, args.void_missing)
    try:
        if args.dry_run:
            plan = importing.preview_import(ledger)
        else:
            plan = importing.import_ledger(ledger, person_from(args), choices)
    except ImportStoppedError as stop:
        plan = stop.plan
    obstacle = importing.obstacle(plan, choices)
    if args.json:
        state = {"imported": not (args.dry_run or obstacle), "dry_run": args.dry_run, "stopped_by": obstacle or None}
        print(json.dumps(state | importing.import_json(plan, choices)))
    else:
        print(f"{'Would import' if args.dry_run or obstacle else 'Imported'}: {importing.tally(plan, choices)}.")
        _print_details(plan, choices)
        print_ledger_notes(ledger)
    if obstacle:
        raise InputError(printable(f"{obstacle} Nothing was imported. {_way_on(plan, choices)}"))
    return 3 if plan.rejected or (plan.corrected and not choices.overwrite_corrections) else 0


def _way_on(plan: ImportPlan, choices: Choices) -> str:
    if plan.newly_rejected and not choices.keep_rejected:
        return "Mend the file, or add --keep-rejected to go on, with those rows' titles in review."
    return "Give it an id of its own, or add --replace-deals."


def _print_details(plan: ImportPlan, choices: Choices) -> None:
    def lines(changes: list[Change]) -> list[str]:
        """Only the first few are printed, and wording 100,000 would take seconds."""
        worded = [f"{name_grant(change.before)}: {change.summary}" for change in changes[:_MOST_WORDED]]
        return worded + [change.before.grant.reference for change in changes[_MOST_WORDED:]]

    kept = "A person's corrections, kept although the file differs; --overwrite-corrections takes the file's"
    absent = "Stored rows that the file no longer has; " + (
        "made void" if choices.void_missing else "they still count, unless you add --void-missing"
    )
    lists = {
        "Changed": lines(plan.changed),
        "Corrections overwritten" if choices.overwrite_corrections else kept: lines(plan.corrected),
        "Ids that another stored deal has": lines(plan.other_deals),
        absent: [name_grant(row) for row in plan.missing],
    }
    for heading, items in lists.items():
        print_list(heading, items, "--json")
