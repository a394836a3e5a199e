"""A ledger under the desk's policy, and any two of its rows as a single check."""

from datetime import date

from rightsdesk.catalogue.catalogue import Catalogue, has_rights_in
from rightsdesk.desk.check import Checked, check_request
from rightsdesk.desk.desk import Desk
from rightsdesk.formats.ledger.cells import is_acquisition
from rightsdesk.rights.ledger import Ledger, Row
from rightsdesk.rights.request import Request


def open_catalogue(desk: Desk, ledger: Ledger) -> Catalogue:
    return Catalogue(ledger, desk.vocabulary, desk.policy, desk.read, _tracks_rights_in(ledger))


def _tracks_rights_in(ledger: Ledger) -> bool:
    """A rejected acquisition counts too, or one bad date would make every other title wholly owned."""
    return has_rights_in(ledger.rows) or any(is_acquisition(dict(bad.cells)) for bad in ledger.rejected)


def request_for(a: Row, b: Row, as_of: date) -> Request:
    reference = f"{a.grant.reference} and {b.grant.reference}"
    return Request(a.grant, b.grant, title=a.grant.title, reference=reference, review_date=as_of)


def check_pair(desk: Desk, a: Row, b: Row, as_of: date) -> Checked:
    return check_request(desk, request_for(a, b, as_of))
