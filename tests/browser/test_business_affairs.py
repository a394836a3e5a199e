"""A head of business affairs with an untidy spreadsheet."""

from playwright.sync_api import expect

from tests.browser.steps import arrive, choose, downloaded, downloaded_rows, go_to, press, settle, upload
from tests.store.shelf import queue

MARKUP = "![x](/stray.png) $5 or $6 <b>bold</b>"
SPREADSHEET = f"""Stand August

Werk;Käufer;Gebiet;Medium;Sprachen;Von;Bis;Exclusive;![x](/stray.png)
=Salt Road;Fenwick;Frnace;SVOD;;03.04.2097;01.12.2097;yes;gut
=Salt Road;Greyling;France;SVOD;French;01.06.2097;01.12.2098;yes;
{MARKUP};<i>Ash</i> $1 $2;Mexico;EST;Spanish;01.01.2099;01.12.2099;yes;
{MARKUP};Greyling;Mexico;EST;Spanish;01.11.2099;01.12.2099;yes;
Low Tide;Greyling;Peru;SVOD;Spanish;01.06.2097;bald;yes;
"""
COLUMNS = {1: "Title", 2: "Licensee", 3: "Territory", 5: "Languages", 6: "Start date", 7: "End date"}


def test_a_spreadsheet_is_understood_swept_stored_and_worked_through(visit, own_app, screenshot, requested):
    page = visit("dashboard", own_app(), dark=True)
    explain_the_spreadsheet(page, screenshot)
    read_the_findings(page, screenshot)
    store_it_and_decide(page, screenshot)
    assert [url for url in requested if "stray" in url] == []


def explain_the_spreadsheet(page, screenshot):
    expect(page.get_by_text("These titles, companies and deals are invented")).to_be_visible()
    page.get_by_text("Use your own ledger").click()
    upload(page, "wrong.csv", b"%PDF-1.7")
    expect(page.get_by_text("wrong.csv has not been read yet")).to_be_visible()
    press(page, "Stop using this file")
    expect(page.get_by_text("wrong.csv")).to_have_count(0)
    settle(page)
    if not page.get_by_role("button", name="Blank template (CSV)").is_visible():
        page.get_by_text("Use your own ledger").click()
    upload(page, "rechte.csv", SPREADSHEET.encode("cp1252"))
    expect(page.get_by_text("rechte.csv has not been read yet")).to_be_visible()
    expect(page.get_by_role("button", name="Live conflicts")).to_have_count(0)
    settle(page)
    for number, column in COLUMNS.items():
        choose(page, f"Column {number}", column)
    screenshot("upload-columns")
    press(page, "Use and remember these columns")
    press(page, "Day first")
    expect(page.get_by_text("Grants: 4 · Titles: 3 · Incomplete grants: 1 · Rejected rows: 1")).to_be_visible()

    page.get_by_role("tab", name="Rows left out").click()
    expect(page.get_by_role("cell", name='"bald" is not a date').first).to_be_visible()
    assert [(row["Row"], row["Title"]) for row in downloaded_rows(page, "This list (CSV)")] == [("8", "Low Tide")]
    page.get_by_role("tab", name="Unknown labels").click()
    expect(page.get_by_text("Perhaps France.")).to_be_visible()
    choose(page, "Meaning 1", "France")
    page.keyboard.press("Escape")
    press(page, "Use and remember these meanings")
    expect(page.get_by_text("Every label is in the house vocabulary")).to_be_visible()
    page.get_by_role("tab", name="Assumptions").click()
    page.get_by_role("radiogroup", name="A blank languages cell").get_by_text("All languages").click()
    press(page, "Assume this")
    expect(page.get_by_text("Grants: 4 · Titles: 3 · Rejected rows: 1")).to_be_visible()


def read_the_findings(page, screenshot):
    expect(page.get_by_text("4 grants on")).to_contain_text("2 live conflicts")
    press(page, "Live conflicts")
    expect(page.get_by_role("heading", name="Live conflicts", exact=True)).to_be_visible()
    assert [row["Title"] for row in downloaded_rows(page, "This list (CSV)")] == ["'=Salt Road", MARKUP]
    screenshot("dashboard-own")

    page.locator(".st-key-dashboard-by_Territory .point path").last.click(force=True)
    to_check = page.get_by_role("button", name="Open on the Check page")
    expect(to_check).to_have_count(2)
    expect(page.get_by_text("Grant A is").last).to_contain_text("<i>Ash</i> $1 $2")
    to_check.last.click()
    arrive(page, "Check")
    expect(page.get_by_role("alert").first).to_contain_text("31 days blocked, 1 Nov to 1 Dec 2099")

    go_to(page, "Avails")
    expect(page.get_by_text("rechte.csv. Only you see it")).to_be_visible()


def store_it_and_decide(page, screenshot):
    go_to(page, "Catalogue")
    page.get_by_label("Your name", exact=True).fill("Ada")
    page.keyboard.press("Enter")
    page.get_by_text("Go on, and keep those rows").click()
    screenshot("import")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported:")).to_be_visible()
    screenshot("catalogue")

    go_to(page, "Review queue")
    page.get_by_test_id("stDataFrame").click(position={"x": 16, "y": 85})
    expect(page.locator("b", has_text=f"{MARKUP}:")).to_be_visible()
    page.get_by_label("Reason").fill(MARKUP)
    press(page, "Send to a lawyer")
    expect(page.get_by_text("With a lawyer: Ada")).to_contain_text(MARKUP)
    assert [item.state for item in queue() if item.finding.section == "conflict"] == ["open", "lawyer"]
    assert [row["Status"] for row in downloaded_rows(page, "This list (CSV)")] == ["Open", "With a lawyer"]
    memo = downloaded(page, "Download the memo")

    go_to(page, "Audit trail")
    assert MARKUP in downloaded(page, "This list (CSV)")
    screenshot("audit")

    page.set_content(memo)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Clearance memo: {MARKUP}")
    expect(page.get_by_role("img", name="Timeline")).to_be_visible()
