from playwright.sync_api import expect

from tests.store.shelf import put, queue, sale

MARKUP = "![x](/pixel.png) $5 or $6 <b>bold</b>"


def test_a_finding_is_chosen_decided_and_printed(own_app, visit, settle, requested, screenshot):
    clashes = (("Tern", "2098"), (MARKUP, "2099"))
    put(*(sale(f"{year}-{n}", title=title, start=f"{year}-01-01", end="open") for title, year in clashes for n in "ab"))
    page = visit("review_queue", own_app())
    page.get_by_label("Your name", exact=True).fill("Ada")
    page.keyboard.press("Enter")
    page.get_by_test_id("stDataFrame").click(position={"x": 16, "y": 85})
    expect(page.get_by_text(f"{MARKUP}: 2099-a")).to_be_visible()
    page.get_by_label("Reason").fill(MARKUP)
    page.get_by_role("button", name="Send to a lawyer").click()
    expect(page.get_by_text("With a lawyer: Ada")).to_contain_text(MARKUP)
    assert [item.state for item in queue()] == ["open", "lawyer"]
    settle()
    screenshot("review_queue")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the memo").click()
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Clearance memo: {MARKUP}")
    expect(page.get_by_role("img", name="Timeline")).to_be_visible()
    assert not [url for url in requested if "pixel.png" in url]
