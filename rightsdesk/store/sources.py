"""What each imported file brought besides its grants."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from rightsdesk.rights.ledger import Rejected
from rightsdesk.store import schema
from rightsdesk.store.database import restamp
from rightsdesk.store.failures import decoding
from rightsdesk.store.row_format import dump_rejected, load_rejected

_TABLE = schema.sources


class Source(NamedTuple):
    rejected: tuple[Rejected, ...] = ()
    assumptions: tuple[str, ...] = ()


def load(db: Connection) -> dict[str, Source]:
    found = {}
    with decoding():
        for name, record in db.execute(select(_TABLE.c.name, _TABLE.c.record).order_by(_TABLE.c.name)):
            facts = json.loads(record)
            rejected = tuple(load_rejected(row, name) for row in facts["rejected"])
            found[name] = Source(rejected, tuple(facts["assumptions"]))
    return found


def save(db: Connection, changed: Mapping[str, Source]) -> None:
    for name, source in changed.items():
        facts = {"rejected": [dump_rejected(row) for row in source.rejected], "assumptions": source.assumptions}
        db.execute(_TABLE.delete().where(_TABLE.c.name == name))
        db.execute(_TABLE.insert().values(name=name, record=json.dumps(facts)))
    if changed:
        restamp(db, "catalogue")
