"""A reading in a few words, so that a case can state it."""

from rightsdesk.rights.grant import Clause
from rightsdesk.rights.terms import CarveOut, Definition, Holdback


def clauses_of(text):
    """Clauses are set apart by "||", and numbered 4.1, 5.1 and so on."""
    return tuple(Clause(f"{number}.1", part.strip()) for number, part in enumerate(text.split("||"), 4))


def say_reading(reading):
    said = list(dict.fromkeys(map(say_term, reading.terms)))
    if any(mark.status == "unread" for mark in reading.marks):
        said.append("unread")
    return "; ".join(said) or "harmless"


def say_term(term):
    if isinstance(term, Definition):
        return f"{term.label} = {say_labels(term.labels)}"
    unless = [f"unless {say_cells(cells)}" for cells in getattr(term, "unless", ())]
    if isinstance(term, Holdback):
        kind = "licensee's promise" if term.by_licensee else "holdback"
        words = [kind, say_cells(term.cells), *map(say_period, term.periods), *unless]
    elif isinstance(term, CarveOut):
        words = ["shared" if term.exclusivity_only else "not granted", say_cells(term.cells), *unless]
    else:
        kind = {True: "exclusive grant", False: "non-exclusive grant", None: "grant"}[term.exclusive]
        words = [kind, say_cells(term.cells), say_period(term.window) if term.window else ""]
    return " ".join(filter(None, words))


def say_cells(cells):
    return " / ".join(say_labels(labels) for labels in cells if labels)


def say_labels(labels):
    if isinstance(labels, str):
        return labels
    excluded = f" (less {', '.join(map(say_labels, labels.exclude))})" if labels.exclude else ""
    return ", ".join(dict.fromkeys(map(say_labels, labels.include))) + excluded


def say_period(period):
    def say(point):
        anchor = f"{point.anchor} {point.day}" if point.day else point.anchor
        return anchor + (f"{point.amount:+} {point.unit}" if point.amount else "")

    return f"[{say(period.begins)}, {say(period.ends)}]"
