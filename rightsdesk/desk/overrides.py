"""Changing rows of the user's override files, and leaving all else in them as it was written."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rightsdesk.formats.tables import save
from rightsdesk.rights.errors import InputError


def with_rows(tables: Mapping[str, Any], table: str, rows: Mapping[str, Any]) -> dict[str, Any]:
    """A blank `table` is the top level. A row of None is taken out."""
    held = {**(tables.get(table, {}) if table else tables), **rows}
    kept = {name: row for name, row in held.items() if row is not None}
    return {**tables, table: kept} if table else kept


def rewritten(path: Path, table: str, rows: Mapping[str, Any]) -> bytes:
    """The file with these rows changed. It is read back first, so that no other row can be lost."""
    try:
        text = (contents(path) or b"").decode("utf-8-sig")
        wanted = with_rows(tomllib.loads(text), table, rows)
        changed = _edited(text.replace("\r\n", "\n"), table, rows)
        if _filled(tomllib.loads(changed)) == _filled(wanted):
            return changed.replace("\n", "\r\n" if "\r\n" in text else "\n").encode()
    except (ValueError, TOMLKitError):
        pass
    raise InputError(f"{path} can't be changed without disturbing its other rows. Make this change in the file itself.")


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(f"{path} can't be read: {error.strerror}.") from None


def write(path: Path, data: bytes | None) -> None:
    """All or nothing. None removes the file. A link to a shared file stays a link."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if data is None:
            path.resolve().unlink(missing_ok=True)
        else:
            save(path.resolve(), data)
    except OSError as error:
        raise InputError(f"{path} can't be written: {error.strerror}.") from None


def _edited(text: str, table: str, rows: Mapping[str, Any]) -> str:
    document = tomlkit.parse(text)
    if table and table not in document:
        document[table] = tomlkit.table()
    place: Any = document[table] if table else document
    for name, row in rows.items():
        if row is None:
            place.pop(name, None)
        elif isinstance(row, dict):
            if name not in place:
                place[name] = tomlkit.inline_table()
            _fill(place[name], row)
        else:
            place[name] = row
    return tomlkit.dumps(document)


def _fill(written: Any, row: Mapping[str, Any]) -> None:
    """Part by part, so that the row keeps its layout and its comments."""
    for part, value in row.items():
        if written.get(part) != value:
            written[part] = value
    for part in set(written) - set(row):
        del written[part]


def _filled(tables: Mapping[str, Any]) -> dict[str, Any]:
    return {name: rows for name, rows in tables.items() if rows != {}}
