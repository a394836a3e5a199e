"""What is new since the last sweep of the stored catalogue."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from rightsdesk.desk.findings import Finding
from rightsdesk.store import database, sweeps
from rightsdesk.store.location import location


class News(NamedTuple):
    since: datetime
    new: list[Finding]
    changed: list[Finding]
    gone: int


def note_sweep(findings: Sequence[Finding]) -> News | None:
    """Compare a sweep with the last one that saw something else, so that looking twice doesn't wipe out the news.

    None while there is no such sweep.
    """
    now = {finding.key: finding.facts for finding in findings}
    with database.reading(location()) as db:
        if db is None:
            return None
        stamp, noted = database.stamps(db).catalogue, sweeps.latest(db)
    if not noted or (noted[0].stamp, noted[0].findings) != (stamp, now):
        with database.writing(location()) as db:
            # Another visitor may have noted the same sweep while we waited.
            if not (noted := sweeps.latest(db)) or (noted[0].stamp, noted[0].findings) != (stamp, now):
                sweeps.note(db, stamp, now)
                noted = sweeps.latest(db)
    if len(noted) < 2:
        return None
    then = noted[1].findings
    return News(
        noted[1].at,
        [finding for finding in findings if finding.key not in then],
        [finding for finding in findings if then.get(finding.key, finding.facts) != finding.facts],
        len(then.keys() - now.keys()),
    )
