"""Someone giving a demo offline, on a large screen."""

import re

from playwright.sync_api import expect

from rightsdesk.ui.navigation import TITLES
from rightsdesk.ui.walkthrough.steps import STEPS
from tests.browser.steps import arrive, go_to, press, settle

CODE_WORDS = re.compile(r"\b[A-Z]{4,}_[A-Z_]+\b|interval-overlap|overlap-exclusivity|clause-tag|\b[Aa]rms?\b")


def heading(page, number):
    return page.get_by_role("heading", name=f"{number}. {list(STEPS.values())[number - 1].title}")


def assert_presentable(page):
    main = page.get_by_test_id("stMain")
    expect(page.get_by_test_id("stException")).to_have_count(0)
    assert CODE_WORDS.findall(main.inner_text()) == []
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")


def test_a_demo_goes_through_every_step_and_then_every_page(visit, screenshot):
    page = visit(dark=True, width=1920)
    press(page, "Take the three-minute walkthrough")
    for number, name in enumerate(STEPS, 1):
        if number > 1:
            press(page, "Next")
            page.wait_for_url(f"**/walkthrough?step={name}")
        expect(heading(page, number)).to_be_visible()
        settle(page)
        assert_presentable(page)
        screenshot(f"walkthrough-{number}")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    press(page, "2 Holdback")
    press(page, "Open on the Check page")
    arrive(page, "Check")
    expect(page.get_by_text("RGT-0003-P2").first).to_be_visible()

    for name, title in TITLES.items():
        go_to(page, title)
        assert_presentable(page)
        screenshot(f"demo-{name}")


def test_a_link_plays_by_itself_and_stops_at_the_end(visit):
    page = visit("walkthrough?step=catalogue&play=1")
    expect(heading(page, 8)).to_be_visible()
    page.wait_for_url("**/walkthrough?step=limits")
    press(page, "Play")
    expect(heading(page, 1)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Pause")
    expect(page.get_by_role("progressbar")).to_have_count(0)
