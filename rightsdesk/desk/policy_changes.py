"""Trying a change to the policy on a catalogue, and then saving it."""

from dataclasses import replace
from datetime import date
from threading import Lock
from typing import NamedTuple

from rightsdesk import config
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk import overrides
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.desk import Desk, desk_with, open_desk
from rightsdesk.desk.findings import Finding, findings_of
from rightsdesk.desk.flips import Flip, flips_between
from rightsdesk.desk.policy_edits import Edit
from rightsdesk.desk.stored import stored_ledger, stored_stamp
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.ledger import Ledger

_saving = Lock()


class Preview(NamedTuple):
    edit: Edit
    flips: list[Flip]
    stamp: object
    """The user's files and store, as they were when the flips were worked out."""

    @property
    def is_current(self) -> bool:
        return self.stamp == _stamp()

    @property
    def cleared(self) -> int:
        """Conflicts that would no longer be shown as conflicts."""
        return sum(_is_conflict(before) and not _is_conflict(after) for before, after in self.flips)


def preview(edit: Edit, ledger: Ledger, as_of: date) -> Preview:
    """Writes nothing."""
    stamp, now = _stamp(), open_desk()
    after = _findings(_desk_after(now, edit), ledger, as_of)
    flips = flips_between(_findings(now, ledger, as_of), after)
    # A lost conflict matters most, then a new one.
    flips.sort(key=lambda flip: (_is_conflict(flip.before) == _is_conflict(flip.after), _is_conflict(flip.after)))
    return Preview(edit, flips, stamp)


def save_change(seen: Preview, who: str) -> None:
    """Where there is a store, the file and the line in the audit trail are both saved, or neither is."""
    edit = seen.edit
    path = config.home() / edit.file
    with _saving:
        if not seen.is_current:
            raise InputError("The policy or the catalogue has changed since this preview. Preview the change again.")
        old, new = overrides.contents(path), overrides.rewritten(path, edit.table, edit.rows)
        if not stored_stamp():
            overrides.write(path, new)
            return
        from rightsdesk.desk.author import changing
        from rightsdesk.store import audit

        try:
            with changing(who) as (db, author):
                detail = f"{edit.summary} Findings changed: {len(seen.flips):,}." if stored_ledger() else edit.summary
                audit.record(db, author, "Changed the policy", edit.subject, detail)
                overrides.write(path, new)
        except InputError:
            if overrides.contents(path) == new:
                overrides.write(path, old)
            raise


def _desk_after(now: Desk, edit: Edit) -> Desk:
    policy, path = now.policy, config.home() / "vocabulary.toml"
    own = config.read_toml(path)
    if edit.table:
        own = overrides.with_rows(own, edit.table, edit.rows)
    else:
        policy = replace(policy, **edit.rows)
    vocabulary = config.vocabulary_with(own, policy, "After this change")
    return replace(desk_with(policy, vocabulary), confirmed=now.confirmed)


def _findings(desk: Desk, ledger: Ledger, as_of: date) -> dict[str, Finding]:
    """Each summary also gives urgency and doubts, since a change of policy may move only those."""
    found = {}
    for finding in findings_of(sweep(open_catalogue(desk, ledger), as_of), desk):
        doubts = f" Points to review: {len(finding.review)}." if finding.review else ""
        summary = f"{'Urgent. ' * finding.urgent}{finding.summary.removesuffix('.')}.{doubts}"
        found[finding.key] = replace(finding, summary=summary)
    return found


def _is_conflict(finding: Finding | None) -> bool:
    return finding is not None and finding.status == "conflict"


def _stamp() -> object:
    return config.overrides_stamp(), stored_stamp()
