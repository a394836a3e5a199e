"""Where the store is, found without opening it."""

from pathlib import Path

from rightsdesk import config

Location = Path | str
"""A SQLite file, or a database URL."""


def location() -> Location:
    url = config.setting("DATABASE_URL")
    if url.startswith("sqlite:///"):
        return Path(url.removeprefix("sqlite:///")).absolute()
    return url or (config.home() / "desk.sqlite").absolute()


def may_exist(place: Location) -> bool:
    """A server has to be asked. So has a file that we aren't allowed to look for."""
    try:
        return isinstance(place, str) or place.exists()
    except OSError:
        return True
