"""A proposed deal, checked against a whole catalogue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import count, islice
from typing import NamedTuple

from rightsdesk.catalogue.catalogue import Catalogue
from rightsdesk.catalogue.findings import Incomplete, Query
from rightsdesk.catalogue.sweep import clear_proposed
from rightsdesk.desk.editing import save_grants
from rightsdesk.desk.findings import Finding, findings_of
from rightsdesk.rights.answer import Status
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Grant
from rightsdesk.rights.ledger import Ledger, Rejected, Row, title_key

_WORST_FIRST: tuple[Status, ...] = ("conflict", "incomplete", "review", "clear")
_PLACEHOLDER = "New "


class Line(NamedTuple):
    """One row of the deal."""

    row: Row
    findings: tuple[Finding, ...]
    others: tuple[Row, ...]
    """The catalogue's grants on its title."""
    unknown_title: str = ""
    """Why its title was not found. A misspelt title would otherwise look clear."""

    @property
    def status(self) -> Status:
        sections = {finding.section for finding in self.findings}
        if sections & {"conflict", "breach"}:
            return "conflict"
        if self.row.grant.missing:
            return "incomplete"
        return "review" if sections or self.unknown_title else "clear"

    @property
    def remarks(self) -> list[str]:
        said = [self.unknown_title] if self.unknown_title else []
        for finding in self.findings:
            others = replace(finding, rows=tuple(row for row in finding.rows if row is not self.row))
            said.append(": ".join(filter(None, (others.parties, finding.summary))))
        if said:
            return said
        if not self.others:
            return ["The catalogue has no other grant on this title."]
        unseen = sum(not row.grant.clauses for row in self.others)
        checked = f"Checked against {len(self.others)} grant{'' if len(self.others) == 1 else 's'}"
        return [f"{checked}, {unseen} of them on the deal summary only." if unseen else f"{checked}."]


@dataclass(frozen=True)
class Clearance:
    lines: tuple[Line, ...]
    findings: tuple[Finding, ...]
    unread: tuple[Rejected, ...]
    """Rows of the deal that couldn't be read, and so weren't checked."""
    assumptions: tuple[str, ...]
    as_of: date

    @property
    def status(self) -> Status:
        statuses: list[Status] = [line.status for line in self.lines]
        return min([*statuses, "incomplete" if self.unread else "clear"], key=_WORST_FIRST.index)

    @property
    def headline(self) -> str:
        total = len(self.lines) + len(self.unread)
        hit = sum(line.status == self.status for line in self.lines)
        hit += len(self.unread) if self.status == "incomplete" else 0
        share = "this deal" if total == 1 else f"{hit} of this deal's {total} rows"
        return {
            "conflict": f"Conflict: {share} can't be granted as proposed. Send to a rights lawyer.",
            "incomplete": f"Incomplete: {share} can't be checked yet. Get the missing facts and check again.",
            "review": f"Needs review: no conflict on the known facts, but a person must look at {share} first.",
            "clear": "Clear: this deal conflicts with nothing in the catalogue, and lies within the rights held.",
        }[self.status]


def clear_deal(catalogue: Catalogue, proposal: Ledger, as_of: date) -> Clearance:
    if not (proposal.rows or proposal.rejected):
        raise InputError("The deal has no rows yet.")
    if any(row.direction == "in" for row in proposal.rows):
        raise InputError("Only a sale can be cleared. Add rights that you have acquired on the Catalogue page.")
    placed = [_placed(catalogue, row) for row in _with_free_ids(catalogue, proposal.rows)]
    result = clear_proposed(catalogue, [row for row, _ in placed], as_of)
    findings = findings_of(result, catalogue)
    lines = [
        Line(row, tuple(f for f in findings if _touches(f, row)), tuple(catalogue.rows_of(row.title_key)), unknown)
        for row, unknown in placed
    ]
    relevant = tuple(finding for finding in findings if any(_touches(finding, line.row) for line in lines))
    return Clearance(tuple(lines), relevant, proposal.rejected, (*proposal.assumptions, *result.assumptions), as_of)


def save_as_offer(clearance: Clearance, expires: date | None, who: str) -> list[str]:
    """Gives the new grants' ids. An offer blocks nothing in avails, but every later check and sweep sees it."""
    if clearance.unread:
        raise InputError("Mend the rows that couldn't be read before saving this deal.")
    if not all(line.row.grant.licensee for line in clearance.lines):
        raise InputError("Name the licensee before saving this deal.")
    if expires and expires < clearance.as_of:
        raise InputError("The offer would already have expired. Choose a later day.")
    offers = [
        row._replace(
            grant=row.grant._replace(reference="") if row.grant.reference.startswith(_PLACEHOLDER) else row.grant,
            status="offer",
            offer_expires=expires or row.offer_expires,
        )
        for row in (line.row for line in clearance.lines)
    ]
    return save_grants(offers, who, f"Clear a new deal. {clearance.headline}")


def _with_free_ids(catalogue: Catalogue, rows: Sequence[Row]) -> list[Row]:
    """A row that shared a stored grant's id would stand in for it, and so hide it from the check."""
    taken = {"", *(row.grant.reference for row in catalogue.ledger.rows)}
    names = (name for number in count(1) if (name := f"{_PLACEHOLDER}{number}") not in taken)
    return [
        row._replace(
            grant=row.grant._replace(reference=next(names)) if row.grant.reference in taken else row.grant,
            status="signed",
        )
        for row in rows
    ]


def _placed(catalogue: Catalogue, row: Row) -> tuple[Row, str]:
    """The row under the catalogue's own key for its title."""
    by_id = title_key("", row.title_id)
    try:
        key = by_id if by_id in catalogue.titles else catalogue.find_title(row.grant.title)
    except InputError as error:
        return row._replace(title_key=title_key(row.grant.title, row.title_id)), str(error)
    known = next((other.title_id for other in catalogue.rows_of(key) if other.title_id), "")
    return row._replace(title_key=key, title_id=known or row.title_id), ""


def _touches(finding: Finding, row: Row) -> bool:
    item = finding.item
    if isinstance(item, Rejected) or (isinstance(item, Query) and item.row is None):
        return item.title_key in ("", row.title_key)
    return any(row is other for other in (*finding.rows, *(item.might_hit if isinstance(item, Incomplete) else ())))


def example_deal(catalogue: Catalogue, as_of: date) -> Ledger:
    """Something to try: the rights of an exclusive sale, asked for on the first few titles."""
    start, end = date(as_of.year + 1, 1, 1), date(as_of.year + 2, 12, 31)
    sales = [row for row in catalogue.ledger.rows if row.direction == "out" and not row.grant.missing]
    sold = next((row.grant for row in sales if row.grant.exclusive and start <= (row.grant.end or start)), None)
    territory, platform = (sold.territory, sold.platform) if sold else ("France", "SVOD")
    facts = Grant("", "", "Example Streaming", "", territory, platform, "All languages", start, end, exclusive=True)
    firsts = (rows[0] for rows in islice(catalogue.by_title.values(), 6))
    return Ledger(tuple(Row(facts._replace(title=r.grant.title), r.title_key, title_id=r.title_id) for r in firsts))
