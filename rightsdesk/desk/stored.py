"""What the rest of the desk asks of the store. While there is none, nothing here loads SQLAlchemy or makes a file."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from rightsdesk.desk.confirmed import NONE_CONFIRMED, Confirmed
from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger, Row, title_key
from rightsdesk.store.location import Location, location, may_exist
from rightsdesk.store.records import Stamps

NOTHING_STORED = "No catalogue is stored yet. Name a ledger file, or store one with: rightsdesk import FILE"


class Health(NamedTuple):
    ok: bool
    message: str


class Encumbered(NamedTuple):
    row: Row
    terms: tuple[Encumbrance, ...]


def stored_stamp() -> str:
    """Changes whenever the catalogue or a person's reading does. Blank when there is no store."""
    return "".join(_stamps())


def stored_ledger() -> Ledger | None:
    """None when no row is stored. The same object comes back until the catalogue changes."""
    stamp = _stamps().catalogue
    ledger = _ledger(location(), stamp) if stamp else Ledger()
    return ledger if ledger.rows or ledger.rejected else None


def stored_readings() -> Confirmed:
    stamp = _stamps().readings
    return _readings(location(), stamp) if stamp else NONE_CONFIRMED


def encumbrances_on(titles: Iterable[str]) -> list[Encumbered]:
    """The stored options, renewals and the like on these titles. An ended deal's stay, since many outlive it."""
    if not may_exist(place := location()):
        return []
    from rightsdesk.store import database, grants

    keys = {title_key(title) for title in titles}
    with database.reading(place) as db:
        found = grants.encumbered(db) if db else []
    return [
        Encumbered(version.row, version.encumbrances)
        for version in found
        if version.row.status != "void" and title_key(version.row.grant.title) in keys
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


def _stamps() -> Stamps:
    if not may_exist(place := location()):
        return Stamps()
    from rightsdesk.store import database

    with database.reading(place) as db:
        return database.stamps(db) if db else Stamps()


@lru_cache(maxsize=1)
def _ledger(place: Location, _stamp: str) -> Ledger:
    from rightsdesk.desk.stored_loading import load_catalogue
    from rightsdesk.store import database

    with database.reading(place) as db:
        return load_catalogue(db) if db else Ledger()


@lru_cache(maxsize=1)
def _readings(place: Location, _stamp: str) -> Confirmed:
    from rightsdesk.desk.stored_loading import load_readings
    from rightsdesk.store import database

    with database.reading(place) as db:
        return Confirmed(load_readings(db)) if db else NONE_CONFIRMED
