"""A draft grant as a person corrected and confirmed it, and what can then be done with it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rightsdesk import config
from rightsdesk.desk.check import Checked, check_request
from rightsdesk.desk.contracts import ReadContract
from rightsdesk.desk.desk import Desk
from rightsdesk.desk.stored import NOTHING_STORED, stored_ledger
from rightsdesk.formats.values import check_window
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.grant import Clause, Grant
from rightsdesk.rights.ledger import Ledger, Row, title_key
from rightsdesk.rights.request import Request

if TYPE_CHECKING:
    from rightsdesk.desk.new_deal import Clearance


@dataclass(frozen=True)
class ConfirmedGrant:
    """Only `confirm` makes one, and only one of these can be checked or saved."""

    read: ReadContract
    grant: Grant
    licensor: str

    @property
    def row(self) -> Row:
        extra = (("Licensor", self.licensor),) if self.licensor else ()
        return Row(self.grant, title_key(self.grant.title), source=self.read.name, extra=extra)


def confirm(desk: Desk, read: ReadContract, summary: Grant, licensor: str, pages_seen: bool = False) -> ConfirmedGrant:
    """`summary` holds the facts as the person left them. One that is still blank makes every check incomplete."""
    if not summary.title:
        raise InputError("Fill in the title first: grants are checked against others on the same title.")
    check_window(summary.start, summary.end)
    clauses = _clauses_to_keep(desk, read, summary) + (() if pages_seen else _unseen_pages(read))
    return ConfirmedGrant(read, summary._replace(clauses=clauses), licensor)


def check_contracts(desk: Desk, first: ConfirmedGrant, second: ConfirmedGrant) -> Checked:
    a, b = first.grant, second.grant
    if title_key(a.title) != title_key(b.title):
        raise InputError(
            f'These contracts are for two titles, "{a.title}" and "{b.title}", so there is nothing to compare. '
            "If it is one title under two names, give both drafts the same name."
        )
    return check_request(desk, Request(a, b, title=a.title, review_date=config.today()))


def check_against_catalogue(desk: Desk, confirmed: ConfirmedGrant) -> "Clearance":
    from rightsdesk.desk.catalogue import open_catalogue
    from rightsdesk.desk.new_deal import clear_deal

    if (ledger := stored_ledger()) is None:
        raise InputError(NOTHING_STORED)
    return clear_deal(open_catalogue(desk, ledger), Ledger((confirmed.row,)), config.today())


def save(confirmed: ConfirmedGrant, who: str) -> str:
    """Gives the new grant's id."""
    from rightsdesk.desk.editing import save_grant

    if twin := stored_twin(confirmed):
        raise InputError(f"This grant is already in the catalogue, as {twin}.")
    return save_grant(confirmed.row, who, confirmed.read.name, confirmed.read.encumbrances)


def stored_twin(confirmed: ConfirmedGrant) -> str:
    """The id of a stored grant with the same facts, if there is one."""
    ledger, wanted = stored_ledger(), confirmed.grant._replace(clauses=())
    rows = (row for row in (ledger.rows if ledger else ()) if row.status != "void")
    return next((row.grant.reference for row in rows if row.grant._replace(reference="", clauses=()) == wanted), "")


def _clauses_to_keep(desk: Desk, read: ReadContract, summary: Grant) -> tuple[Clause, ...]:
    """Every sweep reads a grant's clauses again, so boilerplate is left out if the reading stays the same."""
    paper = read.contract.paper
    everything = paper.outline.clauses
    whole = desk.reader.read(everything, summary.licensee)
    starts = [term.place.start for term in read.terms] + [fact.start for fact in read.contract.draft.facts.values()]
    wanted = {paper.outline.clause_at(start) for start in starts}
    wanted |= {span.clause for term in whole.terms for span in term.spans}
    wanted |= {doubt.span.clause for doubt in whole.doubts if doubt.span}
    defining = {paper.outline.clause_at(statement.start) for statement in paper.definitions}
    for chosen in (wanted, wanted | defining):
        kept = tuple(clause for clause in everything if clause in chosen)
        reading = desk.reader.read(kept, summary.licensee)
        if (reading.terms, reading.doubts) == (whole.terms, whole.doubts):
            return kept
    return everything


def _unseen_pages(read: ReadContract) -> tuple[Clause, ...]:
    """A keyed holdback with no length is always a doubt, so no check is clear on half a contract."""
    pages = ", ".join(map(str, read.document.pages_without_text))
    line = f"CLAUSE: HOLDBACK not known. The file has no text on page {pages}, so any term there was not read."
    return (Clause(f"Page {pages}", line),) if pages else ()
