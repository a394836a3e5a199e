"""Reading and exporting the audit trail."""

from collections.abc import Sequence

from rightsdesk.formats.tables import Table, to_bytes
from rightsdesk.store import audit, database
from rightsdesk.store.audit import Filter
from rightsdesk.store.location import location
from rightsdesk.store.records import Entry

HEADERS = ("When (UTC)", "Who", "What", "About", "Detail", "Policy")


def audit_entries(wanted: Filter) -> list[Entry]:
    """Newest first."""
    with database.reading(location()) as db:
        return audit.entries(db, wanted) if db else []


def audit_choices() -> tuple[list[str], list[str]]:
    """The people and the kinds of action that appear in the trail."""
    with database.reading(location()) as db:
        return audit.people_and_actions(db) if db else ([], [])


def audit_export(entries: Sequence[Entry], kind: str) -> bytes:
    rows = ([f"{entry.at:%Y-%m-%d %H:%M:%S}", *entry[1:]] for entry in entries)
    return to_bytes([Table("Audit trail", HEADERS, rows)], kind)
