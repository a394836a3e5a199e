"""`rightsdesk restore`: bring back a backup."""

import argparse
import json
from pathlib import Path

from rightsdesk.cli.person import add_person_flag, person_from
from rightsdesk.desk.backups import restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that `rightsdesk backup` wrote")
    add_person_flag(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    grants, kept = restore(args.file, person_from(args))
    if args.json:
        print(json.dumps({"file": str(args.file), "grants": grants, "replaced_kept_in": kept and str(kept)}))
    else:
        print(f"Restored {args.file}. Grants: {grants:,}." + (f" What it replaced is kept in {kept}." if kept else ""))
    return 0
