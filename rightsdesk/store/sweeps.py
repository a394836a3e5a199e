"""The findings of the last two sweeps, so that the next can say what is new."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from rightsdesk.store import schema
from rightsdesk.store.failures import decoding

_TABLE = schema.sweeps


class Noted(NamedTuple):
    stamp: str
    at: datetime
    findings: dict[str, str]
    """Each finding's key, with the digest of its facts."""


def latest(db: Connection) -> list[Noted]:
    """Newest first."""
    with decoding():
        found = db.execute(select(_TABLE).order_by(_TABLE.c.number.desc()))
        return [Noted(sweep.stamp, sweep.at, json.loads(sweep.findings)) for sweep in found]


def note(db: Connection, stamp: str, findings: Mapping[str, str]) -> None:
    last = db.scalar(select(func.max(_TABLE.c.number))) or 0
    db.execute(_TABLE.delete().where(_TABLE.c.number < last))
    db.execute(
        _TABLE.insert().values(number=last + 1, stamp=stamp, findings=json.dumps(findings), at=datetime.now(UTC))
    )
