import csv

from playwright.sync_api import expect


def test_the_bill_follows_the_inputs_into_the_download(visit, screenshot):
    page = visit("cost")
    expect(page.get_by_text("$5.65 for 1,000 pairs")).to_be_visible()
    screenshot("cost")

    page.get_by_role("spinbutton", name="Titles").fill("2000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("cell", name="$2,035.15").first).to_be_visible()
    page.locator('[data-test-script-state="notRunning"]').wait_for()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    first = next(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert (first["Calls a year"], first["Model cost (USD)"]) == ("360000", "2035.15")
