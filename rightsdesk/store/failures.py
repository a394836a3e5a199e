"""A database's errors, as messages for someone who is no programmer."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rightsdesk.rights.errors import InputError
from rightsdesk.store.location import Location
from rightsdesk.store.records import DECODING_ERRORS

_FULL = "can't be written, because the disk is full. Nothing was changed. Free some space and try again."
_LOCKED = "is locked, because another program or person is writing to it. Nothing was changed. Try again in a moment."
_DAMAGED = "is damaged, or is not a rightsdesk database. Bring back a backup with: rightsdesk restore FILE"
_FORBIDDEN = "can't be opened or written. Check that it exists and that you have permission to change it."
_DISK = "can't be read or written: the disk is full or failing. Nothing was changed."

# SQLite's result codes by name, and PostgreSQL's SQLSTATEs.
_CAUSES = {
    _FULL: ("SQLITE_FULL", "53100"),
    _LOCKED: ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01"),
    _DAMAGED: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "XX001", "XX002", "42P01", "42703"),
    _FORBIDDEN: ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM", "42501", "25006"),
    _DISK: ("SQLITE_IOERR", "58030"),
}


class DamagedError(InputError):
    pass


class UnreadableRecordError(Exception):
    """The database opens, but something in it is not as we wrote it."""


def say_place(place: Location) -> str:
    """Never with the password, which may also be in the URL's query."""
    if isinstance(place, Path):
        return str(place)
    url = make_url(place)
    return f'the PostgreSQL database "{url.database}" on {url.host or url.query.get("host") or "this machine"}'


@contextmanager
def plain_errors(place: Location) -> Iterator[None]:
    try:
        yield
    except ArgumentError:
        raise bad_url() from None
    except UnreadableRecordError:
        raise _error(place, _DAMAGED) from None
    except DBAPIError as error:
        raise _error(place, _cause(error)) from None
    except UnicodeEncodeError:
        raise _error(place, "can't take this text, which has a broken character in it. Nothing was changed.") from None
    except OSError as error:
        raise _error(place, _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _FORBIDDEN) from None


@contextmanager
def decoding() -> Iterator[None]:
    """Around code that turns stored text back into values."""
    try:
        yield
    except DECODING_ERRORS:
        raise UnreadableRecordError from None


def bad_url() -> InputError:
    return InputError("DATABASE_URL must look like postgresql://user:password@host/database, or be left blank.")


def _cause(error: DBAPIError) -> str:
    code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
    said = str(error.orig).strip().partition("\n")[0]
    for cause, codes in _CAUSES.items():
        if code.startswith(codes):
            return cause
    if "decode" in said:
        return _DAMAGED
    if error.connection_invalidated or "connection" in said:
        return f"can't be reached ({said}). Check DATABASE_URL, and that the server is running."
    return f"refused the request ({said}). Nothing was changed."


def _error(place: Location, cause: str) -> InputError:
    return (DamagedError if cause is _DAMAGED else InputError)(f"The store, {say_place(place)}, {cause}")
