"""The store's format: the latest migration's revision, and the table in which Alembic notes it."""

VERSION = "1"
VERSION_TABLE = "rightsdesk_version"
