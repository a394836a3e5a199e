from playwright.sync_api import expect

from rightsdesk.ui.walkthrough.steps import STEPS


def press(page, name):
    page.get_by_test_id("stMain").get_by_role("button", name=name).click()


def heading(page, number):
    return page.get_by_role("heading", name=f"{number}. {list(STEPS.values())[number - 1].title}")


def test_a_demo_goes_through_every_step_offline(visit, settle, screenshot):
    page = visit("walkthrough")
    for number, name in enumerate(STEPS, 1):
        if number > 1:
            press(page, "Next")
            page.wait_for_url(f"**/walkthrough?step={name}")
        expect(heading(page, number)).to_be_visible()
        settle()
        expect(page.get_by_test_id("stException")).to_have_count(0)
        screenshot(f"walkthrough-{number}")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    press(page, "2 Holdback")
    press(page, "Open this pair on the Check page")
    expect(page.get_by_text("RGT-0003-P2").first).to_be_visible()


def test_a_link_plays_by_itself_and_stops_at_the_end(visit, screenshot):
    page = visit("walkthrough?step=catalogue&play=1", dark=True)
    expect(heading(page, 8)).to_be_visible()
    page.wait_for_url("**/walkthrough?step=limits")
    press(page, "Play")
    expect(heading(page, 1)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    screenshot("walkthrough-playing")
    press(page, "Pause")
    expect(page.get_by_role("progressbar")).to_have_count(0)
