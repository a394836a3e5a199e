"""Checks film and TV licences for conflicts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rightsdesk.rights.errors import InputError

if TYPE_CHECKING:
    from rightsdesk.desk.check import Checked
    from rightsdesk.formats.dates import DateOrder

__all__ = ["InputError", "check"]


def check(text: str | bytes, *, date_order: DateOrder | None = None) -> Checked:
    """The desk's answer to a clearance request. Raises `InputError` if the request can't be read."""
    from rightsdesk.desk.check import check_request
    from rightsdesk.desk.desk import open_desk
    from rightsdesk.formats.request import parse_request

    return check_request(open_desk(), parse_request(text, date_order))
