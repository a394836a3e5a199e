"""A draft grant's facts in words."""

from datetime import date

from rightsdesk.rights.days import OPEN_END, say_date

FACT_NAMES = {
    "title": "Title",
    "licensor": "Licensor",
    "licensee": "Licensee",
    "territories": "Territory",
    "platforms": "Platforms",
    "languages": "Languages",
    "start": "Start date",
    "start_event": "Starts on",
    "end": "End date",
    "exclusivity": "Exclusivity",
    "signed": "Signed",
}


def say_fact(value: object) -> str:
    if isinstance(value, date):
        return "In perpetuity" if value == OPEN_END else say_date(value)
    if isinstance(value, bool):
        return "Exclusive" if value else "Non-exclusive"
    return str(value)
