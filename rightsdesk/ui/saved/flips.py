"""What a change would do to the findings."""

from collections.abc import Sequence

from rightsdesk.desk.findings import Finding
from rightsdesk.desk.flips import Flip
from rightsdesk.reports.wording import STATUS_NAMES
from rightsdesk.ui import kit
from rightsdesk.ui.markup import Html, badge, join, muted

_MOST_SHOWN = 25


def show_flips(flips: Sequence[Flip]) -> None:
    if not flips:
        kit.notice("neutral", "No finding would change.")
        return
    kit.show(f"This would change {len(flips):,} finding{'' if len(flips) == 1 else 's'}:")
    lines = [
        [finding.subject, _state(before), _state(after)]
        for before, after in flips[:_MOST_SHOWN]
        if (finding := after or before)
    ]
    kit.table(["Finding", "Now", "Afterwards"], lines)
    if len(flips) > _MOST_SHOWN:
        kit.caption(f"And {len(flips) - _MOST_SHOWN:,} more.")


def _state(finding: Finding | None) -> Html:
    if finding is None:
        return badge("Clear", "clear")
    name = "Past breach" if finding.section == "breach" else STATUS_NAMES[finding.status]
    return join([badge(name, finding.status), muted(finding.summary)])
