"""What a change would do to the findings."""

from collections.abc import Sequence

from rightsdesk.desk.findings import Finding
from rightsdesk.desk.flips import Flip
from rightsdesk.reports.wording import STATUS_NAMES
from rightsdesk.ui import kit
from rightsdesk.ui.downloads import Records, list_downloads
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


def flip_downloads(flips: Sequence[Flip], key: str) -> None:
    """Apart from `show_flips`, since a form can't hold a download."""
    if flips:
        list_downloads("changed-findings", lambda: _records(flips), key)


def _records(flips: Sequence[Flip]) -> Records:
    for before, after in flips:
        if finding := after or before:
            now, afterwards = (f"{_name(each)}: {each.summary}" if each else "Clear" for each in (before, after))
            yield {"Finding": finding.subject, "Now": now, "Afterwards": afterwards}


def _name(finding: Finding) -> str:
    return "Past breach" if finding.section == "breach" else STATUS_NAMES[finding.status]


def _state(finding: Finding | None) -> Html:
    if finding is None:
        return badge("Clear", "clear")
    return join([badge(_name(finding), finding.status), muted(finding.summary)])
