"""`rightsdesk backup`: everything stored, in one file."""

import argparse
import json
from datetime import datetime
from pathlib import Path

from rightsdesk.desk.backups import back_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="by default, a dated name in this folder")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    path = args.file or Path()
    if path.is_dir():
        path /= f"rightsdesk-{datetime.now():%Y-%m-%d-%H%M%S}.backup"
    count = back_up(path)
    print(json.dumps({"file": str(path), "grants": count}) if args.json else f"Wrote {path}. Grants: {count:,}.")
    return 0
