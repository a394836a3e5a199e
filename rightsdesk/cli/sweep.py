"""`rightsdesk sweep`: find every conflict in a catalogue."""

import argparse
import json
import os
from dataclasses import replace
from typing import TYPE_CHECKING

from rightsdesk.catalogue import tables
from rightsdesk.catalogue.as_json import figures_json, sweep_json
from rightsdesk.catalogue.findings import Sweep
from rightsdesk.catalogue.naming import Namer
from rightsdesk.cli.catalogue_output import add_as_of, as_of_from, check_targets, print_records, progress_on_stderr
from rightsdesk.cli.ledger_flags import add_ledger_flags, ledger_from, print_ledger_notes
from rightsdesk.cli.terminal import print_list, printable
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.understood import similar_titles
from rightsdesk.formats.tables import kind_of, save
from rightsdesk.reports.catalogue_wording import say_exposure, say_sweep
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.rights.collector import collector_paused

if TYPE_CHECKING:
    from rightsdesk.catalogue.figures import Figures

_EXIT = {"clear": 0, "conflict": 1, "incomplete": 3, "review": 3}


def configure(parser: argparse.ArgumentParser) -> None:
    add_as_of(parser)
    parser.add_argument("--out", metavar="FILE", help="also write every finding to an .xlsx, .csv or .tsv file")
    parser.add_argument("--dashboard", action="store_true", help="add the Dashboard page's other figures")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_ledger_flags(parser)


@collector_paused()
def run(args: argparse.Namespace) -> int:
    # NumPy would start a thread a core for linear algebra, and there is none here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from rightsdesk.catalogue.figures import Figures
    from rightsdesk.catalogue.sweep import sweep

    as_of = as_of_from(args)
    check_targets([args.out], args.files)
    catalogue = open_catalogue(open_desk(), ledger_from(args))
    result = sweep(catalogue, as_of, progress_on_stderr("Sweeping"))
    figures = Figures(catalogue, result)
    if args.out:
        from rightsdesk.desk.exports import sweep_export

        save(args.out, sweep_export(result, catalogue.vocabulary, kind_of(args.out)))
    if args.json:
        more: dict[str, object] = {"close_titles": similar_titles(catalogue.ledger)}
        more |= {"dashboard": figures_json(figures)} if args.dashboard else {}
        print(json.dumps(sweep_json(result, catalogue.vocabulary) | more, check_circular=False))
    else:
        _print_findings(figures)
        if args.dashboard:
            _print_dashboard(figures)
        print_ledger_notes(replace(catalogue.ledger, assumptions=result.assumptions))
        print(f"\n{DISCLAIMER}")
    return _EXIT[result.status]


def _print_findings(figures: "Figures") -> None:
    result, namer = figures.sweep, Namer(figures.catalogue.vocabulary, 8)
    print(say_sweep(result))
    _print_exposure(result)
    print_records("Live conflicts", figures.live, tables.conflict_record)
    print_records("Offers that would conflict", result.offers, tables.conflict_record)
    print_records("Past breaches", result.past, tables.conflict_record)
    print_records("Sold beyond the rights held", result.coverage, lambda item: tables.coverage_record(item, namer))
    print_records("Pairs to review", result.review, tables.review_record)
    print_records("Titles and grants to review", result.queries, tables.query_record)
    print_records("Incomplete grants", result.incomplete, tables.incomplete_record)


def _print_exposure(result: Sweep) -> None:
    for name, exposure in (("Fees on affected deals", result.exposure), ("In review", result.possible_exposure)):
        if exposure.deals:
            print(printable(f"{name}: {say_exposure(exposure)}."))


def _print_dashboard(figures: "Figures") -> None:
    print_records("Expiring in the next 90 days", figures.expiring, tables.grant_record)
    for name, groups in (
        ("cause", figures.by_cause),
        ("territory", figures.by_territory),
        ("licensee", figures.by_licensee),
    ):
        lines = [f"{group}: {len(pairs):,}" for group, pairs in groups.items()]
        print_list(f"Live conflicts by {name}", lines, "--dashboard --json")
    live, calendar = len(figures.live_grants), figures.calendar
    print(f"\nThe desk has seen the clauses of {live - len(figures.unseen):,} of {live:,} live grants.")
    print(
        f"A calendar-only report would miss {len(calendar.missed):,} and falsely raise {len(calendar.false_alarms):,}."
    )
