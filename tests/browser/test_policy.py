from playwright.sync_api import expect

from rightsdesk.desk.audit_trail import audit_entries
from rightsdesk.desk.importing import Choices, import_ledger
from rightsdesk.desk.ledgers import read_files
from rightsdesk.store.audit import Filter
from tests.browser.steps import settle

LEDGER = b"""grant_id,title,licensee,territory,platform,languages,start,end,exclusivity
G-1,Night Ferry,Boreal,ANZ,SVOD,English,2090-01-01,2090-12-31,exclusive
G-2,Night Ferry,Lagoon,Fiji,SVOD,English,2090-12-01,2091-12-31,exclusive
"""


def test_a_house_group_is_previewed_saved_and_audited(own_app, visit, screenshot, home):
    import_ledger(read_files([("deals.csv", LEDGER)]), "Ana", Choices())
    page = visit("policy", own_app(), dark=True)
    expect(page.get_by_text("R-13 One licensee")).to_be_visible()
    page.get_by_role("tab", name="Change a house group").click()
    page.get_by_role("textbox", name="Your name").fill("Ben")
    page.keyboard.press("Enter")
    for box, choice in (("Group", "ANZ"), ("Certain members", "Fiji")):
        settle(page)
        page.get_by_role("combobox", name=box).fill(choice)
        page.get_by_role("option", name=choice, exact=True).click()
        expect(page.get_by_role("tabpanel").get_by_text("New Zealand", exact=True).first).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Preview the change").click()
    expect(page.get_by_text("Blocked by exclusivity: 31 days")).to_be_visible()
    screenshot("policy-preview")
    assert not (home / "vocabulary.toml").exists()

    page.get_by_role("button", name="Save the change").click()
    expect(page.get_by_text("Saved. ANZ changes. Now certain: Fiji.")).to_be_visible()
    screenshot("policy-saved")
    assert '"FJ"' in (home / "vocabulary.toml").read_text()
    assert audit_entries(Filter(actions=["Changed the policy"]))[0].who == "Ben"
