"""What the user tells the desk to assume about a ledger. Each assumption is recorded on it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rightsdesk.formats.ledger.cells import parse_currency, parse_direction, parse_labels
from rightsdesk.formats.ledger.options import WITH_DEFAULTS, ReadOptions
from rightsdesk.formats.ledger.parsing import say_default
from rightsdesk.formats.values import parse_end, parse_exclusivity, parse_text
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger
from rightsdesk.rights.titles import find_title

_PARSERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("territory", "platform", "languages"), parse_labels),
    "end": parse_end,
    "exclusivity": parse_exclusivity,
    "licensee": parse_text,
    "currency": parse_currency,
    "direction": parse_direction,
}


def check_defaults(defaults: Mapping[str, str]) -> None:
    for column, value in defaults.items():
        if column not in WITH_DEFAULTS:
            raise InputError(f'"{column}" can\'t have a default. These columns can: {", ".join(WITH_DEFAULTS)}.')
        try:
            if _PARSERS[column](value) in (None, ""):
                raise InputError("It has no value.")
        except InputError as error:
            raise InputError(f"The default for {column} can't be used. {error}") from None


def fill_blanks(ledger: Ledger, defaults: Mapping[str, str]) -> Ledger:
    """For the stored catalogue, whose grants have been read already."""
    for column in (column for column in defaults if column != "direction"):
        field, value = "exclusive" if column == "exclusivity" else column, _PARSERS[column](defaults[column])
        rows, filled = list(ledger.rows), 0
        for at, row in enumerate(rows):
            ends_too_soon = column == "end" and row.grant.start and value < row.grant.start
            if getattr(row.grant, field) in (None, "") and not ends_too_soon:
                rows[at] = row._replace(grant=row.grant._replace(**{field: value}))
                filled += 1
        if filled:
            note = say_default(column, defaults[column], filled, "the stored catalogue")
            ledger = replace(ledger, rows=tuple(rows), assumptions=(*ledger.assumptions, note))
    return ledger


def mark_owned(ledger: Ledger, options: ReadOptions) -> Ledger:
    keys = {find_title(ledger, name) for name in options.owned}
    notes = [f'"{name}" was marked as wholly owned.' for name in sorted(ledger.titles[key] for key in keys)]
    if options.assume_owned:
        acquired = {row.title_key for row in ledger.rows if row.direction == "in" and row.status != "void"}
        keys |= ledger.titles.keys() - acquired
        notes.append("Every title with no rights-in row was taken as wholly owned.")
    return replace(ledger, owned=ledger.owned | keys, assumptions=(*ledger.assumptions, *notes)) if notes else ledger
