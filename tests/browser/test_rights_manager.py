"""A rights manager with a deal to clear today."""

from playwright.sync_api import expect

from rightsdesk.desk.ledgers import demo_ledger
from tests.browser.steps import arrive, downloaded, go_to, press, settle, upload
from tests.contracts.files import LICENCE, pdf
from tests.requests.pages import CLEAN

TYPED = '![x](/fetched.png) <img src="/fetched.png"> <a href="/fetched">**bold**</a> $5 and $6'


def test_a_request_is_answered_a_deal_is_cleared_and_the_buyer_is_told_what_is_free(visit, screenshot, requested):
    page = visit()
    request = CLEAN
    for words in ("The Long Quay", "Ironbark", "R-7", "on signature", "Raised after", "Payment", "Italian"):
        request = request.replace(words, TYPED)
    page.get_by_label("Clearance request", exact=True).fill(request)
    page.get_by_role("button", name="Check", exact=True).click()
    answer = page.get_by_role("alert").first
    expect(answer).to_contain_text("Conflict: 46 days blocked, 18 Oct to 2 Dec 2027")
    expect(answer).to_be_in_viewport()
    expect(answer.get_by_text("CONFLICT_HOLDBACK")).to_be_hidden()
    answer.get_by_text("The answer in codes").click()
    expect(answer.get_by_text("CONFLICT_HOLDBACK")).to_be_visible()
    expect(page.locator(".js-plotly-plot .point")).to_have_count(4)
    expect(page.locator(".js-plotly-plot pattern")).to_have_count(1)
    expect(page.locator("mark").first).to_have_text("CLAUSE: HOLDBACK A-4.2(b) GRANT A 60d")
    expect(page.get_by_role("row", name="Licensee")).to_contain_text(TYPED)
    assert "46 days blocked" in downloaded(page, "Download the memo")

    page.get_by_text("Exclusive", exact=True).last.click()
    expect(page.get_by_text("Only if Grant B were changed")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    screenshot("check")
    assert page.locator('[data-testid="stMain"] :is(img, .katex, a[href*="fetched"])').count() == 0

    go_to(page, "Clear a new deal")
    press(page, "Check this deal")
    expect(page.get_by_text("Fill in at least one row")).to_be_visible()
    page.get_by_text("Paste rows").click()
    sold = next(row.grant for row in demo_ledger().rows if row.direction == "out" and row.grant.exclusive)
    cells = (sold.title, "A newcomer", sold.territory, sold.platform, sold.languages, sold.start, sold.end, "Exclusive")
    header = "Title\tLicensee\tTerritory\tPlatform\tLanguages\tStart\tEnd\tExclusivity\n"
    page.get_by_label("Rows copied from a spreadsheet").fill(header + "\t".join(map(str, cells)))
    page.get_by_test_id("stForm").filter(has_text="Rows copied").get_by_role("button", name="Check this deal").click()
    expect(page.get_by_role("row").filter(has_text="Conflict").first).to_contain_text(sold.reference)
    screenshot("new-deal")

    go_to(page, "Avails")
    page.get_by_text("Non-exclusive", exact=True).click()
    press(page, "Show what is free")
    expect(page.get_by_text("Asked: non-exclusive")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Territory").first).to_be_visible()
    expect(page.locator(".js-plotly-plot .legend")).to_contain_text("Free")
    for_buyer = downloaded(page, "For a buyer (CSV)")
    assert "Non-exclusive" in for_buyer and sold.licensee not in for_buyer

    go_to(page, "Check")
    expect(page.get_by_label("Clearance request", exact=True)).to_have_value(request)
    assert [url for url in requested if "fetched" in url] == []


def test_two_contracts_are_read_confirmed_and_checked(visit, screenshot):
    markup = "![logo](/logo.png) <b>$1 and $2</b>"
    page = visit("contracts")
    # Both tabs have an uploader, and the hidden one is sometimes drawn first.
    first = page.get_by_role("tabpanel", name="First contract")
    upload(first, "deal.pdf", pdf(LICENCE.replace("7.4 This", f"7.4 {markup} This").split("\f")))
    expect(page.locator(".ct-paper mark.ct-decides", has_text="For ninety (90) days")).to_be_visible()
    expect(page.locator(".ct-paper")).to_contain_text(markup)
    screenshot("contracts-read")

    page.get_by_text("Terms that encumber (4)").click()
    page.get_by_role("link", name="Clause 7.1, page 3").first.click()
    expect(page.locator(".ct-paper mark", has_text="change of control")).to_be_in_viewport()
    press(page, "Confirm this grant")
    expect(page.get_by_text("Confirmed. Check it")).to_be_visible()

    page.get_by_role("tab", name="Second contract").click()
    press(page, "Try a sample")
    second = page.get_by_role("tabpanel", name="Second contract")
    second.get_by_label("Start date").fill("1 Oct 2028")
    second.get_by_label("Start date").press("Enter")
    expect(second.get_by_label("End date").first).to_have_value("31 Mar 2030")
    settle(page)
    second.get_by_role("button", name="Confirm this grant").click()
    expect(page.get_by_role("alert").filter(has_text="29 days")).to_be_visible()
    screenshot("contracts-checked")

    press(page, "Open on the Check page")
    arrive(page, "Check")
    expect(page.get_by_role("alert").filter(has_text="29 days").first).to_be_visible()
