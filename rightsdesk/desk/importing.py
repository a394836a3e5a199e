"""Adding a ledger to the stored catalogue, all of it or none."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from rightsdesk.desk.author import changing
from rightsdesk.desk.changes import Change, name_grant
from rightsdesk.desk.import_plan import ImportPlan, plan_import
from rightsdesk.desk.ledgers import ignored_json, rejected_json
from rightsdesk.rights.collector import collector_paused
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger, title_key
from rightsdesk.store import audit, database, grants, sources, steps
from rightsdesk.store.audit import Author
from rightsdesk.store.location import location
from rightsdesk.store.records import History, StaleError

_MOST_ITEMISED = 1000
"""More changes than this would bury the audit trail. Each grant's versions still have them."""


@dataclass(frozen=True)
class Choices:
    """What the user has agreed to. With none, an import only adds grants and updates those that came from files."""

    keep_rejected: bool = False
    overwrite_corrections: bool = False
    replace_deals: bool = False
    void_missing: bool = False


class ImportStoppedError(InputError):
    def __init__(self, reason: str, plan: ImportPlan) -> None:
        super().__init__(f"{reason} Nothing was imported.")
        self.plan = plan


@collector_paused()
def preview_import(ledger: Ledger) -> ImportPlan:
    with database.reading(location()) as db:
        return plan_import(db, ledger)


@collector_paused()
def import_ledger(ledger: Ledger, who: str, choices: Choices, previewed: str | None = None) -> ImportPlan:
    """`previewed` is the stamp of a plan that the user saw: if the catalogue has moved on since, nothing happens."""
    with changing(who) as (db, author):
        plan = plan_import(db, ledger)
        if previewed is not None and previewed != plan.stamp and (previewed or plan.heads):
            raise StaleError("The catalogue changed after this preview. Nothing was imported. Look at it again first.")
        if reason := obstacle(plan, choices):
            raise ImportStoppedError(reason, plan)
        if would_write(plan, choices):
            _apply(db, author, plan, choices)
    return plan


def would_write(plan: ImportPlan, choices: Choices) -> bool:
    overwrites, voids = choices.overwrite_corrections and plan.corrected, choices.void_missing and plan.missing
    return bool(plan.has_news or overwrites or voids)


def obstacle(plan: ImportPlan, choices: Choices) -> str:
    """Why this import can't go on, or ""."""
    if plan.newly_rejected and not choices.keep_rejected:
        bad = plan.newly_rejected[0]
        place = ", ".join(filter(None, (bad.source, f"row {bad.number}", bad.column)))
        return f"{place}: {bad.reason.removesuffix('.')}{_and_more(len(plan.newly_rejected), 'rejected')}."
    if plan.other_deals and not choices.replace_deals:
        old, new = plan.other_deals[0]
        return (
            f"{new.source}, row {new.number}: {name_grant(new)} has the id of another stored deal, {name_grant(old)}"
            f"{_and_more(len(plan.other_deals), 'like it')}."
        )
    return ""


def import_json(plan: ImportPlan, choices: Choices) -> dict[str, Any]:
    def listed(changes: list[Change]) -> list[dict[str, Any]]:
        return [
            {"grant": change.after.grant.reference, "changes": [part._asdict() for part in change.differences]}
            for change in changes
        ]

    return {
        "added": [row.grant.reference for row in plan.added],
        "changed": listed(_updates(plan, choices)),
        "unchanged": plan.unchanged,
        "corrections_kept": listed([] if choices.overwrite_corrections else plan.corrected),
        "other_deals": listed([] if choices.replace_deals else plan.other_deals),
        "missing": [row.grant.reference for row in plan.missing],
        "rejected": [rejected_json(bad) for bad in plan.rejected],
        "ignored": [ignored_json(row) for row in plan.ignored],
    }


def tally(plan: ImportPlan, choices: Choices) -> str:
    parts = [f"{len(plan.added):,} added", f"{len(_updates(plan, choices)):,} changed", f"{plan.unchanged:,} unchanged"]
    others = {
        "left as a person corrected them": 0 if choices.overwrite_corrections else len(plan.corrected),
        "rejected": len(plan.rejected),
        "no longer rejected": len(plan.mended),
        "ignored": len(plan.ignored),
        "no longer in the file" + (" and made void" if choices.void_missing else ""): len(plan.missing),
        "marked as owned": len(plan.owned),
    }
    return ", ".join(parts + [f"{count:,} {what}" for what, count in others.items() if count])


def _updates(plan: ImportPlan, choices: Choices) -> list[Change]:
    return [
        *plan.changed,
        *(plan.other_deals if choices.replace_deals else ()),
        *(plan.corrected if choices.overwrite_corrections else ()),
    ]


def _apply(db: Connection, author: Author, plan: ImportPlan, choices: Choices) -> None:
    updates = _updates(plan, choices)
    if choices.void_missing:
        updates += [Change(row, row._replace(status="void")) for row in plan.missing]
    rows = [*plan.added, *(change.after for change in updates)]
    grants.add_versions(db, author, [(row, plan.heads.get(row.grant.reference)) for row in rows], "imported")
    sources.save(db, plan.sources)
    marks = steps.histories(db, "owned")
    for title, title_id in plan.owned:
        key = title_key(title, title_id)
        seen = len(marks.get(key, History()).steps)
        steps.take(db, author, "owned", key, {"title": title, "title_id": title_id}, seen)
    lines = [("Imported a file", ", ".join(plan.files), tally(plan, choices))]
    for change in updates:
        by_person = plan.heads[change.before.grant.reference].kind != "imported"
        action = "Overwrote a correction" if by_person else "Changed a grant by import"
        if by_person or len(updates) <= _MOST_ITEMISED:
            lines.append((action, name_grant(change.after), change.summary))
    audit.record_many(db, author, lines)


def _and_more(count: int, what: str) -> str:
    return f" (and {count - 1:,} more {what})" if count > 1 else ""
