"""Runs the migrations inside the transaction that `database.upgrade` has open."""

from alembic import context

from rightsdesk.store.version import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True
)
context.run_migrations()
