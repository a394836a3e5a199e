import pytest

import rightsdesk
from rightsdesk import InputError, config
from rightsdesk.desk.check import FLOORS, check_floor
from rightsdesk.formats.request import parse_request
from tests.requests.pages import CLEAN, SUMMARIES, with_clauses

OVERLAPPING = SUMMARIES.replace("2027-10-18", "2027-10-01")
NO, HELD, CLASH = "PERMITTED_DISJOINT", "CONFLICT_HOLDBACK", "CONFLICT_EXCLUSIVE_OVERLAP"
PROSE = "Grant A, clause A-4\nLicensor will not license the Picture to others for 60 days after the Licence Period."


@pytest.mark.parametrize(
    ("page", "verdicts"),
    [
        (CLEAN, [NO, NO, HELD]),
        (with_clauses(PROSE), [NO, NO, NO]),
        (OVERLAPPING.replace(": Mexico\n", ": MEXICO\n"), [CLASH] * 3),
        (OVERLAPPING.replace(": Mexico\n", ": MX\n"), [NO] * 3),
        (OVERLAPPING.replace(": EXCL", ": NON_EXCL"), [CLASH, *["PERMITTED_NON_EXCLUSIVE"] * 2]),
        (OVERLAPPING + "CLAUSE: CARVEOUT A-5 GRANT A LANGUAGE EXCLUDES English", [CLASH, CLASH, "PERMITTED_CARVE_OUT"]),
        (OVERLAPPING.replace(": Mexico\n", ": TBD\n"), ["CONTEXT_INCOMPLETE"] * 3),
    ],
    ids=["keyed", "prose", "letter case", "no vocabulary", "non-exclusive", "carve-out", "missing"],
)
def test_what_each_floor_knows(desk, page, verdicts):
    assert [check_floor(desk, parse_request(page), arm).answer.verdict for arm in FLOORS] == verdicts


@pytest.fixture
def override(home):
    home.mkdir(exist_ok=True)
    return lambda name, text: (home / name).write_text(text, encoding="utf-8")


def test_the_horizon_is_the_requests_or_else_the_users(override):
    unstated = CLEAN.replace("60 days from the review date", "")
    assert not rightsdesk.check(unstated).answer.urgent
    override("policy.toml", "escalation_horizon_days = 500")
    assert [rightsdesk.check(page).answer.urgent for page in (unstated, CLEAN)] == [True, False]


def test_a_users_group_is_used_and_listed_as_an_assumption(override):
    page = OVERLAPPING.replace(": Mexico\n", ": Pacific Four\n")
    assert rightsdesk.check(page).answer.status == "review"
    override("vocabulary.toml", '[territory_groups]\n"Pacific Four" = { certain = ["MX", "Peru"] }')
    checked = rightsdesk.check(page)
    assert checked.answer.status == "conflict"
    assert any("Pacific Four" in line and "Mexico, Peru" in line for line in checked.assumptions)


def test_without_house_groups_a_member_goes_to_review(override):
    page = OVERLAPPING.replace(": Mexico\n", ": Americas\n")
    assert rightsdesk.check(page).answer.status == "conflict"
    override("policy.toml", "house_groups = false")
    assert rightsdesk.check(page).answer.status == "review"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("policy.toml", "horizon = 3", "no setting called horizon"),
        ("policy.toml", "escalation_horizon_days = -1", "0 or more"),
        ("policy.toml", 'house_groups = "no"', "true or false"),
        ("policy.toml", "house_groups =", "can't be read"),
        ("vocabulary.toml", "[places]\nX = []", "not one of the tables"),
        ("vocabulary.toml", '[platform]\nX = "Y"', "list of spellings"),
        ("vocabulary.toml", '[territory_groups]\nX = { certain = ["Narnia"] }', "Narnia"),
    ],
)
def test_a_bad_override_names_its_file(override, name, text, message):
    override(name, text)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        rightsdesk.check(CLEAN)


def test_the_environment_comes_before_the_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("MODEL=from-file\nPROVIDER=from-file", encoding="utf-8-sig")
    monkeypatch.delenv("MODEL")
    monkeypatch.setenv("PROVIDER", "from-shell")
    assert (config.setting("MODEL"), config.setting("PROVIDER")) == ("from-file", "from-shell")
