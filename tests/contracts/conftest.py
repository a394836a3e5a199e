import pytest

from rightsdesk.desk.contracts import read_contract


@pytest.fixture
def read(desk):
    return lambda source: read_contract(desk, source.encode() if isinstance(source, str) else source, "deal")
