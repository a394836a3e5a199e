"""Which findings a change would flip, shown before it is saved."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.sweep import sweep
from rightsdesk.desk.catalogue import open_catalogue
from rightsdesk.desk.confirmed import PersonReading, plain_words
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.findings import Finding, findings_of
from rightsdesk.rights.ledger import Ledger, Row
from rightsdesk.rights.titles import link_titles


class Flip(NamedTuple):
    """None is clear."""

    before: Finding | None
    after: Finding | None


def flips_of_row(desk: Desk, ledger: Ledger, changed_row: Row, as_of: date) -> list[Flip]:
    """With a stored row's id, it takes that row's place. Otherwise it is added."""
    name = changed_row.grant.reference or "The new grant"
    waiting = {name: changed_row._replace(grant=changed_row.grant._replace(reference=name))}
    kept = [waiting.pop(row.grant.reference, row) for row in ledger.rows]
    changed = link_titles(replace(ledger, rows=(*kept, *waiting.values())))
    before, after = open_catalogue(desk, ledger), open_catalogue(desk, changed)
    if before.tracks_rights_in != after.tracks_rights_in:
        return _compare(before, after, as_of)
    touched = [
        row for side in (ledger, changed) for row in side.rows if name in (row.grant.reference, row.parent_grant)
    ]
    keys = {row.title_key for row in touched}
    return _compare(before.only(keys), after.only(keys), as_of)


def flips_of_reading(desk: Desk, ledger: Ledger, reading: PersonReading, as_of: date) -> list[Flip]:
    words = plain_words(reading.words)
    keys = {row.title_key for row in ledger.rows if any(plain_words(c.text) == words for c in row.grant.clauses)}
    wiser = replace(desk, confirmed=desk.confirmed.adding(reading))
    return _compare(open_catalogue(desk, ledger).only(keys), open_catalogue(wiser, ledger).only(keys), as_of)


def _compare(before: Catalogue, after: Catalogue, as_of: date) -> list[Flip]:
    old, new = ({f.key: f for f in findings_of(sweep(side, as_of), side)} for side in (before, after))
    return flips_between(old, new)


def flips_between(old: dict[str, Finding], new: dict[str, Finding]) -> list[Flip]:
    """Each side's findings are by key."""
    pairs = (Flip(old.get(key), new.get(key)) for key in new | old)
    return [flip for flip in pairs if _gist(flip.before) != _gist(flip.after)]


def _gist(finding: Finding | None) -> object:
    return finding and (finding.section, finding.summary, len(finding.review))
