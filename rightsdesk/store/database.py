"""Transactions. Writers go one at a time, and a reader sees one consistent state."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, inspect, make_url, select, text

from rightsdesk.rights.errors import InputError
from rightsdesk.store import schema
from rightsdesk.store.failures import UnreadableRecordError, bad_url, plain_errors, say_place
from rightsdesk.store.location import Location, may_exist
from rightsdesk.store.records import Stamps
from rightsdesk.store.version import VERSION, VERSION_TABLE

WAIT_SECONDS = 15.0
_WRITE_LOCK = 0x7269676874  # any number that other programs on the server are unlikely to use


@contextmanager
def reading(place: Location) -> Iterator[Connection | None]:
    """None when there is no store yet. Reading never creates one, though it does upgrade an old one."""
    if not may_exist(place):
        yield None
        return
    with _transaction(place, write=False) as db:
        version = _version(db, place)
        if version in (None, VERSION):
            yield db if version else None
            return
    with writing(place) as db:
        yield db


@contextmanager
def writing(place: Location) -> Iterator[Connection]:
    """All of the block is saved, or none of it. That includes creating or upgrading the tables."""
    with _transaction(place, write=True) as db:
        if _version(db, place) != VERSION:
            upgrade(db)
            restamp(db, *Stamps._fields)
        yield db


def upgrade(db: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    settings = Config(attributes={"connection": db})
    settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(settings, VERSION)


def stamps(db: Connection) -> Stamps:
    tokens = {row.name: row.token for row in db.execute(select(schema.stamps))}
    if not tokens.keys() >= set(Stamps._fields):
        raise UnreadableRecordError
    return Stamps(*(tokens[name] for name in Stamps._fields))


def restamp(db: Connection, *names: str) -> None:
    db.execute(schema.stamps.delete().where(schema.stamps.c.name.in_(names)))
    db.execute(schema.stamps.insert(), [{"name": name, "token": uuid4().hex} for name in names])


def verify(db: Connection) -> None:
    """Look through a whole SQLite file for damage. PostgreSQL reports its own as it reads."""
    if db.dialect.name == "sqlite" and db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise UnreadableRecordError


def _version(db: Connection, place: Location) -> str | None:
    tables = inspect(db).get_table_names()
    if VERSION_TABLE not in tables:
        if tables and isinstance(place, Path):
            raise UnreadableRecordError
        return None
    version = str(db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) or "")
    if not version:
        raise UnreadableRecordError
    if not version.isdecimal() or int(version) > int(VERSION):
        raise InputError(
            f"The store, {say_place(place)}, was made by a newer rightsdesk (its format is version {version}, and "
            f"this program knows up to {VERSION}). It was left untouched. Upgrade rightsdesk to open it."
        )
    return version


@contextmanager
def _transaction(place: Location, write: bool) -> Iterator[Connection]:
    with plain_errors(place):
        if write and isinstance(place, Path):
            place.parent.mkdir(parents=True, exist_ok=True)
        with _engine(place).begin() as db:
            if isinstance(place, Path):
                db.exec_driver_sql(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000:.0f}")
                db.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            else:
                if not write:
                    db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                db.exec_driver_sql(f"SET LOCAL lock_timeout = {WAIT_SECONDS * 1000:.0f}")
                if write:
                    db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
            yield db


@lru_cache(maxsize=8)
def _engine(place: Location) -> Engine:
    if isinstance(place, Path):
        # No pool, so that the file can be moved or replaced. We issue BEGIN ourselves, or DDL would commit early.
        url = URL.create("sqlite", database=str(place))
        return create_engine(url, poolclass=NullPool, connect_args={"isolation_level": None})
    try:
        url = make_url(place)
    except ValueError:
        raise bad_url() from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise bad_url()
    patience = {} if "connect_timeout" in url.query else {"connect_timeout": 10}
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, max_overflow=-1, connect_args=patience
        )
    except ImportError:
        raise InputError('DATABASE_URL needs the PostgreSQL driver. Run: pip install "psycopg[binary]"') from None
