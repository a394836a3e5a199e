"""The flag that says who is making a change."""

import argparse
import getpass


def add_person_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--by", metavar="NAME", help="your name, for the audit trail; by default, your login name")


def person_from(args: argparse.Namespace) -> str:
    try:
        return getpass.getuser() if args.by is None else str(args.by)
    except (OSError, KeyError):  # a container's user may have no name
        return "the command line"
