import pytest

from rightsdesk.config import DATA
from rightsdesk.formats.request import parse_request
from rightsdesk.llm import client
from tests.model.stand_in import stand_in


@pytest.fixture
def waits(monkeypatch):
    """The pauses between retries, which are recorded and not taken."""
    asked = []
    monkeypatch.setattr("rightsdesk.llm.client.sleep", asked.append)
    return asked


@pytest.fixture
def server(home, monkeypatch, waits):
    """A stand-in model, with the settings pointing at it."""
    client._model_for.cache_clear()
    for name in ("DAILY_CALL_CAP", "MODEL_MAX_TOKENS", "MODEL_TIMEOUT", "MODEL_CONCURRENCY", "MODEL_EXTRA"):
        monkeypatch.setenv(name, "")
    with stand_in() as running:
        for name, value in {"BASE_URL": running.url, "MODEL": "stand-in", "API_KEY": "sk-very-secret-key"}.items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
def page_text():
    """A holdback in prose that blocks 46 days, with a contact section and fees."""
    return (DATA / "corpus" / "RGT-0003-P2.txt").read_text(encoding="utf-8")


@pytest.fixture
def case(page_text):
    return parse_request(page_text)
