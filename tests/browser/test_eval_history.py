from playwright.sync_api import expect


def test_a_cell_of_the_confusion_matrix_leads_to_its_case_on_the_check_page(visit, settle, screenshot):
    page = visit("eval_history")
    expect(page.get_by_text("The corpus is this project's own")).to_be_visible()
    expect(page.get_by_role("cell", name="94 of 120").first).to_be_visible()
    screenshot("eval-history")

    page.get_by_role("tab", name="Confusion matrix").click()
    page.get_by_role("combobox", name="Run").fill("Dates only")
    page.keyboard.press("Enter")
    page.locator(".st-key-cell-CONFLICT_HOLDBACK-PERMITTED_DISJOINT button", has_text="14").click()
    expect(page.get_by_text("RGT-0003-P2.txt")).to_be_visible()
    screenshot("eval-history-matrix")

    settle()
    page.get_by_role("button", name="Open on Check").first.click()
    expect(page.get_by_role("heading", name="Eval history")).to_be_hidden()
    expect(page.get_by_text("The Burning Meridian").first).to_be_attached()
