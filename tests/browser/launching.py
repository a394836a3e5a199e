"""Starting the app and finding Chromium, for the browser tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from rightsdesk.config import ROOT
from tests.browser.watched import STRAY

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
NO_SETTINGS = dict.fromkeys(("PROVIDER", "BASE_URL", "MODEL", "API_KEY", "DATABASE_URL"), "")
WATCHED = (sys.executable, "-m", "tests.browser.watched")


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def serving(home, program=WATCHED, **settings):
    """Gives the address. Fails at the end if the server reached beyond loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    home.mkdir(parents=True, exist_ok=True)
    log = home.with_name(f"server-{port}.log")
    env = os.environ | NO_SETTINGS | {"RIGHTSDESK_HOME": str(home), "PYTHONPATH": str(ROOT)} | settings
    command = [*program, "app", "--port", str(port), "--no-browser"]
    with log.open("w") as output:
        server = subprocess.Popen(command, env=env, cwd=home.parent, stdout=output, stderr=subprocess.STDOUT)
    try:
        deadline = time.monotonic() + 120
        while not _listens(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()
    assert STRAY not in log.read_text()


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
