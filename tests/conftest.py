import pytest
from hypothesis import settings

from rightsdesk.desk.desk import open_desk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own data, model or database."""
    monkeypatch.setenv("RIGHTSDESK_HOME", str(tmp_path / "home"))
    for name in ("PROVIDER", "BASE_URL", "MODEL", "API_KEY", "DATABASE_URL"):
        monkeypatch.setenv(name, "")
    return tmp_path / "home"


@pytest.fixture
def desk(home):
    return open_desk()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The browser tests go to one worker, so that they share one server and one browser."""
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.xdist_group("browser"))
