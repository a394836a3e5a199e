"""One app server and one Chromium for all the browser tests."""

import os
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.launching import QUIET, chromium, serving
from tests.browser.steps import settle
from tests.browser.watched import LOOPBACK

PATIENCE = 60_000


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
    if not (path := chromium()):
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
    assert [url for url in fetched if urlsplit(url).hostname not in LOOPBACK] == []
    assert tracebacks == []


@pytest.fixture
def visit(page, request):
    """`visit("dashboard")` opens a page of the shared server, or of the one at `url`, and gives the tab."""

    def go(name="", url=None, dark=False, width=1280):
        page.set_viewport_size({"width": width, "height": 1000})
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(f"{url or request.getfixturevalue('app_url')}/{name}")
        settle(page)
        return page

    return go


@pytest.fixture
def screenshot(page):
    """Saves the whole page as NAME.png in the folder that SCREENSHOTS names. Without that, it does nothing."""

    def take(name):
        if folder := os.environ.get("SCREENSHOTS"):
            settle(page)
            height = page.get_by_test_id("stMain").evaluate("main => main.scrollHeight")
            size = page.viewport_size
            page.set_viewport_size(size | {"height": min(height, 8000)})
            page.wait_for_timeout(1500)
            page.screenshot(path=Path(folder) / f"{name}.png")
            page.set_viewport_size(size)

    return take
