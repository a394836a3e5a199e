"""version_1.sqlite was written by the first release. Never regenerate it: every later release must open it as it is."""

import shutil
from datetime import date
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rightsdesk.desk.audit_trail import audit_entries
from rightsdesk.desk.backups import restore
from rightsdesk.desk.clause_readings import say_reading, settled_clauses
from rightsdesk.desk.editing import versions_of
from rightsdesk.desk.news import note_sweep
from rightsdesk.desk.stored import encumbrances_on, stored_ledger
from rightsdesk.store import database, schema
from rightsdesk.store.audit import Filter
from rightsdesk.store.location import location
from rightsdesk.store.version import VERSION_TABLE
from tests.store.shelf import findings, put, queue, sale, stored

VERSION_1 = Path(__file__).with_name("version_1.sqlite")


def test_a_version_1_store_still_says_all_that_it_said(store, home):
    if store == "sqlite":
        home.mkdir()
        shutil.copyfile(VERSION_1, location())
    else:
        restore(VERSION_1, "Ada")
    ledger = stored_ledger()
    assert (len(ledger.rows), [bad.grant_id for bad in ledger.rejected]) == (10, ["Bad"])
    assert ledger.owned == {"skerry", "tern"}
    assert (stored("In").grant.end, stored("V").extra) == (date.max, (("Notes", "50% up front"),))
    assert [(version.who, version.row.grant.fee) for version in versions_of("G1")] == [("Ada", 5000), ("Bea", 6000)]
    assert encumbrances_on(["Skerry"])[0].terms == (("option", "7(a)", "Licensee may extend the Term.", 3),)
    assert say_reading(settled_clauses()[0].reading.terms) == (
        "The licensor holds back SVOD (but not the rights in Basque), for 60 days after the window ends and from the "
        "window's start until 1 Mar 2027. Excepted from the exclusivity only: the rights in Monaco. "
        '"Region" means (Europe excluding France), Quebec. Grants the rights in the summary, exclusively.'
    )
    pairs = {item.finding.title: item for item in queue()}
    assert pairs["Tern"].finding.item.answer.blocked_days == 46
    assert pairs["Skerry"].state == "accepted"
    assert len(audit_entries(Filter(people=["Bea", "Cy"]))) == 6
    put(sale("G9", title="Skerry", end="2027-01-31"), name="later.csv")
    assert [finding.name[1:] for finding in note_sweep(findings()).new] == [("G1", "G9")]


def test_the_migrations_build_the_tables_that_the_code_expects(store):
    with database.writing(location()) as db:
        context = MigrationContext.configure(db, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []
