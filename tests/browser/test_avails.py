from pathlib import Path

from playwright.sync_api import expect


def test_a_question_gets_a_grid_a_timeline_and_a_file_for_the_buyer(visit, settle, screenshot):
    page = visit("avails")
    screenshot("avails")
    page.get_by_text("Non-exclusive", exact=True).click()
    page.get_by_role("button", name="Show what is free").click()
    expect(page.get_by_text("Asked: non-exclusive")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Territory").first).to_be_visible()
    expect(page.locator(".js-plotly-plot .legend")).to_contain_text("Free")
    settle()
    with page.expect_download() as download:
        page.get_by_role("button", name="For a buyer (CSV)").click()
    assert "Non-exclusive" in Path(download.value.path()).read_text(encoding="utf-8")
