"""A ledger as the desk understood it: its grants resolved, and the labels that meant nothing."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from rightsdesk.desk.desk import Desk
from rightsdesk.desk.ledgers import ignored_json, rejected_json
from rightsdesk.rights.days import OPEN_END
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.labels import label_key
from rightsdesk.rights.ledger import Ignored, Ledger, Row
from rightsdesk.rights.ledger_cells import EXCLUSIVITY
from rightsdesk.rights.resolve import Field, Resolver
from rightsdesk.rights.scope import AXES, Axis
from rightsdesk.rights.terms import Definition
from rightsdesk.rights.titles import close_titles
from rightsdesk.rights.vocabulary import Vocabulary

COLUMN_OF = dict(zip(AXES, ("content", "territory", "platform", "languages"), strict=True))
_JSON_KEYS = {Axis.TERRITORY: "territories", Axis.PLATFORM: "platforms", Axis.LANGUAGE: "languages"}
_MOST_SUGGESTED = 200


class UnknownLabel(NamedTuple):
    column: str
    label: str
    rows: int
    suggestions: tuple[str, ...]


class Understanding:
    """Resolves each distinct field once, by its own contract's definitions and then the house vocabulary."""

    def __init__(self, desk: Desk, ledger: Ledger) -> None:
        self.desk = desk
        self.ledger = ledger
        self.rows = [row for row in ledger.rows if row.status != "void"]
        self._resolvers: dict[tuple[Definition, ...], Resolver] = {}
        self._by_clauses: dict[int, Resolver] = {}
        self._codes: dict[tuple[Axis, int], tuple[list[str], list[str]]] = {}

    def field(self, grant: Grant, axis: Axis) -> Field:
        return self._resolver(grant).field(axis, grant.fields[axis])

    def say(self, grant: Grant, axis: Axis) -> str:
        """A field's leaves in words; "" if it is missing."""
        if not grant.fields[axis]:
            return ""
        return self.desk.vocabulary.say(axis, self.field(grant, axis).scope.bounds()[axis])

    def ignored(self) -> list[Ignored]:
        void = [Ignored(row.number, "Void", row.source) for row in self.ledger.rows if row.status == "void"]
        return sorted([*self.ledger.ignored, *void], key=lambda row: (row.source, row.number))

    def close_titles(self) -> list[tuple[str, str]]:
        return similar_titles(self.ledger)

    def unknown_labels(self) -> list[UnknownLabel]:
        """The commonest first."""
        counts: Counter[tuple[Axis, str]] = Counter()
        resolvers = [self._resolver(row.grant) for row in self.rows]
        for axis, column in COLUMN_OF.items():
            texts = (getattr(row.grant, column) for row in self.rows)
            for (resolver, text), rows in Counter(zip(resolvers, texts, strict=True)).items():
                for use in resolver.field(axis, text).uses:
                    if use.source is None:
                        counts[use.axis, use.label] += rows
        return [
            UnknownLabel(
                COLUMN_OF[axis], label, rows, suggest(self.desk.vocabulary, axis, label) if at < _MOST_SUGGESTED else ()
            )
            for at, ((axis, label), rows) in enumerate(counts.most_common())
        ]

    def grants_json(self) -> Iterator[dict[str, Any]]:
        return map(self._grant_json, self.rows)

    def notes_json(self) -> dict[str, Any]:
        return {
            "rejected": list(map(rejected_json, self.ledger.rejected)),
            "ignored": list(map(ignored_json, self.ignored())),
            "assumptions": list(self.ledger.assumptions),
            "unknown_labels": [unknown._asdict() for unknown in self.unknown_labels()],
            "close_titles": self.close_titles(),
        }

    def _resolver(self, grant: Grant) -> Resolver:
        if (resolver := self._by_clauses.get(id(grant.clauses))) is None:
            definitions = tuple(term for term in self.desk.read(grant).terms if isinstance(term, Definition))
            if definitions not in self._resolvers:
                self._resolvers[definitions] = Resolver(self.desk.vocabulary, definitions)
            resolver = self._by_clauses[id(grant.clauses)] = self._resolvers[definitions]
        return resolver

    def _grant_json(self, row: Row) -> dict[str, Any]:
        grant = row.grant
        scopes: dict[str, list[str]] = {}
        for axis, key in _JSON_KEYS.items():
            mask = self.field(grant, axis).scope.bounds()[axis] if grant.fields[axis] else 0
            if (axis, mask) not in self._codes:
                included, excluded = (
                    sorted(leaf.code.upper() if axis is Axis.PLATFORM else leaf.code for leaf in leaves)
                    for leaves in self.desk.vocabulary.describe(axis, mask)
                )
                self._codes[axis, mask] = included, excluded
            scopes[key], scopes[f"{key}_excluded"] = self._codes[axis, mask]
        return {
            "grant_id": grant.reference,
            "title": grant.title,
            "licensee": grant.licensee,
            **scopes,
            "start": grant.start and grant.start.isoformat(),
            "end": grant.end.isoformat() if grant.end and grant.end != OPEN_END else None,
            "exclusivity": EXCLUSIVITY[grant.exclusive] or None,
            "missing": list(grant.missing),
            "content": grant.content or None,
            "title_id": row.title_id or None,
            "deal_id": row.deal_id or None,
            "direction": row.direction,
            "status": row.status,
            "offer_expires": row.offer_expires and row.offer_expires.isoformat(),
            "parent_grant": row.parent_grant or None,
            "signed": grant.signed and grant.signed.isoformat(),
            "fee": None if grant.fee is None else int(grant.fee) if grant.fee == int(grant.fee) else float(grant.fee),
            "currency": grant.currency or None,
            "clauses": [{"clause": c.ref, "heading": c.heading, "text": c.text} for c in grant.clauses],
            "extra": dict(row.extra),
            "file": row.source,
            "row": row.number,
        }


def similar_titles(ledger: Ledger) -> list[tuple[str, str]]:
    """Pairs of titles that may be one. Two titles that both have ids have been told apart by the user."""
    by_id = {name for key, name in ledger.titles.items() if key.startswith("id ")}
    if len(by_id) == len(ledger.titles):
        return []
    return [pair for pair in close_titles(ledger.titles.values()) if not by_id.issuperset(pair)]


def suggest(vocabulary: Vocabulary, axis: Axis, label: str) -> tuple[str, ...]:
    """Known names that look like this label, or hold it. They are never applied unasked: Niger looks like Nigeria."""
    spellings = {label_key(name): name for name in vocabulary.spellings(axis)}
    key = label_key(label[:100])
    close = get_close_matches(key, spellings, 5, 0.75)
    close += [
        known for known in spellings if len(known) > 3 and (f" {key} " in f" {known} " or f" {known} " in f" {key} ")
    ]
    entries = (vocabulary.find(axis, spellings[known]) for known in close)
    return tuple(dict.fromkeys(entry.name for entry in entries if entry))[:3]
