"""The lines of an answer key."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rightsdesk.desk.outcome import FIELDS, Fields
from rightsdesk.rights.answer import Cause, Verdict
from rightsdesk.rights.errors import InputError

_CHOICES: dict[str, list[str]] = {"verdict": list(Verdict), "axis": list(Cause), "escalate": ["YES", "NO"]}
_EXAMPLE = '{"file": "a.txt", "expect": {"verdict": "CONFLICT_HOLDBACK"}}'


def key_lines(text: str, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each line with its place, and with `expect` checked. A case that needs a person expects no fields."""
    seen: set[str] = set()
    for number, raw in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        if not raw.strip():
            continue
        place = f"{name}, line {number}"
        try:
            line = json.loads(raw)
        except (ValueError, RecursionError):
            raise InputError(f"{place} is not JSON. Each line must look like {_EXAMPLE}.") from None
        if not (isinstance(line, dict) and isinstance(line.get("file"), str) and isinstance(line.get("expect"), dict)):
            raise InputError(f'{place} needs a "file" and an "expect", as in {_EXAMPLE}.')
        if line["file"] in seen:
            raise InputError(f"{place} lists {line['file']} a second time.")
        seen.add(line["file"])
        yield place, line | {"expect": _expected(line["expect"], place)}


def _expected(given: dict[str, Any], place: str) -> Fields:
    if given.get("review"):
        return {}
    if "verdict" not in given:
        raise InputError(f'{place}: "expect" needs a "verdict", or "review": true for a case that needs a person.')
    return {field: _value(field, given[field], place) for field in FIELDS if field in given}


def _value(field: str, value: object, place: str) -> str | int | None:
    if field == "blocked_days":
        if value is None or (type(value) is int and value >= 0):
            return value
        if whole := re.fullmatch(r"\s*(\d{1,9})(?:\.0+)?\s*", str(value)):
            return int(whole[1])
        raise InputError(f"{place}: blocked_days must be a whole number, or null for a period with no end.")
    if field == "blocking_clause":
        if isinstance(value, str):
            return value.strip()
        raise InputError(f'{place}: blocking_clause must be a reference such as "A-4.2", or "NONE".')
    spelt = ("YES" if value else "NO") if isinstance(value, bool) else str(value).strip().upper()
    if spelt not in _CHOICES[field]:
        raise InputError(f"{place}: {field} is {json.dumps(value)}, which is none of {', '.join(_CHOICES[field])}.")
    return spelt
