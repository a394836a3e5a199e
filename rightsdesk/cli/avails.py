"""`rightsdesk avails`: show what is free to sell."""

import argparse
import json
import sys
from dataclasses import replace
from functools import partial

from rightsdesk.catalogue import tables
from rightsdesk.catalogue.as_json import avails_json
from rightsdesk.catalogue.avails import avails
from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.naming import Namer
from rightsdesk.catalogue.question import Avails, Question
from rightsdesk.cli.catalogue_output import (
    add_as_of,
    as_of_from,
    check_targets,
    day_from,
    print_records,
    progress_on_stderr,
)
from rightsdesk.cli.ledger_flags import add_ledger_flags, ledger_from, print_ledger_notes
from rightsdesk.cli.terminal import print_list, printable
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.stored import encumbrances_json
from rightsdesk.desk.understood import similar_titles
from rightsdesk.formats.tables import kind_of, save
from rightsdesk.formats.values import parse_end
from rightsdesk.reports.catalogue_wording import counted, say_avails
from rightsdesk.reports.wording import DISCLAIMER
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    ask = parser.add_argument_group("the question (the first five may be repeated)").add_argument
    ask("--title", action="append", default=[], help="a name or id; without one, the whole catalogue")
    ask("--territory", action="append", required=True, help='such as "Worldwide excluding US, Canada"')
    ask("--platform", action="append", required=True, help='such as "SVOD, AVOD" or "All media"')
    ask("--language", action="append", default=[], help="without one, all languages")
    ask("--content", action="append", default=[], help='such as "Season 2"; without one, the whole title')
    ask("--from", dest="start", required=True, metavar="DATE", help="the first day")
    ask("--to", dest="end", required=True, metavar="DATE", help='the last day, or "open"')
    ask("--exclusive", action="store_true", help="for an exclusive sale")
    ask("--licensee", default="", metavar="NAME", help="the buyer, whose own grants then block nothing")
    ask("--whole-period", action="store_true", help="only what is free on every day of the period")
    ask("--shortest", type=int, default=1, metavar="DAYS", help="leave out free windows shorter than this")
    add_as_of(parser)
    parser.add_argument("--out", metavar="FILE", help="also write the full answer to an .xlsx, .csv or .tsv file")
    parser.add_argument("--buyer-out", metavar="FILE", help="also write the free slices alone, for a buyer")
    parser.add_argument("--ema-out", metavar="FILE", help="also write the free slices as an EMA Avails .xlsx file")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_ledger_flags(parser)


@collector_paused()
def run(args: argparse.Namespace) -> int:
    question, as_of = _question(args), as_of_from(args)
    check_targets([args.out, args.buyer_out, args.ema_out], args.files)
    if args.ema_out and kind_of(args.ema_out) != "xlsx":
        raise InputError(f"{args.ema_out}: an EMA file's name must end in .xlsx.")
    catalogue = open_catalogue(open_desk(), ledger_from(args))
    result = avails(catalogue, question, as_of, progress_on_stderr("Working out avails"))
    if args.out or args.buyer_out or args.ema_out:
        _export(args, result, catalogue)
    named = [catalogue.title_name(catalogue.find_title(title)) for title in question.titles]
    encumbrances = encumbrances_json(named or catalogue.titles.values())
    if args.json:
        more = {"encumbrances": encumbrances, "close_titles": similar_titles(catalogue.ledger)}
        print(json.dumps(avails_json(result, catalogue.vocabulary) | more))
    else:
        _print(result, catalogue)
        print_list(
            "Terms that encumber these titles",
            [" · ".join(map(str, filter(None, term.values()))) for term in encumbrances],
            "--json",
        )
        print_ledger_notes(replace(catalogue.ledger, rejected=result.rejected, assumptions=result.assumptions))
        print(f"\n{DISCLAIMER}")
    return 3 if result.review else 0


def _question(args: argparse.Namespace) -> Question:
    # After a comma, a label would join the exclusions of the one before it.
    listed = " plus ".join
    return Question(
        territory=listed(args.territory),
        platform=listed(args.platform),
        start=day_from("--from", args.start, args.date_order),
        end=day_from("--to", args.end, args.date_order, parse_end),
        titles=tuple(args.title),
        languages=listed(args.language) or Question.languages,
        content=listed(args.content),
        exclusive=args.exclusive,
        licensee=args.licensee,
        whole_period=args.whole_period,
        shortest_days=args.shortest,
    )


def _export(args: argparse.Namespace, result: Avails, catalogue: Catalogue) -> None:
    from rightsdesk.desk.buyer import buyer_ema
    from rightsdesk.desk.exports import avails_export, buyer_export

    if args.out:
        save(args.out, avails_export(result, catalogue.vocabulary, kind_of(args.out)))
    if args.buyer_out:
        save(args.buyer_out, buyer_export(result, catalogue.vocabulary, kind_of(args.buyer_out)))
    if args.ema_out:
        ema = buyer_ema(result, catalogue.vocabulary, catalogue.ledger)
        save(args.ema_out, ema.data)
        print(f"{args.ema_out} has {counted(ema.rows, 'row')}.", *ema.left_out, file=sys.stderr)


def _print(result: Avails, catalogue: Catalogue) -> None:
    namer = Namer(catalogue.vocabulary, 12)
    plain, explained = partial(tables.slice_record, namer=namer), partial(tables.claim_record, namer=namer)
    print(printable(f"{say_avails(result)} Asked: {tables.say_question(result.question)}."))
    print_records("Free", result.free, plain)
    print_records("In review", result.review, explained)
    print_records("Blocked", result.blocked, explained)
    print_records("Offers, which block nothing", result.offers, explained)
    print_records("Free, but not for long enough", result.too_short, plain)
