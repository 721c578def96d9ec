"""The daily castle's deals and tries."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    text = sa.Text
    op.create_table(
        "daily_deals",
        *_required(day=text, setup=text, seed=text),
        sa.Column("par", sa.Integer),
        sa.PrimaryKeyConstraint("day"),
        sa.ForeignKeyConstraint(["setup"], ["setups.digest"]),
    )
    op.create_table(
        "daily_tries",
        *_required(player=text, day=text, table_id=text, status=text, at=sa.Double),
        sa.Column("score", sa.Integer),
        sa.PrimaryKeyConstraint("player", "day"),
        sqlite_with_rowid=False,
    )
    op.create_index("daily_tries_order", "daily_tries", ["day", "status", "score"])
