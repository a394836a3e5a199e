"""Every version of every grant. Nothing is deleted: a change adds a version, and a withdrawn grant is void."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select
from sqlalchemy import Row as Record

from rightsdesk.rights.encumbrance import Encumbrance
from rightsdesk.rights.ledger import Row
from rightsdesk.store import schema
from rightsdesk.store.audit import Author
from rightsdesk.store.database import restamp
from rightsdesk.store.failures import decoding
from rightsdesk.store.records import Kind, Version
from rightsdesk.store.row_format import dump_encumbrances, dump_row, load_encumbrances, load_row

_TABLE = schema.grant_versions
_C = _TABLE.c
_BATCH = 5000


class Head(NamedTuple):
    """A grant's current version, left undecoded so that a large import compares quickly."""

    grant_id: str
    record: str
    source: str
    source_row: int
    version: int
    position: int
    kind: Kind
    encumbrances: str | None

    @property
    def row(self) -> Row:
        with decoding():
            return load_row(self.grant_id, self.record, self.source, self.source_row)


def heads(db: Connection, grant_ids: Collection[str] | None = None) -> dict[str, Head]:
    """In the order in which they were first stored."""
    query = select(*(_C[name] for name in Head._fields)).where(_C.is_current).order_by(_C.position)
    found = db.execute(query if grant_ids is None else query.where(_C.grant_id.in_(grant_ids)))
    return {record[0]: Head(*record) for record in found}


def rows(db: Connection) -> list[Row]:
    query = select(_C.grant_id, _C.record, _C.source, _C.source_row).where(_C.is_current).order_by(_C.position)
    with decoding():
        return [load_row(*record) for record in db.execute(query)]


def ids(db: Connection) -> set[str]:
    return set(db.scalars(select(_C.grant_id)))


def last_imported(db: Connection) -> dict[str, str]:
    """For each grant that a person has changed since, the record that its file last gave."""
    corrected = select(_C.grant_id).where(_C.is_current, _C.kind != "imported")
    query = select(_C.grant_id, _C.record).where(_C.kind == "imported", _C.grant_id.in_(corrected))
    return {found.grant_id: found.record for found in db.execute(query.order_by(_C.version))}


def versions(db: Connection, grant_id: str) -> list[Version]:
    """Oldest first."""
    return [_version(found) for found in db.execute(select(_TABLE).where(_C.grant_id == grant_id).order_by(_C.version))]


def add_versions(
    db: Connection,
    author: Author,
    changes: Sequence[tuple[Row, Head | None]],
    kind: Kind,
    basis: str = "",
    encumbrances: Sequence[Encumbrance] = (),
) -> None:
    """Each row follows its head, and keeps that one's place and encumbering terms. With no head, it is new."""
    if not changes:
        return
    last = db.scalar(select(func.max(_C.position))) or 0
    retire = _TABLE.update().where(_C.is_current).values(is_current=False)
    common = {"is_current": True, "kind": kind, "basis": basis, "who": author.who, "at": author.at}
    terms = dump_encumbrances(encumbrances)
    for batch in _batches(list(enumerate(changes, last + 1))):
        if replaced := [head.grant_id for _, (_, head) in batch if head]:
            db.execute(retire.where(_C.grant_id.in_(replaced)))
        added = [
            {
                "grant_id": row.grant.reference,
                "version": head.version + 1 if head else 1,
                "position": head.position if head else position,
                "record": dump_row(row),
                "source": row.source,
                "source_row": row.number,
                "encumbrances": head.encumbrances if head else terms,
                **common,
            }
            for position, (row, head) in batch
        ]
        db.execute(_TABLE.insert(), added)
    restamp(db, "catalogue")


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _version(found: Record[Any]) -> Version:
    with decoding():
        row = load_row(found.grant_id, found.record, found.source, found.source_row)
        terms = load_encumbrances(found.encumbrances)
    return Version(row, found.version, found.kind, found.who, found.at, found.basis, terms)
