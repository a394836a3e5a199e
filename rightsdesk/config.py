"""The environment, the paths and the clock; and the data files that a user can override."""

import os
import tomllib
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from rightsdesk.rights.errors import InputError
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.vocabulary import Vocabulary

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the top-level folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
DATA = ROOT / "data"
RESULTS = ROOT / "results"
OVERRIDES = ("policy.toml", "vocabulary.toml", "words.toml")


def setting(name: str, default: str = "") -> str:
    """From the environment, or else from `.env` in the current folder."""
    if name not in os.environ and Path(".env").is_file():
        from dotenv import dotenv_values

        try:
            return (dotenv_values(".env", encoding="utf-8-sig").get(name) or default).strip()
        except (OSError, UnicodeDecodeError):
            raise InputError(".env can't be read. Save it as UTF-8 text.") from None
    return os.environ.get(name, "").strip() or default


def home() -> Path:
    """Where the user's own data lives. It may not exist yet."""
    if chosen := setting("RIGHTSDESK_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("rightsdesk", appauthor=False)


def today() -> date:
    return date.today()


def overrides_stamp() -> tuple[object, ...]:
    """Changes whenever the user's override files do."""
    paths = [home() / name for name in OVERRIDES]
    return tuple((str(path), path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.is_file())


def load_policy() -> Policy:
    own = home() / "policy.toml"
    settings = read_toml(DATA / "policy.toml") | read_toml(own)
    kinds = {name: type(default) for name, default in asdict(Policy()).items()}
    for name, value in settings.items():
        if name not in kinds:
            raise InputError(f"{own}: there is no setting called {name}. The settings are {' and '.join(kinds)}.")
        if type(value) is not kinds[name] or value < 0:
            raise InputError(
                f"{own}: {name} must be {'true or false' if kinds[name] is bool else 'a whole number, 0 or more'}."
            )
    return Policy(**settings)


def load_vocabulary(policy: Policy) -> Vocabulary:
    own = home() / "vocabulary.toml"
    return vocabulary_with(read_toml(own), policy, str(own))


def vocabulary_with(changes: dict[str, Any], policy: Policy, place: str) -> Vocabulary:
    """The shipped vocabulary with some rows added or replaced. `place` names their source in an error."""
    tables = read_toml(DATA / "vocabulary.toml")
    for name, rows in changes.items():
        if name not in tables or not isinstance(rows, dict):
            raise InputError(f"{place}: [{name}] is not one of the tables {', '.join(tables)}.")
        for label, row in rows.items():
            if not name.endswith("_groups") and not (_is_names(row) and row):
                raise InputError(f'{place}: {label} must be a list of spellings, such as ["Free TV", "FTA"].')
            is_group = isinstance(row, dict) and row.keys() <= {"spellings", "certain", "disputed"}
            if name.endswith("_groups") and not (is_group and all(map(_is_names, row.values()))):
                raise InputError(f'{place}: {label} must look like {{ certain = ["BE", "NL"], disputed = ["LU"] }}.')
        tables[name] |= rows
    vocabulary = Vocabulary(tables, policy.house_groups)
    for name, rows in changes.items():
        for label, row in rows.items() if name.endswith("_groups") else ():
            for member in (*row.get("certain", ()), *row.get("disputed", ())):
                if member != "*" and not vocabulary.find(Axis[name.removesuffix("_groups").upper()], member):
                    raise InputError(f'{place}: {label} has the member "{member}", which is not in the vocabulary.')
    return vocabulary


def load_words() -> dict[str, list[str]]:
    """The reader's word lists. A user's words.toml adds phrases to them."""
    words: dict[str, list[str]] = {}
    for path in sorted((DATA / "words").glob("*.toml")):
        words |= read_toml(path)
    own = home() / "words.toml"
    for name, phrases in read_toml(own).items():
        if name not in words or not _is_names(phrases):
            raise InputError(f"{own}: {name} must be one of the reader's word lists, with a list of phrases.")
        words[name] = words[name] + phrases
    return words


def read_toml(path: Path) -> dict[str, Any]:
    """Empty when there is no such file."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{path} can't be read: {error}") from None


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) and name.strip() for name in value)
