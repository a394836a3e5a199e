"""Everything stored, and the user's settings files, in one file and back."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from rightsdesk import config
from rightsdesk.desk.author import author
from rightsdesk.desk.stored_loading import read_back
from rightsdesk.formats.tables import save
from rightsdesk.rights.errors import InputError
from rightsdesk.store import audit, copying, database, grants
from rightsdesk.store.failures import DamagedError, plain_errors
from rightsdesk.store.location import Location, location

SETTINGS_FILES = (*config.OVERRIDES, "mappings.json")
"""Not `.env`, which holds keys."""


class Restored(NamedTuple):
    grants: int
    kept: Path | None
    """The folder where whatever was replaced has been put."""


def back_up(path: Path) -> int:
    """Gives the number of grants. Others may go on working meanwhile."""
    place = location()
    if isinstance(place, Path) and path.resolve() == place.resolve():
        raise InputError(f"{path} is the store itself. Choose another name for the backup.")
    if (count := _copy_out(place, path)) is None:
        raise InputError("Nothing is stored yet, so there is nothing to back up.")
    return count


def restore(path: Path, who: str) -> Restored:
    """Replace what is stored with a backup. What was there is kept in a file, and the audit trail loses nothing."""
    place = location()
    by = author(who)
    with copying.open_backup(path, read_back) as copy, database.reading(copy) as backup:
        assert backup is not None
        kept = _set_aside(place)
        count, files = len(grants.ids(backup)), copying.settings_files(backup)
        with database.writing(place) as db:
            copying.copy_into(db, backup)
            audit.record(db, by, "Restored a backup", path.name, f"{count:,} grants")
    for name in SETTINGS_FILES if files is not None else ():
        if files and name in files:
            save(config.home() / name, files[name])
        else:
            (config.home() / name).unlink(missing_ok=True)
    return Restored(count, kept)


def _copy_out(place: Location, path: Path) -> int | None:
    with database.reading(place) as db:
        if db is None:
            return None
        database.verify(db)
        ledger, _ = read_back(db)
        copying.write_backup(db, {file.name: file.read_bytes() for file in _settings_files()}, path)
        return len(ledger.rows)


def _set_aside(place: Location) -> Path | None:
    folder = config.home() / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    with plain_errors(place):
        folder.mkdir(parents=True)
        try:
            for file in _settings_files():
                shutil.copy(file, folder)
            _copy_out(place, folder / "desk.backup")
        except DamagedError:
            # A server's damage is its administrator's to keep. The restore overwrites it if it can.
            for file in (place, place.with_name(f"{place.name}-journal")) if isinstance(place, Path) else ():
                if file.exists():
                    shutil.move(file, folder / file.name)
        finally:
            if not any(folder.iterdir()):
                folder.rmdir()
    return folder if folder.exists() else None


def _settings_files() -> list[Path]:
    return [file for name in SETTINGS_FILES if (file := config.home() / name).is_file()]
