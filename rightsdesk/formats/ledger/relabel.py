"""Puts the user's remembered meanings in place of their own labels."""

import re
from collections import Counter
from collections.abc import Mapping

from rightsdesk.formats.ledger.draft import Draft
from rightsdesk.formats.ledger.grid import Column
from rightsdesk.formats.ledger.parsing import say_rows
from rightsdesk.rights.labels import has_exclusion, label_key

_JOINER = re.compile(
    r"([()\[\],;/&+|\n]|\b(?:and|or|plus|less|minus|without|other than|but not|except(?: for)?|excluding|including)\b"
    r"|\b(?:excl|ex|incl)\b\.?)",
    re.IGNORECASE,
)
_LONGEST_LABEL = 7  # in pieces, joiners included


def relabel(draft: Draft, labels: Mapping[str, Mapping[str, str]]) -> None:
    """A label that a row's own clauses use is left alone, since a contract's definition comes first (R-2)."""
    for name, column in list(draft.columns.items()):
        given = labels.get(name.removesuffix("_excluded"), {})
        meanings = {label_key(label): meaning for label, meaning in given.items()}
        changes = {cell: new for cell in column.distinct if meanings and (new := _replace(cell, meanings))[1]}
        if not changes:
            continue
        cells = list(column.cells)
        uses: Counter[str] = Counter()
        for index in draft.where(name, set(changes)):
            cell, keys = changes[cells[index]]
            words = draft.cell("clauses", index) if name not in ("exclusivity", "direction", "status") else ""
            if words and (own := {key for key in keys if f" {key} " in f" {label_key(words)} "}):
                cell, keys = _replace(cells[index], {key: meanings[key] for key in keys - own})
            cells[index] = cell
            uses.update(keys)
        draft.columns[name] = Column(column.header).extend(cells)
        draft.assumptions += [
            f'"{label}" was read as "{meaning}" in {say_rows(count)} of {draft.source}, by a remembered mapping.'
            for label, meaning in given.items()
            if (count := uses[label_key(label)])
        ]


def _replace(cell: str, meanings: Mapping[str, str]) -> tuple[str, set[str]]:
    """Only whole labels: "Korea" is not replaced within "South Korea"."""
    if (whole := label_key(cell)) in meanings:
        return meanings[whole], {whole}
    pieces, used, at = _JOINER.split(cell), set(), 0
    while at < len(pieces):
        for size in range(_LONGEST_LABEL, 0, -2):
            text = "".join(pieces[at : at + size])
            key = label_key(text)
            if key in meanings and pieces[at].strip() and pieces[at : at + size][-1].strip():
                # Without brackets, the meaning's own exclusion would run on into the labels after it.
                meaning = f"({meanings[key]})" if has_exclusion(meanings[key]) else meanings[key]
                pieces[at : at + size] = [text.replace(text.strip(), meaning)]
                used.add(key)
                break
        at += 2
    return "".join(pieces), used
