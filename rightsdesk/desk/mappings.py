"""The column and label mappings that are remembered, in RIGHTSDESK_HOME."""

import json
from collections.abc import Mapping
from pathlib import Path

from rightsdesk import config
from rightsdesk.formats.ledger.columns import COLUMNS, Layout, is_ledger_header
from rightsdesk.formats.ledger.options import WITH_LABELS, Mappings
from rightsdesk.formats.tables import save
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.labels import label_key

FORMAT = 1


def mappings_path() -> Path:
    return config.home() / "mappings.json"


def load_mappings() -> Mappings:
    path = mappings_path()
    try:
        saved = json.loads(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return Mappings()
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path} can't be read ({error}). Mend it, or delete it to forget the mappings.") from None
    version = saved.get("format") if isinstance(saved, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"{path} was written by a newer rightsdesk. Upgrade, or delete it to forget the mappings.")
    layouts, labels = (saved.get("columns", []), saved.get("labels", {})) if version == FORMAT else (None, None)
    if not (
        isinstance(layouts, list)
        and all(_is_texts(layout) and set(layout.values()) <= {"", *COLUMNS} for layout in layouts)
        and isinstance(labels, dict)
        and all(column in WITH_LABELS and _is_texts(meanings) for column, meanings in labels.items())
    ):
        raise InputError(f"{path} is not a file of mappings. Mend it, or delete it to forget the mappings.")
    return Mappings(layouts, labels)


def remember_columns(layout: Layout) -> None:
    chosen = [column for column in layout.values() if column]
    if repeated := [column for column in chosen if chosen.count(column) > 1 and column != "clauses"]:
        headers = " and ".join(f'"{header}"' for header, column in layout.items() if column == repeated[0])
        raise InputError(f"{headers} can't be the same column.")
    if not is_ledger_header(chosen):
        raise InputError("Choose the title's column, and those of the territory, platform and dates.")
    known = load_mappings()
    _save(Mappings([*(old for old in known.layouts if old.keys() != layout.keys()), layout], known.labels))


def remember_labels(column: str, meanings: Mapping[str, str]) -> None:
    """A blank meaning forgets that label."""
    known = load_mappings()
    replaced = set(map(label_key, meanings))
    kept = {label: old for label, old in known.labels.get(column, {}).items() if label_key(label) not in replaced}
    kept |= {label: meaning for label, meaning in meanings.items() if meaning.strip()}
    _save(Mappings(known.layouts, {**known.labels, column: kept}))


def forget_columns() -> None:
    _save(Mappings((), load_mappings().labels))


def _save(mappings: Mappings) -> None:
    path = mappings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path} can't be written: {error.strerror}.") from None
    content = {"format": FORMAT, "columns": list(mappings.layouts), "labels": mappings.labels}
    save(path, json.dumps(content, indent=2, ensure_ascii=False).encode(errors="replace"))


def _is_texts(table: object) -> bool:
    return isinstance(table, dict) and all(isinstance(value, str) for value in table.values())
