"""What a user does on any page."""

import csv

from playwright.sync_api import expect


def settle(page):
    """Waits until the page has been drawn and no run is under way."""
    page.locator('[data-testid="stMain"] h1').first.wait_for()
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()


def go_to(page, name):
    """By the menu, so that the visitor's session carries on."""
    page.get_by_test_id("stSidebarNavLink").filter(has=page.get_by_text(name, exact=True)).click()
    arrive(page, name)


def arrive(page, name):
    expect(page.get_by_role("heading", name=name, exact=True, level=1)).to_be_visible()
    settle(page)


def press(page, name):
    page.get_by_test_id("stMain").get_by_role("button", name=name).first.click()


def choose(page, label, option):
    page.get_by_role("combobox", name=label).fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def upload(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").first.set_input_files(file)


def downloaded(page, button):
    settle(page)
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8-sig")


def downloaded_rows(page, button):
    return list(csv.DictReader(downloaded(page, button).splitlines()))
