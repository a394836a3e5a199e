"""One app server and one Chromium for all the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from rightsdesk.config import ROOT

PATIENCE = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
NO_SETTINGS = dict.fromkeys(("PROVIDER", "BASE_URL", "MODEL", "API_KEY", "DATABASE_URL"), "")


@contextmanager
def serving(home, **settings):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    home.mkdir(parents=True, exist_ok=True)
    log = home.with_name(f"server-{port}.log")
    env = os.environ | NO_SETTINGS | {"RIGHTSDESK_HOME": str(home), "PYTHONPATH": str(ROOT)} | settings
    command = [sys.executable, "-m", "rightsdesk", "app", "--port", str(port), "--no-browser"]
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


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def app_url(tmp_path_factory):
    """The shared server, with no model and nothing stored. A test that stores anything uses `own_app`."""
    with serving(tmp_path_factory.mktemp("app") / "home") as url:
        yield url


@pytest.fixture
def own_app(home):
    """`own_app(MODEL="m")` starts a server on this test's home folder, and gives its address."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(serving(home, **settings))


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("Chromium is not installed.")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def window(browser):
    """Shared, so that the app's scripts stay in the browser's cache. Each tab is a session of its own."""
    context = browser.new_context(viewport={"width": 1280, "height": 1000})
    context.set_default_timeout(PATIENCE)
    return context


@pytest.fixture
def requested():
    """The address of everything that the tab asked for."""
    return []


@pytest.fixture
def page(window, requested):
    """A blank tab. The test fails if the tab asks for anything beyond loopback, or ends on a traceback."""
    tab = window.new_page()
    tab.on("request", lambda request: requested.append(request.url))
    tab.on("websocket", lambda websocket: requested.append(websocket.url))
    yield tab
    tracebacks = tab.get_by_test_id("stException").all_inner_texts()
    tab.close()
    fetched = [url for url in requested if not url.startswith(("data:", "blob:"))]
    assert [url for url in fetched if urlsplit(url).hostname not in ("127.0.0.1", "localhost")] == []
    assert tracebacks == []


@pytest.fixture
def settle(page):
    """Waits until the page has been drawn and no run is under way."""

    def wait():
        page.locator('[data-testid="stMain"] h1').first.wait_for()
        page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()

    return wait


@pytest.fixture
def visit(page, settle, request):
    """`visit("dashboard")` opens a page of the shared server, or of the one at `url`, and gives the tab."""

    def go(name="", url=None, dark=False):
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(f"{url or request.getfixturevalue('app_url')}/{name}")
        settle()
        return page

    return go


@pytest.fixture
def screenshot(page, settle):
    """Saves the whole page as NAME.png in the folder that SCREENSHOTS names. Without that, it does nothing."""

    def take(name):
        if folder := os.environ.get("SCREENSHOTS"):
            settle()
            height = page.get_by_test_id("stMain").evaluate("main => main.scrollHeight")
            page.set_viewport_size({"width": 1280, "height": min(height, 8000)})
            page.wait_for_timeout(1500)
            page.screenshot(path=Path(folder) / f"{name}.png")
            page.set_viewport_size({"width": 1280, "height": 1000})

    return take
