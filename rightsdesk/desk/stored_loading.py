"""The store's tables, put together as a ledger and as people's readings."""

from hashlib import sha256

from sqlalchemy import Connection

from rightsdesk.desk.confirmed import PersonReading
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.ledger import Ledger, Rejected, title_key
from rightsdesk.rights.titles import link_titles
from rightsdesk.store import database, grants, sources, steps
from rightsdesk.store.failures import decoding, say_place
from rightsdesk.store.location import Location
from rightsdesk.store.version import VERSION


@collector_paused()
def load_catalogue(db: Connection) -> Ledger:
    files = sources.load(db).values()
    dismissed = {key for key, history in steps.histories(db, "dismissed").items() if history.standing}
    marks = [history.value for history in steps.histories(db, "owned").values() if history.standing]
    with decoding():
        owned = frozenset(title_key(mark["title"], mark["title_id"]) for mark in marks)
    return link_titles(
        Ledger(
            rows=tuple(grants.rows(db)),
            rejected=tuple(bad for file in files for bad in file.rejected if rejected_key(bad) not in dismissed),
            assumptions=tuple(dict.fromkeys(line for file in files for line in file.assumptions)),
            owned=owned,
        )
    )


def load_readings(db: Connection) -> list[PersonReading]:
    histories = steps.histories(db, "reading").values()
    with decoding():
        return [PersonReading.from_stored(history.value) for history in histories if history.standing]


def read_back(db: Connection) -> tuple[Ledger, list[PersonReading]]:
    """Decodes all that answers rest on, which finds damage that the database's own check can't."""
    database.stamps(db)
    return load_catalogue(db), load_readings(db)


def rejected_key(bad: Rejected) -> str:
    """By what the row holds, since its number and its file's name change from one import to the next."""
    held = sorted(cell for cell in bad.cells if cell[1]) or [(bad.source, str(bad.number))]
    return sha256(ascii(held).encode()).hexdigest()


def inspect_store(place: Location) -> str:
    with database.reading(place) as db:
        if db is None:
            return f"Nothing is stored yet in {say_place(place)}."
        database.verify(db)
        ledger, readings = read_back(db)
    return (
        f"The store, {say_place(place)}, is sound (format {VERSION}). Grants: {len(ledger.rows):,}. "
        f"Rejected rows: {len(ledger.rejected):,}. Clauses read by a person: {len(readings):,}."
    )
