"""The flags of every command that reads ledgers, and the notes that such a command prints."""

import argparse
import gc
import sys

from rightsdesk.cli.terminal import print_list
from rightsdesk.desk.ledgers import ReadOptions, load_ledger
from rightsdesk.formats.dates import DATE_ORDERS
from rightsdesk.formats.ledger.columns import match_columns
from rightsdesk.formats.ledger.options import WITH_DEFAULTS
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger


def add_ledger_flags(parser: argparse.ArgumentParser, nargs: str = "*") -> None:
    stored = "; without one, the stored catalogue" if nargs == "*" else ""
    parser.add_argument("files", nargs=nargs, metavar="FILE", help=f"a CSV, TSV or XLSX ledger, or EMA Avails{stored}")
    flags = parser.add_argument_group("reading a ledger")
    flags.add_argument("--date-order", choices=DATE_ORDERS, type=str.lower, help="for dates such as 03/04/2027")
    flags.add_argument(
        "--assume-exclusivity", metavar="exclusive|non-exclusive", help="what a blank exclusivity cell means"
    )
    flags.add_argument(
        "--default",
        action="append",
        default=[],
        metavar="COLUMN=VALUE",
        help=f"what a blank cell means, such as languages=all; for {', '.join(WITH_DEFAULTS)}",
    )
    flags.add_argument("--owned", action="append", default=[], metavar="TITLE", help="mark a title as wholly owned")
    flags.add_argument("--assume-owned", action="store_true", help="mark every title with no rights-in row as owned")


def options_from(args: argparse.Namespace) -> ReadOptions:
    defaults = {}
    for given in args.default:
        header, equals, value = given.partition("=")
        if not equals:
            raise InputError(f'--default "{given}" must be a column and a value, such as languages=all.')
        defaults[match_columns([header])[0] or header] = value.strip()
    if args.assume_exclusivity is not None:
        defaults["exclusivity"] = args.assume_exclusivity
    return ReadOptions(args.date_order, defaults, tuple(args.owned), args.assume_owned)


def ledger_from(args: argparse.Namespace) -> Ledger:
    with collector_paused():
        ledger = load_ledger(args.files, options_from(args), lambda step: print(step, file=sys.stderr))
        gc.freeze()  # the rows last as long as the command, so the collector needn't ever walk them
    return ledger


def print_ledger_notes(ledger: Ledger) -> None:
    """Rejected rows, assumptions and titles that may be one."""
    from rightsdesk.desk.understood import similar_titles

    print_list(
        "Rejected rows",
        [f"{bad.source}, row {bad.number}{bad.column and f', {bad.column}'}: {bad.reason}" for bad in ledger.rejected],
    )
    print_list("Assumptions", list(ledger.assumptions))
    print_list("Similar titles, checked apart", [f'"{a}" and "{b}"' for a, b in similar_titles(ledger)])
