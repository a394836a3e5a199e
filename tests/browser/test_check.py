from playwright.sync_api import expect

from tests.requests.pages import CLEAN

TYPED = '![x](/fetched.png) <img src="/fetched.png"> <a href="/fetched">**bold**</a> $5 and $6'


def paste(page, text):
    page.get_by_label("Clearance request", exact=True).fill(text)
    page.get_by_role("button", name="Check", exact=True).click()


def test_the_app_opens_on_check_and_a_pasted_request_is_answered_and_kept(visit, settle, screenshot, requested):
    page = visit()
    marked_up = CLEAN
    for words in ("The Long Quay", "Ironbark", "R-7", "on signature", "Raised after", "Payment", "Italian"):
        marked_up = marked_up.replace(words, TYPED)
    paste(page, marked_up)
    expect(page.get_by_role("alert").first).to_contain_text("Conflict: 46 days blocked, 18 Oct to 2 Dec 2027")
    expect(page.get_by_role("alert").first).to_be_in_viewport()
    expect(page.locator(".js-plotly-plot .point")).to_have_count(4)
    expect(page.locator(".js-plotly-plot pattern")).to_have_count(1)
    expect(page.locator("mark").first).to_have_text("CLAUSE: HOLDBACK A-4.2(b) GRANT A 60d")
    expect(page.get_by_role("row", name="Licensee")).to_contain_text(TYPED)

    page.get_by_text("Exclusive", exact=True).last.click()
    expect(page.get_by_text("Only if Grant B were changed")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    screenshot("check")
    assert page.locator('[data-testid="stMain"] :is(img, .katex, a[href*="fetched"])').count() == 0
    assert [url for url in requested if "fetched" in url] == []

    page.get_by_role("link", name="Audit trail").click()
    expect(page.get_by_role("heading", name="Check", exact=True)).to_have_count(0)
    settle()
    page.get_by_role("link", name="Check").first.click()
    expect(page.get_by_label("Clearance request", exact=True)).to_have_value(marked_up)
