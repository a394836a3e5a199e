"""What the rest of the desk asks of the store. While there is none, nothing here loads SQLAlchemy or makes a file."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from rightsdesk.desk.confirmed import NONE_CONFIRMED, Confirmed, PersonReading
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger, Row, title_key
from rightsdesk.store import quick
from rightsdesk.store.location import Location, location, may_exist

NOTHING_STORED = "No catalogue is stored yet. Name a ledger file, or store one with: rightsdesk import FILE"


class Health(NamedTuple):
    ok: bool
    message: str


class Encumbered(NamedTuple):
    row: Row
    terms: tuple[Encumbrance, ...]


def stored_stamp() -> str:
    """Changes whenever the catalogue or a person's reading does. Blank when there is no store."""
    return "".join(quick.stamps(location()))


def stored_ledger() -> Ledger | None:
    """None when no row is stored. The same object comes back until the catalogue changes."""
    stamp = quick.stamps(location()).catalogue
    ledger = _ledger(location(), stamp) if stamp else Ledger()
    return ledger if ledger.rows or ledger.rejected else None


def stored_readings() -> Confirmed:
    stamp = quick.stamps(location()).readings
    return _readings(location(), stamp) if stamp else NONE_CONFIRMED


def encumbrances_on(titles: Iterable[str]) -> list[Encumbered]:
    """The stored options, renewals and the like on these titles. An ended deal's stay, since many outlive it."""
    if not (found := quick.encumbered(location())):
        return []
    keys = {title_key(title) for title in titles}
    return [
        Encumbered(row, terms) for row, terms in found if row.status != "void" and title_key(row.grant.title) in keys
    ]


def encumbrances_json(titles: Iterable[str]) -> list[dict[str, Any]]:
    return [
        {"grant": row.grant.reference, "title": row.grant.title, "licensee": row.grant.licensee, **term._asdict()}
        for row, terms in encumbrances_on(titles)
        for term in terms
    ]


def store_health() -> Health:
    """Opens the store, looks for damage and reads all of it back. It creates nothing."""
    try:
        if may_exist(place := location()):
            from rightsdesk.desk.stored_loading import inspect_store

            return Health(True, inspect_store(place))
    except InputError as error:
        return Health(False, str(error))
    return Health(True, f"Nothing is stored yet. The first import will make {place}.")


@lru_cache(maxsize=1)
def _ledger(place: Location, _stamp: str) -> Ledger:
    from rightsdesk.desk.stored_loading import load_catalogue
    from rightsdesk.store import database

    with database.reading(place) as db:
        return load_catalogue(db) if db else Ledger()


@lru_cache(maxsize=1)
def _readings(place: Location, _stamp: str) -> Confirmed:
    return Confirmed(quick.readings(place, PersonReading.from_stored))
