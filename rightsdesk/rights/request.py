"""A clearance request: two grants on one title."""

from dataclasses import dataclass
from datetime import date

from rightsdesk.rights.grant import Grant
from rightsdesk.rights.terms import Span


@dataclass(frozen=True, slots=True)
class Request:
    a: Grant
    b: Grant
    title: str = ""
    reference: str = ""
    review_date: date | None = None
    horizon_days: int | None = None
    details: tuple[tuple[str, str], ...] = ()
    """Every line of Title And Request, as (label, value)."""
    notes: str = ""
    """Shown, never read for terms."""
    contact: str = ""
    """Never leaves the machine."""
    banner: str = ""
    prints_policy: bool = False
    strays: tuple[tuple[Span, str], ...] = ()
    """Text that could be tied to neither grant, each with the reason. It goes to review."""
    source: str = ""
    """The decoded page that clause offsets count in; empty when the request came from no page."""
