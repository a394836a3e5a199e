"""Killed, full, locked, damaged, too new or not there: one clear message, and nothing lost."""

import os
import resource
import signal
import subprocess
import sys
from importlib import import_module
from itertools import count

import pytest
from sqlalchemy import Engine, event, text

from rightsdesk.cli.main import main
from rightsdesk.desk.importing import Choices, import_ledger
from rightsdesk.desk.policy_line import policy_line
from rightsdesk.desk.stored import store_health, stored_ledger
from rightsdesk.rights.errors import InputError
from rightsdesk.store import database, grants
from rightsdesk.store.location import location
from tests.store.shelf import G1, G2, as_csv, contents, ledger_of, put, sale

LARGER = [G1 | {"fee": "1"}, sale("Bad", end="soon"), *(sale(f"N{n}") for n in range(150))]


def import_is_killed(ledger, arrange):
    """Imports in a child process, in which `arrange` has first set up its death."""
    if not (child := os.fork()):
        try:
            database._engine.cache_clear()
            arrange()
            import_ledger(ledger, "Ada", Choices(keep_rejected=True))
            os._exit(0)
        finally:
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code <= 0
    return code < 0


def assert_all_was_imported():
    assert (len(stored_ledger().rows), len(stored_ledger().rejected)) == (151, 1)
    assert contents()["audit"][-1].action in ("Imported a file", "Changed a grant by import")


@pytest.mark.parametrize("first_ever", [True, False])
def test_an_import_killed_after_any_write_leaves_nothing(store, first_ever, monkeypatch):
    monkeypatch.setattr(grants, "_BATCH", 100)
    policy_line()  # these two once, and not in each child
    import_module("alembic.command")

    if not first_ever:
        put(G1)
    before, ledger = contents(), ledger_of(*LARGER)

    def die_after(writes):
        done = count(1)

        @event.listens_for(Engine, "after_cursor_execute")
        def _(db, cursor, statement, *rest):
            if statement.split()[0] in ("CREATE", "INSERT", "UPDATE", "DELETE") and next(done) == writes:
                os.kill(os.getpid(), signal.SIGKILL)

    writes = 1
    while import_is_killed(ledger, lambda: die_after(writes)):  # noqa: B023
        assert contents() == before
        writes += 3 if first_ever else 1
    assert writes > 7
    assert_all_was_imported()


def test_an_import_killed_while_the_file_is_half_written_leaves_nothing():
    put(G1)
    before, ledger, size = contents(), ledger_of(*LARGER), location().stat().st_size

    def die_at(size):
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    torn = 0
    for limit in count(size + 1000, 15_000):
        if not import_is_killed(ledger, lambda: die_at(limit)):  # noqa: B023
            break
        torn += location().stat().st_size == limit
        assert contents() == before
    assert torn >= 2
    assert_all_was_imported()


def test_a_full_disk():
    put(G1)
    before = contents()

    def leave_no_room(db):
        db.exec_driver_sql("PRAGMA max_page_count = 1")

    event.listen(database._engine(location()), "begin", leave_no_room)
    with pytest.raises(InputError, match=r"desk\.sqlite, can't be written, because the disk is full"):
        put(*LARGER, keep_rejected=True)
    assert contents() == before


def test_a_full_disk_on_the_server(postgres):
    put(G1)
    before = contents()
    with database.writing(location()) as db:
        db.exec_driver_sql(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;"
            "CREATE TRIGGER no_room BEFORE INSERT ON audit EXECUTE FUNCTION no_room()"
        )
    with pytest.raises(InputError, match="the disk is full"):
        put(G2)
    assert contents() == before


def test_a_locked_store_can_be_read_but_not_written(store, monkeypatch):
    put(G1)
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    with database.writing(location()):
        assert len(stored_ledger().rows) == 1
        with pytest.raises(InputError, match=r"is locked.*Try again"):
            put(G2)
    assert len(put(G2).added) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database, " * 100,
        lambda data: data[: len(data) // 3],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b'{"title"', b'{"title '),
        lambda data: data.replace(b"Marram", b"\xff\xfe\xfd\xfc\xfb\xfa"),
    ],
)
def test_a_damaged_store_is_named_and_left_alone(damage, capsys):
    put(G1)
    location().write_bytes(damaged := damage(location().read_bytes()))
    assert main(["sweep"]) == 2
    assert "desk.sqlite, is damaged" in capsys.readouterr().err
    assert not store_health().ok
    assert location().read_bytes() == damaged


def test_a_newer_store_is_refused_untouched(store, monkeypatch):
    put(G1)
    with database.writing(location()) as db:
        db.execute(text("UPDATE rightsdesk_version SET version_num = '99'"))

    def as_the_newer_program_sees_it():
        with monkeypatch.context() as newer:
            newer.setattr(database, "VERSION", "99")
            return contents(), store == "sqlite" and location().read_bytes()

    before = as_the_newer_program_sees_it()
    for attempt in (stored_ledger, lambda: put(G2)):
        with pytest.raises(InputError, match="newer rightsdesk"):
            attempt()
    assert as_the_newer_program_sees_it() == before


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://ada:hunter2@/desk?host={folder}", "can't be reached"),
        ("hunter2", "must look like"),
        ("mysql://ada:hunter2@/desk", "must look like"),
    ],
)
def test_a_bad_database_url_is_explained_without_its_password(url, message, monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", url.format(folder=tmp_path))
    health = store_health()
    assert not health.ok and message in health.message and "hunter2" not in health.message


def test_a_home_that_cannot_be_made(home, tmp_path, capsys):
    home.write_text("a file, where a folder should be")
    (path := tmp_path / "ledger.csv").write_bytes(as_csv([G1]))
    assert main(["import", str(path)]) == 2
    assert "can't be opened or written" in capsys.readouterr().err


@pytest.mark.parametrize("has_store", [False, True])
def test_a_check_loads_no_sqlalchemy_and_creates_no_store(has_store, home):
    if has_store:
        put(G1)
    program = (
        "import sys, rightsdesk.cli.check; from rightsdesk.desk import desk, stored;"
        "desk.open_desk(); stored.encumbrances_on(['Tern']); assert 'sqlalchemy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
    assert store_health().ok
    assert home.exists() == has_store
