"""Each page's first view after a click, from the wheel installed elsewhere. Exits 1 if one is slow or broken.

A view is complete when the page's script has ended and its charts and grids are drawn. The browser's cache starts
empty. With --each-first, every page gets a new server and an empty cache, and so is the first click after a start.
The first click comes once the opening page has finished loading, with the scripts that it fetches for the others.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from rightsdesk.config import ROOT
from rightsdesk.ui.navigation import TITLES
from tests.browser.launching import QUIET, chromium, serving

MOST_SECONDS = 2
SAMPLE = "A holdback that the dates don't show"
DRAWN = """heading => {
    const all = selector => [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
    const broken = all('[data-testid=stException]').length;
    return (broken || all('[data-testid=stMain] :is(h1, h3)').some(node => node.innerText.trim() === heading))
        && all('[data-test-script-state=notRunning]').length
        && !all('[data-testid=stSkeleton], [data-stale=true]').length
        && all('[data-testid=stPlotlyChart]').every(chart => chart.querySelector('.main-svg'))
        && all('[data-testid=stDataFrame]').every(grid => grid.querySelector('canvas'));
}"""


def install(folder):
    """The wheel in a new environment, which borrows this one's libraries. Gives its `rightsdesk` command."""
    run = {"check": True, "stdout": subprocess.DEVNULL, "cwd": folder}
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT], **run)
    env = folder / "env"
    venv.create(env, symlinks=True)
    python, wheel = env / "bin" / "python", next(folder.glob("*.whl"))
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel], **run
    )
    # The .pth files of a folder that is named here aren't followed, so the checkout stays out of reach.
    (next(env.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    ask = [python, "-c", "from rightsdesk.config import ROOT; print(ROOT)"]
    root = subprocess.check_output(ask, cwd=folder, env=os.environ | {"PYTHONPATH": ""}, text=True).strip()
    assert Path(root).is_relative_to(env), root
    return env / "bin" / "rightsdesk"


def cpu_seconds():
    """Used so far by the server, the browser and its driver. Other load hardly changes it. 0 without /proc."""
    stats = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stats[path.parent.name] = path.read_text().rpartition(")")[2].split()
    ours = [str(os.getpid())]
    for parent in ours:
        ours += [pid for pid, fields in stats.items() if fields[1] == parent]
    return sum(int(ticks) for pid in ours[1:] for ticks in stats[pid][11:15]) / os.sysconf("SC_CLK_TCK")


def timed(name, page, heading, act):
    used, began = cpu_seconds(), time.perf_counter()
    act()
    page.wait_for_function(DRAWN, arg=heading, polling=30)
    seconds, used = time.perf_counter() - began, cpu_seconds() - used
    errors = page.get_by_test_id("stException").all_inner_texts()
    print(f"{name:24}{seconds:6.2f} s{used:7.2f} s of CPU", *errors, flush=True)
    return seconds, errors


def first_views(command, home, browser, titles):
    """One start of the server, and one visitor who clicks on each of `titles` in turn."""
    began = time.perf_counter()
    with serving(home, [command], PYTHONPATH="") as url, browser.new_context() as window:
        page = window.new_page()
        page.set_default_timeout(120_000)
        page.goto(url)
        page.wait_for_function(DRAWN, arg="Check", polling=30)
        print(f"{'(start, to first page)':24}{time.perf_counter() - began:6.2f} s")
        for title in titles:
            if title == "Check":
                yield timed("Check, with a sample", page, "Timeline", page.get_by_role("button", name=SAMPLE).click)
            else:
                link = page.get_by_test_id("stSidebarNavLink").filter(has=page.get_by_text(title, exact=True))
                yield timed(title, page, title, link.click)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each-first", action="store_true")
    titles = list(TITLES.values())
    visits = [[title] for title in titles] if parser.parse_args().each_first else [titles]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch).resolve()
        command = install(folder)
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        views = [view for visit in visits for view in first_views(command, folder / "home", browser, visit)]
    slowest, broken = max(seconds for seconds, _ in views), sum(bool(errors) for _, errors in views)
    load = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"{len(views)} pages, {broken} with an error. The slowest took {slowest:.2f} s ({load}).")
    return int(broken > 0 or slowest >= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
