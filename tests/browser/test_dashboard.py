from playwright.sync_api import expect

LEDGER = """grant_id,title,licensee,territory,platform,languages,start,end,exclusivity,holdback_days
G1,![x](/stray.png) <b>Salt</b>,<i>Ash</i> $1 $2,Mexico,EST,All languages,2096-10-08,2097-10-03,Exclusive,60
G2,![x](/stray.png) <b>Salt</b>,![y](/stray.png),Mexico,EST,All languages,2097-10-18,2099-05-15,Exclusive,
"""


def test_an_uploaded_ledger_leads_from_a_bar_to_its_pair_on_the_check_page(visit, settle, screenshot, requested):
    page = visit("dashboard")
    screenshot("dashboard")
    page.get_by_text("Use your own ledger").click()
    page.locator("input[type=file]").set_input_files(
        {"name": "own.csv", "mimeType": "text/csv", "buffer": LEDGER.encode()}
    )
    expect(page.get_by_text("2 grants on 1 title, as of")).to_contain_text("1 live conflict")
    expect(page.get_by_text("Grant A is G1")).to_contain_text("<i>Ash</i> $1 $2")
    settle()

    page.locator(".st-key-dashboard-by_Territory .point path").click(force=True)
    to_check = page.get_by_role("button", name="Open this pair on the Check page")
    expect(to_check).to_have_count(2)
    to_check.last.click()

    expect(page.get_by_role("heading", name="Dashboard")).to_have_count(0)
    expect(page.get_by_text("46 days blocked, 18 Oct to 2 Dec 2097").first).to_be_visible()
    assert not [url for url in requested if "stray" in url]
