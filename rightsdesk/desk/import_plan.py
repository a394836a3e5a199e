"""What an import would do to the stored catalogue. Nothing is written here."""

from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import Connection

from rightsdesk.desk.changes import Change
from rightsdesk.desk.stored_loading import rejected_key
from rightsdesk.rights.grant import licensee_key
from rightsdesk.rights.ledger import Ignored, Ledger, Rejected, Row, title_key
from rightsdesk.store import database, grants, sources, steps
from rightsdesk.store.grants import Head
from rightsdesk.store.row_format import dump_row
from rightsdesk.store.sources import Source


@dataclass
class ImportPlan:
    stamp: str = ""
    """Of the catalogue that it was worked out against."""
    files: list[str] = field(default_factory=list)
    added: list[Row] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: int = 0
    """Counts a row that a person has corrected, if the file still says what it said before."""
    corrected: list[Change] = field(default_factory=list)
    """A person changed the stored grant, and the file now says something else again."""
    other_deals: list[Change] = field(default_factory=list)
    """The file uses a stored grant's id for what looks like another deal."""
    missing: list[Row] = field(default_factory=list)
    """Stored from this file, or an earlier copy of it, and no longer in it."""
    rejected: list[Rejected] = field(default_factory=list)
    newly_rejected: list[Rejected] = field(default_factory=list)
    mended: list[Rejected] = field(default_factory=list)
    """Rejected in an earlier import, and now readable or gone from their file."""
    ignored: list[Ignored] = field(default_factory=list)
    owned: list[tuple[str, str]] = field(default_factory=list)
    """The name and id of each title that would be newly marked as owned."""
    sources: dict[str, Source] = field(default_factory=dict)
    heads: dict[str, Head] = field(default_factory=dict, repr=False)

    @property
    def has_news(self) -> bool:
        return bool(self.added or self.changed or self.other_deals or self.owned or self.sources)


def plan_import(db: Connection | None, ledger: Ledger) -> ImportPlan:
    plan = ImportPlan(rejected=list(ledger.rejected), ignored=list(ledger.ignored))
    plan.files = sorted({row.source for row in ledger.rows} | {bad.source for bad in ledger.rejected})
    if db:
        plan.stamp, plan.heads = database.stamps(db).catalogue, grants.heads(db)
    _sort_rows(plan, ledger, grants.last_imported(db) if db else {})
    _find_missing(plan, ledger)
    _sort_rejected(plan, ledger, sources.load(db) if db else {})
    marked = {key for key, history in steps.histories(db, "owned").items() if history.standing} if db else set()
    owned = {row.title_key: (row.grant.title, row.title_id) for row in ledger.rows if row.title_key in ledger.owned}
    plan.owned = [name for name in owned.values() if title_key(*name) not in marked]
    return plan


def _sort_rows(plan: ImportPlan, ledger: Ledger, last_imported: dict[str, str]) -> None:
    for row in ledger.rows:
        if (head := plan.heads.get(row.grant.reference)) is None:
            plan.added.append(row)
        elif dump_row(row) in (head.record, last_imported.get(head.grant_id)):
            plan.unchanged += 1
        elif _is_another_deal(change := Change(head.row, row)):
            plan.other_deals.append(change)
        else:
            (plan.changed if head.kind == "imported" else plan.corrected).append(change)


def _is_another_deal(change: Change) -> bool:
    """Two ledgers can both count from G1. Overwriting one's deal with the other's would hide its conflicts."""
    old, new = change.before.grant, change.after.grant
    who_or_what = (title_key(old.title) != title_key(new.title)) + (
        bool(old.licensee) and licensee_key(old.licensee) != licensee_key(new.licensee)
    )
    return who_or_what == 2 or (who_or_what == 1 and (old.territory, old.start) != (new.territory, new.start))


def _find_missing(plan: ImportPlan, ledger: Ledger) -> None:
    """A file gets renamed as it is revised, so one that has half of another's rows counts as a later copy of it."""
    present = {row.grant.reference for row in ledger.rows} | {bad.grant_id for bad in ledger.rejected}
    sizes = Counter(head.source for head in plan.heads.values())
    shared = Counter(head.source for head in plan.heads.values() if head.grant_id in present)
    copies = {name for name, size in sizes.items() if name and (name in plan.files or 2 * shared[name] >= size)}
    absent = (head.row for head in plan.heads.values() if head.source in copies and head.grant_id not in present)
    plan.missing = [row for row in absent if row.status != "void"]


def _sort_rejected(plan: ImportPlan, ledger: Ledger, stored: dict[str, Source]) -> None:
    written = [*plan.added, *(change.after for change in (*plan.changed, *plan.corrected, *plan.other_deals))]
    written_ids, contributing = {row.grant.reference for row in written}, {row.source for row in written}
    still = {rejected_key(bad) for bad in ledger.rejected}
    known = {rejected_key(bad) for source in stored.values() for bad in source.rejected}
    plan.newly_rejected = [bad for bad in ledger.rejected if rejected_key(bad) not in known]
    for name in dict.fromkeys([*stored, *plan.files]):
        before = stored.get(name, Source())
        kept: list[Rejected] = []
        for bad in before.rejected:
            # A repeated id was rejected beside a readable row with that id, which therefore mends nothing.
            mended = name in plan.files or (bad.grant_id in written_ids and bad.column not in ("grant_id", ""))
            (plan.mended if mended and rejected_key(bad) not in still else kept).append(bad)
        kept += [bad for bad in plan.newly_rejected if bad.source == name]
        speaks = name in contributing or (name in plan.files and name in stored)
        after = Source(tuple(kept), ledger.assumptions if speaks else before.assumptions)
        if after != before:
            plan.sources[name] = after
