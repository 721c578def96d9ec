"""Playtest links, their tables, and what people said of them."""

import sqlalchemy as sa
from alembic import op

from crenel.server.storage.migrations.versions.r0001_tables import _required

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "playtests",
        *_required(id=sa.Text, game=sa.Text, name=sa.Text, note=sa.Text, question=sa.Text),
        *_required(variant=sa.Boolean, closed=sa.Boolean, created_at=sa.Double),
        sa.Column("owner", sa.Text),
        sa.Column("fingerprint", sa.Text),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("playtests_owner", "playtests", ["owner"])
    op.create_table(
        "playtest_setups",
        *_required(playtest=sa.Text, players=sa.Integer, setup=sa.Text),
        sa.PrimaryKeyConstraint("playtest", "players"),
        sa.ForeignKeyConstraint(["playtest"], ["playtests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["setup"], ["setups.digest"]),
    )
    op.create_table(
        "playtest_tables",
        *_required(table_id=sa.Text, playtest=sa.Text),
        sa.PrimaryKeyConstraint("table_id"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["playtest"], ["playtests.id"], ondelete="CASCADE"),
    )
    op.create_index("playtest_tables_playtest", "playtest_tables", ["playtest"])
    op.create_table(
        "playtest_feedback",
        *_required(table_id=sa.Text, seat=sa.Integer, holder=sa.Text, data=sa.Text),
        sa.PrimaryKeyConstraint("table_id", "seat"),
        sa.ForeignKeyConstraint(["table_id"], ["playtest_tables.table_id"], ondelete="CASCADE"),
    )
