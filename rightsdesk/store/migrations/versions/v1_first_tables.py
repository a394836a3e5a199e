"""The first tables, and the triggers that keep the audit trail append-only."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Integer, Text, text

revision = "1"
down_revision = None

_REFUSAL = "The audit trail is append-only."


def upgrade() -> None:
    op.create_table("stamps", Column("name", Text, primary_key=True), *_texts("token"))
    op.create_table("sources", Column("name", Text, primary_key=True), *_texts("record"))
    op.create_table(
        "grant_versions",
        Column("grant_id", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("is_current", Boolean, nullable=False),
        Column("position", Integer, nullable=False),
        Column("source_row", Integer, nullable=False),
        Column("encumbrances", Text),
        *_texts("record", "source", "kind", "basis", "who"),
        Column("at", DateTime, nullable=False),
    )
    some = text("encumbrances IS NOT NULL")
    op.create_index("encumbered_grants", "grant_versions", ["is_current"], sqlite_where=some, postgresql_where=some)
    op.create_table(
        "steps",
        Column("topic", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("value", Text),
        *_texts("who"),
        Column("at", DateTime, nullable=False),
    )
    op.create_table(
        "sweeps",
        Column("number", Integer, primary_key=True, autoincrement=False),
        *_texts("stamp", "findings"),
        Column("at", DateTime, nullable=False),
    )
    op.create_table(
        "audit",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("uid", Text, nullable=False, unique=True),
        Column("at", DateTime, nullable=False),
        *_texts("who", "action", "subject", "detail", "policy"),
    )
    _guard_audit()


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _guard_audit() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER audit_no_{change} BEFORE {change} ON audit "
                f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql "
            f"AS $$ BEGIN RAISE EXCEPTION '{_REFUSAL}'; END $$"
        )
        op.execute(
            "CREATE TRIGGER audit_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON audit "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change()"
        )
