"""The database's tables as they are today. Each change needs a migration, and a new `REVISION`."""

import sqlalchemy as sa

REVISION = "0001"

metadata = sa.MetaData()

setups = sa.Table(
    "setups",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
)

# The columns from `revision` on repeat what the log says, so that it need not be read to find them.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("setup", sa.Text, sa.ForeignKey("setups.digest"), nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("to_move", sa.Integer),
    sa.Column("due_at", sa.Double),
    sa.Index(
        "tables_due",
        "due_at",
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    ),
    sqlite_with_rowid=False,
)

# The log. Its key settles every race: of two writers, only one can add a table's next revision.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("server", sa.Text, primary_key=True),
    sa.Column("holders", sa.Text, nullable=False),
    sa.Column("spectators", sa.Integer, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)
