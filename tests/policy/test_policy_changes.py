from contextlib import contextmanager
from datetime import date

import pytest
from streamlit.testing.v1 import AppTest

from rightsdesk.desk import author
from rightsdesk.desk.audit_trail import audit_entries
from rightsdesk.desk.desk import open_desk
from rightsdesk.desk.house_groups import HouseGroup, groups_in, member_choices
from rightsdesk.desk.importing import Choices, import_ledger
from rightsdesk.desk.ledgers import read_files
from rightsdesk.desk.policy_changes import preview, save_change
from rightsdesk.desk.policy_edits import group_edit, group_reset, settings_edit
from rightsdesk.desk.shipped import shipped_rules
from rightsdesk.rights.errors import InputError
from rightsdesk.rights.policy import Policy
from rightsdesk.rights.scope import Axis
from rightsdesk.store.audit import Filter
from rightsdesk.ui.navigation import page_path

TODAY = date(2030, 1, 1)
LEDGER = b"""grant_id,title,licensee,territory,platform,languages,start,end,exclusivity
G-1,Night Ferry,Boreal,Scandinavia,SVOD,English,2030-01-01,2030-12-31,exclusive
G-2,Night Ferry,Revontuli,Finland,SVOD,English,2030-12-01,2031-12-31,exclusive
G-3,Night Ferry,Fjord,Norway,SVOD,English,2030-04-01,2030-04-30,exclusive
"""
LONGER = settings_edit(Policy(), Policy(escalation_horizon_days=90))


@pytest.fixture
def ledger():
    return read_files([("deals.csv", LEDGER)])


def scandinavia(**changes):
    return groups_in(open_desk().vocabulary, Axis.TERRITORY)["Scandinavia"]._replace(**changes)


def statuses(seen):
    return [tuple(finding.status if finding else "clear" for finding in flip) for flip in seen.flips]


def changes_recorded():
    return audit_entries(Filter(actions=["Changed the policy"]))


def test_a_preview_shows_the_lost_conflict_first_and_writes_nothing(desk, ledger, home):
    edit = group_edit(desk.vocabulary, scandinavia(certain=("DK", "SE", "FI"), disputed=("IS",)))
    seen = preview(edit, ledger, TODAY)
    assert edit.summary == "Scandinavia changes. Now certain: Finland. No longer in it: Norway."
    assert (statuses(seen), seen.cleared) == ([("conflict", "clear"), ("review", "conflict")], 1)
    assert not home.exists()


@pytest.mark.parametrize(("days", "flips"), [(89, 0), (90, 1)])
def test_the_horizon_flips_urgency(ledger, days, flips):
    seen = preview(settings_edit(Policy(), Policy(days)), ledger, TODAY)
    assert [flip.after.urgent for flip in seen.flips] == [True] * flips


def test_without_house_groups_a_conflict_goes_to_review(ledger):
    seen = preview(settings_edit(Policy(), Policy(house_groups=False)), ledger, TODAY)
    assert ("conflict", "review") in statuses(seen)


def test_a_saved_group_applies_and_can_be_put_back(desk, ledger, home):
    shipped, changed = scandinavia(), scandinavia(disputed=("IS",))
    save_change(preview(group_edit(desk.vocabulary, changed), ledger, TODAY), "")
    assert scandinavia() == changed
    assert [path.name for path in home.iterdir()] == ["vocabulary.toml"]
    save_change(preview(group_reset(open_desk().vocabulary, changed), ledger, TODAY), "")
    assert scandinavia() == shipped


def test_with_a_store_a_change_needs_a_name_and_is_recorded(ledger, home):
    import_ledger(ledger, "Ana", Choices())
    seen = preview(LONGER, ledger, TODAY)
    with pytest.raises(InputError, match="your name"):
        save_change(seen, " ")
    assert not (home / "policy.toml").exists()
    save_change(seen, "Ben")
    [line] = changes_recorded()
    assert (line.who, line.detail) == ("Ben", "The escalation horizon goes from 60 to 90 days. Findings changed: 1.")
    assert open_desk().policy == Policy(90)


def test_the_file_goes_back_if_the_trail_cannot_be_saved(ledger, home, monkeypatch):
    import_ledger(ledger, "Ana", Choices())
    (home / "policy.toml").write_text("# Ours\n")
    changing = author.changing

    @contextmanager
    def failing(who):
        with changing(who) as opened:
            yield opened
            raise InputError("The disk is full.")

    monkeypatch.setattr(author, "changing", failing)
    with pytest.raises(InputError, match="full"):
        save_change(preview(LONGER, ledger, TODAY), "Ben")
    assert ((home / "policy.toml").read_text(), changes_recorded()) == ("# Ours\n", [])


def test_a_preview_that_is_out_of_date_saves_nothing(ledger, home):
    seen = preview(LONGER, ledger, TODAY)
    home.mkdir()
    (home / "policy.toml").write_text("escalation_horizon_days = 7\n")
    with pytest.raises(InputError, match="since this preview"):
        save_change(seen, "")
    assert open_desk().policy == Policy(7)


@pytest.mark.parametrize(
    ("name", "parts", "cause"),
    [
        ("benelux", {"certain": ("BE",)}, "already means Benelux"),
        ("Adria", {"certain": ("HR",), "spellings": ("France",)}, "already means France"),
        ("!!", {"certain": ("HR",)}, "a letter or a digit"),
        ("Adria", {}, "at least one member"),
        ("Adria", {"certain": ("HR",), "disputed": ("HR",)}, "Croatia can't be both"),
        ("EU", {"certain": ("EEA",)}, "include itself"),
    ],
)
def test_a_group_that_would_mislead_is_refused(desk, name, parts, cause):
    with pytest.raises(InputError, match=cause):
        group_edit(desk.vocabulary, HouseGroup(Axis.TERRITORY, name, **parts), is_new=name != "EU")


def test_a_group_that_another_uses_cannot_be_removed(ledger, home):
    home.mkdir()
    (home / "vocabulary.toml").write_text(
        '[territory_groups]\nAdria.certain = ["Croatia"]\nSouth.certain = ["Adria"]\n'
    )
    vocabulary = open_desk().vocabulary
    adria = groups_in(vocabulary, Axis.TERRITORY)["Adria"]
    assert [code for code, name in member_choices(vocabulary, adria).items() if name == "Croatia"] == ["Croatia"]
    with pytest.raises(InputError, match='South has the member "Adria"'):
        preview(group_reset(vocabulary, adria), ledger, TODAY)


def test_every_rule_is_found():
    assert [rule.number for rule in shipped_rules()[1]] == [f"R-{number}" for number in range(1, 14)]


def opened():
    app = AppTest.from_file(page_path("policy"), default_timeout=120).run()
    assert not app.exception
    return app


def text_of(app):
    return " ".join(element.proto.body for element in app.get("html"))


def test_the_page_offers_to_save_only_the_change_that_was_previewed(home):
    app = opened()
    app.number_input[0].set_value(400).run().button("policy.settings.try").click().run()
    assert "tried on the demo" in text_of(app) and "Urgent. " in text_of(app)
    app.number_input[0].set_value(5).run()
    assert "Save the change" not in [button.label for button in app.button]
    app.number_input[0].set_value(400).run().button("policy.settings.save").click().run()
    assert (home / "policy.toml").read_text() == "escalation_horizon_days = 400\n"


def test_the_page_adds_a_group():
    app = opened()
    app.selectbox[0].select_index(0).run()
    next(box for box in app.text_input if box.label == "Name of the group").set_value("<i>Adria")
    app.multiselect[0].select("HR").run().button("policy.group.try").click().run()
    app.button("policy.group.save").click().run()
    assert not app.exception and "<i>" not in text_of(app)
    assert groups_in(open_desk().vocabulary, Axis.TERRITORY)["<i>Adria"].certain == ("HR",)


def test_with_a_damaged_file_the_page_names_it_and_still_shows_the_rules(home):
    home.mkdir()
    (home / "policy.toml").write_text("horizon = 9\n")
    text = text_of(opened())
    assert "no setting called horizon" in text and "R-13 One licensee" in text
