"""The database's tables, apart from the club's. A change needs a migration and a new `REVISION`.

All text is stored as ASCII, so a PostgreSQL database may have any encoding.
"""

from hashlib import sha256
from urllib.parse import quote, unquote

import sqlalchemy as sa

REVISION = "0009"

metadata = sa.MetaData()


class Escaped(sa.TypeDecorator[str]):
    """For text that users choose, which may hold what the database cannot."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and quote(value, errors="replace")

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and unquote(value)


def checksum(content: bytes) -> str:
    """What a `digest` holds of its row's `content`, so that a backup can tell damage."""
    return sha256(content).hexdigest()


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

# One row: when a server last served a running clock.
heartbeat = sa.Table(
    "heartbeat",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
)

# A log too, so nothing is ever erased. The last revision is current; one with no content deletes.
variants = sa.Table(
    "variants",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("id", Escaped, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("owner", sa.Text),
    sa.Column("request", sa.Text),  # the receipt of the request that saved it
    sa.Column("source", sa.Text),  # the folder that it was read from, if it came as a file
    sa.Column("digest", sa.Text),
    sa.Column("content", sa.LargeBinary),
)

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", Escaped, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("client", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("plan", sa.Text, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("progress", sa.Double, nullable=False),
    sa.Column("result", sa.Text, nullable=False),
)

run_files = sa.Table(
    "run_files",
    metadata,
    sa.Column("run_id", Escaped, sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", Escaped, primary_key=True),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
)
