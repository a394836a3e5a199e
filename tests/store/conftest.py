"""`store` runs a test twice: on SQLite, and on a throwaway PostgreSQL server that listens only on a private socket."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from rightsdesk import config
from tests.store.shelf import TODAY


def _postgres_programs():
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (initdb := shutil.which("initdb") or (installed and installed[-1])):
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PostgreSQL is not installed.")
    return Path(initdb).resolve().parent


@pytest.fixture(scope="session")
def postgres_url():
    programs = _postgres_programs()
    import psycopg

    # Not under pytest's folder: a socket's path must be short, and root's server has to run as someone else.
    with tempfile.TemporaryDirectory(prefix="pg-") as folder:
        owner = {"cwd": folder}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            owner["user"] = "nobody"
        init = [programs / "initdb", "-D", "data", "-U", "desk", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(init, check=True, stdout=subprocess.DEVNULL, **owner)
        log = Path(folder, "log")
        with log.open("w") as output:
            start = [programs / "postgres", "-D", "data", "-k", folder, "-h", "", "-F"]
            server = subprocess.Popen(start, stderr=output, **owner)
        url = f"postgresql://desk@/postgres?host={folder}"
        try:
            deadline = time.monotonic() + 60
            while True:
                try:
                    psycopg.connect(url).close()
                    break
                except psycopg.OperationalError:
                    assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                    time.sleep(0.05)
            yield url
        finally:
            server.send_signal(signal.SIGINT)
            server.wait()


@pytest.fixture
def postgres(postgres_url, monkeypatch):
    import psycopg

    with psycopg.connect(postgres_url) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    return postgres_url


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(config, "today", lambda: TODAY)
