"""A person's reading as stored JSON: labels and periods, with no masks and no offsets.

Every later release must read this, so keys are spelt out here and never taken from a type.
"""

from datetime import date
from typing import Any

from rightsdesk.rights.periods import Period, Point
from rightsdesk.rights.scope import Axis
from rightsdesk.rights.terms import (
    CarveOut,
    Cells,
    Definition,
    Enlargement,
    GrantWording,
    Holdback,
    Labels,
    Term,
)

Json = dict[str, Any]
_AXES = {"content": Axis.CONTENT, "territory": Axis.TERRITORY, "platform": Axis.PLATFORM, "language": Axis.LANGUAGE}


def dump_term(term: Term) -> Json:
    match term:
        case Holdback():
            return {
                "kind": "holdback",
                "cells": _dump_cells(term.cells),
                "periods": [_dump_period(period) for period in term.periods],
                "unless": [_dump_cells(cells) for cells in term.unless],
                "by_licensee": term.by_licensee,
            }
        case CarveOut():
            return {
                "kind": "carve_out",
                "cells": _dump_cells(term.cells),
                "exclusivity_only": term.exclusivity_only,
                "unless": [_dump_cells(cells) for cells in term.unless],
            }
        case Definition():
            axis = next(name for name, axis in _AXES.items() if axis is term.axis)
            return {"kind": "definition", "axis": axis, "label": term.label, "labels": _dump_labels(term.labels)}
        case GrantWording() | Enlargement():
            return {
                "kind": "grant" if isinstance(term, GrantWording) else "enlargement",
                "cells": _dump_cells(term.cells),
                "exclusive": term.exclusive,
                "window": term.window and _dump_period(term.window),
                **({"whole": term.whole} if isinstance(term, GrantWording) else {}),
            }
    raise TypeError(f"{type(term).__name__} has no stored form")


def load_term(stored: Json) -> Term:
    if stored["kind"] == "definition":
        return Definition(_AXES[stored["axis"]], stored["label"], _load_labels(stored["labels"]))
    cells, unless = _load_cells(stored["cells"]), tuple(map(_load_cells, stored.get("unless", ())))
    if stored["kind"] == "holdback":
        return Holdback(cells, tuple(map(_load_period, stored["periods"])), unless, stored["by_licensee"])
    if stored["kind"] == "carve_out":
        return CarveOut(cells, stored["exclusivity_only"], unless)
    window = _load_period(stored["window"]) if stored["window"] else None
    if stored["kind"] == "grant":
        return GrantWording(cells, stored["exclusive"], window, stored.get("whole", True))
    if stored["kind"] == "enlargement":
        return Enlargement(cells, stored["exclusive"], window)
    raise ValueError(f"no term is of the kind {stored['kind']}")


def _dump_cells(cells: Cells) -> Json:
    return {name: _dump_labels(labels) for name, axis in _AXES.items() if (labels := cells.on(axis))}


def _load_cells(stored: Json) -> Cells:
    cells = Cells()
    for name, labels in stored.items():
        cells = cells.with_labels(_AXES[name], _load_labels(labels))
    return cells


def _dump_labels(labels: Labels) -> Json:
    def side(items: tuple[str | Labels, ...]) -> list[str | Json]:
        return [item if isinstance(item, str) else _dump_labels(item) for item in items]

    return {"include": side(labels.include), "exclude": side(labels.exclude)}


def _load_labels(stored: Json) -> Labels:
    def side(items: list[str | Json]) -> tuple[str | Labels, ...]:
        return tuple(item if isinstance(item, str) else _load_labels(item) for item in items)

    return Labels(side(stored["include"]), side(stored["exclude"]))


def _dump_period(period: Period) -> Json:
    return {
        name: {"anchor": at.anchor, "amount": at.amount, "unit": at.unit, "day": at.day and at.day.isoformat()}
        for name, at in (("begins", period.begins), ("ends", period.ends))
    }


def _load_period(stored: Json) -> Period:
    def point(at: Json) -> Point:
        return Point(at["anchor"], at["amount"], at["unit"], date.fromisoformat(at["day"]) if at["day"] else None)

    return Period(point(stored["begins"]), point(stored["ends"]))
