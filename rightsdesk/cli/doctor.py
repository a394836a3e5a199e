"""`rightsdesk doctor`: try the settings, the model and the store."""

import argparse
import json
import sys

from rightsdesk.desk.health import examine

_SIGNS = {"ok": "ok", "off": "off", "problem": "PROBLEM"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    findings = examine()
    problems = [finding for finding in findings if finding.status == "problem"]
    if args.json:
        print(json.dumps({"ok": not problems, "checks": [finding._asdict() for finding in findings]}))
    else:
        print("\n".join(f"{_SIGNS[finding.status]:<9}{finding.name:<13}{finding.message}" for finding in findings))
    if problems and (args.json or not sys.stdout.isatty()):
        print(f"rightsdesk: {problems[0].message}", file=sys.stderr)
    return 2 if problems else 0
