"""The tables as they are now. Any change here needs a migration, and a new `version.VERSION`."""

from datetime import UTC, datetime

from sqlalchemy import Boolean, Column, DateTime, Dialect, Index, Integer, MetaData, Table, Text, TypeDecorator


class Moment(TypeDecorator[datetime]):
    """Kept as plain UTC, since SQLite has no time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()

stamps = Table(
    "stamps",
    metadata,
    Column("name", Text, primary_key=True),
    Column("token", Text, nullable=False),
)

grant_versions = Table(
    "grant_versions",
    metadata,
    Column("grant_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("is_current", Boolean, nullable=False),
    Column("position", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("source_row", Integer, nullable=False),
    Column("encumbrances", Text),
    Column("kind", Text, nullable=False),
    Column("basis", Text, nullable=False),
    Column("who", Text, nullable=False),
    Column("at", Moment, nullable=False),
)
_encumbered = grant_versions.c.encumbrances.is_not(None)
Index("encumbered_grants", grant_versions.c.is_current, sqlite_where=_encumbered, postgresql_where=_encumbered)

# What a file brought besides its grants: rejected rows and assumptions.
sources = Table(
    "sources",
    metadata,
    Column("name", Text, primary_key=True),
    Column("record", Text, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("topic", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("value", Text),
    Column("who", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

sweeps = Table(
    "sweeps",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("stamp", Text, nullable=False),
    Column("findings", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("uid", Text, nullable=False, unique=True),
    Column("at", Moment, nullable=False),
    Column("who", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("policy", Text, nullable=False),
)
