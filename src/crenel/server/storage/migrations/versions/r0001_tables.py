"""Set-ups, tables, their logs, and who is connected."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def upgrade() -> None:
    text, whole, real = sa.Text, sa.Integer, sa.Double
    op.create_table(
        "setups",
        *_required(digest=text, game=text, setup=text),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_table(
        "tables",
        *_required(id=text, setup=text, seed=text, revision=whole, updated_at=real, status=text),
        sa.Column("to_move", whole),
        sa.Column("due_at", real),
        sa.PrimaryKeyConstraint("id"),
        sa.ForeignKeyConstraint(["setup"], ["setups.digest"]),
        sqlite_with_rowid=False,
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index(
        "tables_due", "tables", ["due_at"], sqlite_where=is_due, postgresql_where=is_due
    )
    op.create_table(
        "entries",
        *_required(table_id=text, revision=whole, at=real, kind=text, data=text),
        sa.PrimaryKeyConstraint("table_id", "revision"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "presence",
        *_required(table_id=text, server=text, holders=text, spectators=whole, expires_at=real),
        sa.PrimaryKeyConstraint("table_id", "server"),
    )
