"""Bringing one's own ledger to a page."""

from playwright.sync_api import expect

GERMAN = """Stand August

Werk;Käufer;Gebiet;Medium;Sprachen;Von;Bis;Exclusive;![x](http://pictures.invalid/a.png)
Salt Road;Fenwick;Frnace;SVOD;;03.04.2027;01.12.2027;yes;gut
Salt Road;Greyling;France;SVOD;French;01.06.2027;01.12.2028;yes;
Low Tide;Greyling;Peru;SVOD;Spanish;01.06.2027;bald;yes;
"""
COLUMNS = {1: "Title", 2: "Licensee", 3: "Territory", 5: "Languages", 6: "Start date", 7: "End date"}


def choose(page, label, option):
    page.get_by_role("combobox", name=label).fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def test_a_strange_ledger_is_mapped_and_previewed_and_follows_the_visitor(visit, own_app, settle, screenshot):
    page = visit("dashboard", own_app(), dark=True)
    expect(page.get_by_text("These titles, companies and deals are invented")).to_be_visible()
    page.get_by_text("Use your own ledger").click()
    file = {"name": "rechte.csv", "mimeType": "text/csv", "buffer": GERMAN.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("this page still shows the demo catalogue")).to_be_visible()
    settle()
    for number, column in COLUMNS.items():
        choose(page, f"Column {number}", column)
    screenshot("upload-columns")
    page.get_by_role("button", name="Use and remember these columns").click()
    page.get_by_role("button", name="Day first").click()
    expect(page.get_by_text("Grants: 2 · Titles: 2 · Incomplete grants: 1 · Rejected rows: 1")).to_be_visible()
    screenshot("upload-preview")

    page.get_by_role("tab", name="Rows left out").click()
    expect(page.get_by_role("cell", name='"bald" is not a date').first).to_be_visible()
    page.get_by_role("tab", name="Unknown labels").click()
    expect(page.get_by_text("Perhaps France.")).to_be_visible()
    screenshot("upload-labels")
    choose(page, "Meaning 1", "France")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Use and remember these meanings").click()
    expect(page.get_by_text("Every label is in the house vocabulary")).to_be_visible()
    page.get_by_role("tab", name="Assumptions").click()
    page.get_by_role("radiogroup", name="A blank languages cell").get_by_text("All languages").click()
    screenshot("upload-assumptions")
    page.get_by_role("button", name="Assume this").click()
    expect(page.get_by_text("Grants: 2 · Titles: 2 · Rejected rows: 1")).to_be_visible()

    page.get_by_role("link", name="Avails").first.click()
    expect(page.get_by_role("heading", name="Avails")).to_be_visible()
    expect(page.get_by_text("rechte.csv. Only you see it")).to_be_visible()
    settle()
    if not page.get_by_role("button", name="Stop using this file").is_visible():
        page.get_by_text("Use your own ledger").click()
    page.get_by_role("button", name="Stop using this file").click()
    expect(page.get_by_text("These titles, companies and deals are invented")).to_be_visible()
