import pytest

from rightsdesk.rights.policy import decide
from rightsdesk.rights.position import Position
from rightsdesk.rights.terms import Doubt, Reading
from tests.rights.builders import REVIEW_DATE


@pytest.fixture
def position(desk):
    def bind(deal):
        grant, found = deal
        terms = tuple(item for item in found if not isinstance(item, Doubt))
        doubts = tuple(item for item in found if isinstance(item, Doubt))
        return Position(grant, Reading(terms, doubts), desk.vocabulary)

    return bind


@pytest.fixture
def ask(desk, position):
    return lambda a, b, on=REVIEW_DATE: decide(position(a), position(b), on, desk.policy)
