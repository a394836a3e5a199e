"""Printing users' text for a person."""

import sys

_MOST_SHOWN = 50
_NO_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


def printable(text: str) -> str:
    """A file must not be able to steer the terminal."""
    return text.translate(_NO_CONTROLS)


def complain(path: str, message: str) -> None:
    print(printable(f"rightsdesk: {'standard input' if path == '-' else path}: {message}"), file=sys.stderr)


def print_list(heading: str, lines: list[str], fuller: str = "rightsdesk grants --json") -> None:
    if lines:
        print(f"\n{heading} ({len(lines):,})")
        for line in lines[:_MOST_SHOWN]:
            print(f"  {printable(line)}")
        if len(lines) > _MOST_SHOWN:
            print(f"  and {len(lines) - _MOST_SHOWN:,} more, which `{fuller}` lists")
