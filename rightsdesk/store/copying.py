"""Backups. One is itself a SQLite store, so it moves between engines and the migrations keep old ones readable."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Column, Connection, LargeBinary, MetaData, Table, Text, inspect, select

from rightsdesk.rights.errors import InputError
from rightsdesk.store import audit, database, schema
from rightsdesk.store.failures import DamagedError, say_place
from rightsdesk.store.records import Stamps

_FILES = Table("settings_files", MetaData(), Column("name", Text, primary_key=True), Column("content", LargeBinary))
_CONTENT = (schema.grant_versions, schema.sources, schema.steps, schema.sweeps)
_BATCH = 5000
_SQLITE = b"SQLite format 3"


def write_backup(db: Connection, files: Mapping[str, bytes], path: Path) -> None:
    """`path` appears only once it is whole."""
    try:
        if path.is_file():
            with path.open("rb") as existing:
                if existing.read(len(_SQLITE)) not in (_SQLITE, b""):
                    raise InputError(f"{path} exists, and is not an earlier backup. Choose another name.")
        with TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            draft = Path(folder, path.name)
            with database.writing(draft) as backup:
                _FILES.create(backup)
                for name, content in files.items():
                    backup.execute(_FILES.insert().values(name=name, content=content))
                copy_into(backup, db)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path} can't be written: {error.strerror}.") from None


@contextmanager
def open_backup(path: Path, read_back: Callable[[Connection], object]) -> Iterator[Path]:
    """A checked, up-to-date copy to restore from. The file itself is only read, and `read_back` must manage it."""
    with TemporaryDirectory(prefix="rightsdesk-restore-") as folder:
        copy = Path(folder, "backup.sqlite")
        try:
            shutil.copyfile(path, copy)
        except OSError as error:
            raise InputError(f"{path} can't be read: {error.strerror}.") from None
        refusal = InputError(f"{path} is damaged, or is not a rightsdesk backup. Nothing was changed.")
        try:
            with database.reading(copy) as backup:
                if backup is None:
                    raise refusal
                database.verify(backup)
                read_back(backup)
        except DamagedError:
            raise refusal from None
        except InputError as error:
            raise InputError(str(error).replace(f"The store, {say_place(copy)},", str(path))) from None
        yield copy


def settings_files(backup: Connection) -> dict[str, bytes] | None:
    """None for a plain copy of a store's file, which restores just as well but says nothing of settings."""
    if not inspect(backup).has_table(_FILES.name):
        return None
    return {file.name: file.content for file in backup.execute(select(_FILES))}


def copy_into(target: Connection, source: Connection) -> None:
    """The target's content is replaced. Its audit trail is only added to."""
    for table in _CONTENT:
        target.execute(table.delete())
        for batch in source.execute(select(table)).mappings().partitions(_BATCH):
            target.execute(table.insert(), [dict(row) for row in batch])
    known = set(target.scalars(select(schema.audit.c.uid)))
    lines = source.execute(select(schema.audit).order_by(schema.audit.c.number)).mappings()
    audit.append(target, (dict(line) for line in lines if line["uid"] not in known))
    database.restamp(target, *Stamps._fields)
