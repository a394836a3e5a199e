import csv
from datetime import timedelta

import pytest
from sqlalchemy import text

from rightsdesk.cli.main import main
from rightsdesk.desk.audit_trail import audit_entries
from rightsdesk.desk.backups import back_up, restore
from rightsdesk.desk.decisions import decide
from rightsdesk.desk.stored import stored_ledger
from rightsdesk.rights.errors import InputError
from rightsdesk.store import database
from rightsdesk.store.audit import Filter
from rightsdesk.store.location import location
from tests.store.shelf import G1, G2, amend, contents, put, queue, sale


@pytest.mark.parametrize("statement", ["UPDATE audit SET who = 'Eve'", "DELETE FROM audit"])
def test_the_database_itself_refuses_to_change_the_trail(store, statement):
    put(G1)
    with pytest.raises(InputError, match="append-only"), database.writing(location()) as db:
        db.execute(text(statement))


def test_the_trail_says_who_what_and_under_which_policy_and_can_be_filtered(store, home, tmp_path):
    put(G1, G2)
    home.mkdir(exist_ok=True)
    (home / "policy.toml").write_text("escalation_horizon_days = 90")
    decide(queue()[0], "accepted", "100% waived by Émile", "=Cy")
    accepted, imported = audit_entries(Filter())
    assert (accepted.who, accepted.action) == ("=Cy", "Accepted a risk")
    assert "horizon 90 days" in accepted.policy and "horizon 60 days" in imported.policy
    day = accepted.at.date()
    assert audit_entries(Filter(people=["Ada"])) == audit_entries(Filter(actions=["Imported a file"])) == [imported]
    assert audit_entries(Filter(words="% waived by émile", first=day, last=day)) == [accepted]
    assert audit_entries(Filter(first=day + timedelta(1))) == audit_entries(Filter(last=day - timedelta(2))) == []
    assert main(["export", "--audit", str(tmp_path / "trail.csv")]) == 0
    lines = csv.DictReader((tmp_path / "trail.csv").read_text("utf-8-sig").splitlines())
    assert [line["Who"] for line in lines] == ["'=Cy", "Ada"]


def test_a_restore_brings_everything_back_and_loses_nothing(store, home, tmp_path):
    put(G1, G2)
    decide(queue()[0], "lawyer", "", "Ada")
    home.mkdir(exist_ok=True)
    (policy := home / "policy.toml").write_text("house_groups = false")
    before = contents()
    assert main(["backup", str(tmp_path / "monday.backup")]) == 0
    amend("G1", territory="Spain")
    policy.write_text("house_groups = true")

    kept = restore(tmp_path / "monday.backup", "Cy").kept
    assert all(contents()[table] == before[table] for table in ("grant_versions", "steps"))
    assert (queue()[0].state, policy.read_text()) == ("lawyer", "house_groups = false")
    assert [line.action for line in contents()["audit"][2:]] == ["Amended a grant", "Restored a backup"]
    restore(kept / "desk.backup", "Cy")
    assert queue() == []


def test_a_backup_moves_a_desk_from_sqlite_to_postgresql(request, tmp_path):
    put(G1, G2, sale("Bad", end="soon"), keep_rejected=True)
    ledger, trail = stored_ledger(), audit_entries(Filter())
    back_up(tmp_path / "move.backup")
    request.getfixturevalue("postgres")
    assert stored_ledger() is None
    assert main(["restore", str(tmp_path / "move.backup")]) == 0
    assert (stored_ledger(), audit_entries(Filter())[1:]) == (ledger, trail)


def test_a_restore_replaces_a_damaged_store_and_keeps_its_remains(tmp_path):
    put(G1)
    back_up(tmp_path / "good.backup")
    location().write_bytes(b"rubble" * 500)
    with pytest.raises(InputError, match="damaged"):
        back_up(tmp_path / "good.backup")
    kept = restore(tmp_path / "good.backup", "Ada").kept
    assert len(stored_ledger().rows) == 1
    assert (kept / "desk.sqlite").read_bytes() == b"rubble" * 500


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"title,start\n" * 99,
        lambda data: data[:20_000],
        lambda d: d.replace(b'{"t', b"???"),
    ],
)
def test_a_bad_backup_changes_nothing(spoil, tmp_path):
    put(G1)
    back_up(path := tmp_path / "bad.backup")
    path.write_bytes(spoil(path.read_bytes()))
    before = contents()
    with pytest.raises(InputError, match=r"bad\.backup is damaged, or is not a rightsdesk backup"):
        restore(path, "Ada")
    assert contents() == before


def test_a_backup_needs_something_to_copy_and_somewhere_else_to_put_it(tmp_path):
    with pytest.raises(InputError, match="Nothing is stored"):
        back_up(tmp_path / "empty.backup")
    put(G1)
    (ledger := tmp_path / "ledger.csv").write_text("title,start")
    refused = {location(): "the store itself", tmp_path / "absent" / "x": "can't be written", ledger: "not an earlier"}
    for path, message in refused.items():
        with pytest.raises(InputError, match=message):
            back_up(path)
