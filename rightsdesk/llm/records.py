"""The day's count of calls and the cached replies, in one SQLite file that every process shares."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from rightsdesk import config
from rightsdesk.llm.errors import ModelUnavailable

_TABLES = """
CREATE TABLE IF NOT EXISTS calls (day TEXT PRIMARY KEY, made INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, reply TEXT NOT NULL);
"""
_FILE = "model.sqlite"


def spend_call(cap: int) -> None:
    """Counted before it is sent, in one statement, so racing processes can't pass the cap."""
    day = config.today().isoformat()
    with _database() as database:
        database.execute("INSERT OR IGNORE INTO calls VALUES (?, 0)", (day,))
        allowed = database.execute("UPDATE calls SET made = made + 1 WHERE day = ? AND made < ?", (day, cap)).rowcount
    if not allowed:
        raise ModelUnavailable(f"Today's cap of {cap:,} model calls is spent. Raise DAILY_CALL_CAP, or wait a day.")


def calls_today() -> int:
    return int(_one("SELECT made FROM calls WHERE day = ?", config.today().isoformat()) or 0)


def cached_reply(key: str) -> str | None:
    return _one("SELECT reply FROM replies WHERE key = ?", key)


def cache_reply(key: str, reply: str) -> None:
    with _database() as database:
        database.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", (key, reply))


def _one(query: str, value: str) -> str | None:
    if not (config.home() / _FILE).is_file():
        return None
    with _database() as database:
        row = database.execute(query, (value,)).fetchone()
    return str(row[0]) if row else None


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = config.home() / _FILE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
            database.executescript(_TABLES)
            yield database
    except (OSError, sqlite3.Error) as error:
        raise ModelUnavailable(f"{path} counts the model's calls, and can't be used: {error}.") from None
