"""`rightsdesk grants`: a ledger or EMA file as it was understood."""

import argparse
import json
import sys
from datetime import date
from pathlib import Path

from rightsdesk.cli.ledger_flags import add_ledger_flags, ledger_from, print_ledger_notes
from rightsdesk.cli.terminal import print_list, printable
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.understood import Understanding
from rightsdesk.formats.ledger.parsing import say_rows
from rightsdesk.formats.ledger.writing import template
from rightsdesk.formats.tables import kind_of, save
from rightsdesk.rights.days import OPEN_END, say_date, say_period
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.ledger import Row
from rightsdesk.rights.scope import AXES


def configure(parser: argparse.ArgumentParser) -> None:
    add_ledger_flags(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--template", metavar="NEW_FILE", help="write a blank ledger (.xlsx, .csv or .tsv) and stop")


def run(args: argparse.Namespace) -> int:
    if args.template:
        return _write_template(args)
    seen = Understanding(open_desk(), ledger_from(args))
    (_print_json if args.json else _print_words)(seen)
    return 3 if seen.ledger.rejected or any(row.grant.missing for row in seen.rows) else 0


def _write_template(args: argparse.Namespace) -> int:
    if Path(args.template).exists():
        raise InputError(f"{args.template} exists already. Give the template a new name.")
    save(args.template, template(kind_of(args.template)))
    print(json.dumps({"template": args.template}) if args.json else f"Wrote {args.template}.")
    return 0


def _print_json(seen: Understanding) -> None:
    """A grant at a time, so that a million of them are never all in memory as JSON."""
    sys.stdout.write('{"grants": [')
    for at, grant in enumerate(seen.grants_json()):
        sys.stdout.write(", " * bool(at) + json.dumps(grant))
    print("], " + json.dumps(seen.notes_json()).removeprefix("{"))


def _print_words(seen: Understanding) -> None:
    for row in seen.rows:
        grant = row.grant
        print(printable(f"{grant.reference}  {grant.title}, {_party(row)}"))
        exclusivity = {True: "exclusive", False: "non-exclusive", None: ""}[grant.exclusive]
        facts = [*(seen.say(grant, axis) for axis in AXES), _window(grant), exclusivity]
        facts += [f"MISSING: {', '.join(grant.missing)}"] if grant.missing else []
        print(printable(f"    {' | '.join(filter(None, facts))}"))
    print_ledger_notes(seen.ledger)
    ignored = seen.ignored()
    print_list("Ignored rows", [f"{row.source}, row {row.number}: {row.reason}" for row in ignored])
    print_list(
        "Unknown labels",
        [
            f'{label.column} "{label.label}" in {say_rows(label.rows)}.'
            + (f" Did you mean {' or '.join(label.suggestions)}?" if label.suggestions else "")
            for label in seen.unknown_labels()
        ],
    )
    incomplete = sum(bool(row.grant.missing) for row in seen.rows)
    print(
        f"\nGrants: {len(seen.rows):,} ({incomplete:,} incomplete). Titles: {len(seen.ledger.titles):,}. "
        f"Rejected rows: {len(seen.ledger.rejected):,}. Ignored rows: {len(ignored):,}."
    )
    if any(row.grant.exclusive is None for row in seen.rows):
        print("To say what a blank exclusivity means, add --assume-exclusivity exclusive or non-exclusive.")


def _party(row: Row) -> str:
    verb = "acquired from" if row.direction == "in" else "offered to" if row.status == "offer" else "licensed to"
    under = f" under {row.parent_grant}" if row.parent_grant else ""
    return f"{verb} {row.grant.licensee or 'an unnamed party'}{under}"


def _window(grant: Grant) -> str:
    if grant.start and grant.end:
        return say_period(grant.start, grant.end)
    if grant.start:
        return f"from {say_date(grant.start)}"
    return say_period(date.min, grant.end) if grant.end and grant.end != OPEN_END else ""
