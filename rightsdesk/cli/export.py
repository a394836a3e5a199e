"""`rightsdesk export`: the stored catalogue as a ledger, or the audit trail as a table."""

import argparse
import json

from rightsdesk.desk.audit_trail import audit_entries, audit_export
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.formats.ledger.writing import write_ledger
from rightsdesk.formats.tables import kind_of, save
from rightsdesk.rights.errors import InputError
from rightsdesk.store.audit import Filter


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="where to write it: a name ending in .xlsx, .csv or .tsv")
    parser.add_argument("--audit", action="store_true", help="write the audit trail instead")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    kind = kind_of(args.file)
    if args.audit and (entries := audit_entries(Filter())):
        save(args.file, audit_export(entries, kind))
        rows = len(entries)
    elif not args.audit and (ledger := stored_ledger()):
        save(args.file, write_ledger(ledger, kind))
        rows = len(ledger.rows) + len(ledger.rejected)
    else:
        raise InputError("Nothing is stored yet, so there is nothing to export.")
    print(json.dumps({"file": args.file, "rows": rows}) if args.json else f"Wrote {args.file}. Rows: {rows:,}.")
    return 0
