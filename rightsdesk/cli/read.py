"""`rightsdesk read`: a whole contract to a draft grant."""

import argparse
import json
from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import TYPE_CHECKING

from rightsdesk.cli.terminal import complain, printable
from rightsdesk.desk.contract_json import contract_json
from rightsdesk.desk.contracts import GROUPS, KIND_NAMES, ReadContract, read_contract
from rightsdesk.desk.desk import Desk, open_desk
from rightsdesk.formats.documents.opening import CONTRACT_LIMIT
from rightsdesk.formats.text import read_bytes, shorten
from rightsdesk.reports.contract_wording import FACT_NAMES, say_fact
from rightsdesk.rights.errors import InputError

if TYPE_CHECKING:
    from rightsdesk.desk.proposals import Proposal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a contract as TXT, PDF or DOCX; - is standard input")
    parser.add_argument(
        "--arm", default="desk", choices=("desk", "assisted"), help="assisted asks the model about each unread clause"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")


def run(args: argparse.Namespace) -> int:
    desk, several = open_desk(), len(args.files) > 1
    failed = partial = False
    for path in args.files:
        try:
            read = read_contract(desk, read_bytes(path, CONTRACT_LIMIT), path)
        except InputError as error:
            complain(path, str(error))
            if args.json and several:
                print(json.dumps({"file": path, "error": str(error)}), flush=True)
            failed = True
            continue
        partial |= bool(read.document.pages_without_text)
        proposals = _proposals(desk, read) if args.arm == "assisted" else []
        if unanswered := [proposal for proposal in proposals if not proposal.answered]:
            complain(path, unanswered[0].problem)
            failed = True
        if args.json:
            proposed = [{"clause": p.clause.ref, "model": p.model, "summary": p.summary} for p in proposals]
            print(json.dumps({"file": path, **contract_json(desk, read), "proposals": proposed}), flush=True)
        else:
            print("\n".join([*([printable(f"== {path}")] if several else []), *_report(read, proposals), ""]))
    return 2 if failed else 3 if partial else 0


def _proposals(desk: Desk, read: ReadContract) -> list["Proposal"]:
    from rightsdesk.desk.proposals import propose_reading
    from rightsdesk.llm.client import open_model

    model, grant = open_model(), read.draft_grant
    return [propose_reading(desk, grant, clause, model) for clause in read.unread_clauses]


def _report(read: ReadContract, proposals: Sequence["Proposal"]) -> Iterator[str]:
    yield from (_wrapped(remark, "! ", "  ") for remark in (*read.warnings, *read.document.notes))
    yield "Draft grant (check it against the contract; nothing has been saved)"
    facts = read.contract.draft.facts
    for name, label in FACT_NAMES.items():
        if fact := facts.get(name):
            place = read.place(fact.start, fact.end)
            yield _wrapped(say_fact(fact.value), f"  {label:<12} ", " " * 15)
            yield _wrapped(f'{place}: "{shorten(place.words, 170)}"', " " * 17, " " * 17)
        elif name != "start_event":
            yield f"  {label:<12} (blank)"
    for group in GROUPS:
        terms = read.terms_of(group)
        yield f"\n{group}" + ("" if terms else ": none found")
        for term in terms:
            kind = "" if term.kind == "unread" else f"{KIND_NAMES[term.kind]}. "
            yield _wrapped(f'{kind}{term.place}: "{shorten(term.place.words, 400)}" {term.remark}')
    if proposals:
        yield f"\nProposed by {proposals[0].model}, and not applied"
        yield from (_wrapped(f"{proposal.clause.ref}: {proposal.summary}") for proposal in proposals)


def _wrapped(text: str, first: str = "  - ", rest: str = "    ") -> str:
    return fill(printable(text), 110, initial_indent=first, subsequent_indent=rest)
