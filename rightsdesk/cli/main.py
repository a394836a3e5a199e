"""Finds the command, and turns bad input into one plain message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rightsdesk.rights.errors import InputError

# Each module has `configure(parser)` and `run(args) -> int`. Only the one in use is imported, so `check` starts fast.
COMMANDS = {
    "app": ("app", "start the desk in a browser"),
    "check": ("check", "answer clearance requests"),
    "grants": ("grants", "show a ledger or EMA file as it was understood"),
    "sweep": ("sweep", "find every conflict in a catalogue"),
    "avails": ("avails", "show what is free to sell"),
    "import": ("importing", "add a file's grants to the stored catalogue"),
    "export": ("export", "write the stored catalogue as a ledger"),
    "backup": ("backup", "copy everything stored into one file"),
    "restore": ("restore", "bring back a backup"),
    "read": ("read", "read a whole contract into a draft grant"),
    "eval": ("evaluate", "score an arm on a set of cases"),
    "probe": ("probe", "run the injection suite"),
    "cost": ("cost", "project a model bill"),
    "doctor": ("doctor", "try the settings, the model and the store"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="rightsdesk", description="Checks film and TV licences for conflicts.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, job) in COMMANDS.items():
        command = commands.add_parser(name, help=job, description=job[0].upper() + job[1:] + ".")
        if words[:1] == [name]:
            code = import_module(f"rightsdesk.cli.{module}")
            code.configure(command)
            command.set_defaults(run=code.run)
    args = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(args.run(args))
    except InputError as error:
        print(f"rightsdesk: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
