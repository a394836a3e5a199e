from playwright.sync_api import expect

from tests.contracts.files import LICENCE, pdf

MARKUP = "![logo](/logo.png) <b>$1 and $2</b>"


def test_two_contracts_are_read_confirmed_and_checked(visit, screenshot):
    page = visit("contracts")
    screenshot("contracts-empty")
    data = pdf(LICENCE.replace("7.4 This", f"7.4 {MARKUP} This").split("\f"))
    page.locator("input[type=file]").first.set_input_files(
        {"name": "deal.pdf", "mimeType": "application/pdf", "buffer": data}
    )
    expect(page.locator(".ct-paper mark.ct-decides", has_text="For ninety (90) days")).to_be_visible()
    expect(page.locator(".ct-paper")).to_contain_text(MARKUP)
    screenshot("contracts-read")

    page.get_by_text("Terms that encumber (4)").click()
    page.get_by_role("link", name="Clause 7.1, page 3").first.click()
    expect(page.locator(".ct-paper mark", has_text="change of control")).to_be_in_viewport()
    page.get_by_role("button", name="Confirm this grant").click()
    expect(page.get_by_text("Confirmed. Check it")).to_be_visible()

    page.get_by_role("tab", name="Second contract").click()
    page.get_by_role("button", name="Try a sample").click()
    second = page.get_by_role("tabpanel", name="Second contract")
    second.get_by_label("Start date").fill("1 Oct 2028")
    second.get_by_label("Start date").press("Enter")
    expect(second.get_by_label("End date")).to_have_value("31 Mar 2030")
    second.get_by_role("button", name="Confirm this grant").click()
    expect(page.get_by_role("alert").filter(has_text="29 days")).to_be_visible()
    screenshot("contracts-checked")

    page.get_by_role("button", name="Open on the Check page").click()
    expect(page.get_by_role("heading", name="The two grants")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="29 days").first).to_be_visible()
