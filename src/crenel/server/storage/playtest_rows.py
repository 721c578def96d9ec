"""The tables of playtest links. A table's row is written in the transaction that opens its log."""

import sqlalchemy as sa

from crenel.server.storage.schema import Escaped, metadata
from crenel.server.tables.table import Table

playtests = sa.Table(
    "playtests",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", Escaped, nullable=False),
    sa.Column("note", Escaped, nullable=False),
    sa.Column("question", Escaped, nullable=False),
    sa.Column("owner", sa.Text),
    sa.Column("fingerprint", sa.Text),  # of the request that made it
    sa.Column("variant", sa.Boolean, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Index("playtests_owner", "owner"),
)

# Whole set-ups, so that neither an edit nor an upgrade changes what a link deals.
playtest_setups = sa.Table(
    "playtest_setups",
    metadata,
    sa.Column(
        "playtest", sa.Text, sa.ForeignKey("playtests.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("players", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("setup", sa.Text, sa.ForeignKey("setups.digest"), nullable=False),
)

playtest_tables = sa.Table(
    "playtest_tables",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column(
        "playtest", sa.Text, sa.ForeignKey("playtests.id", ondelete="CASCADE"), nullable=False
    ),
    sa.Index("playtest_tables_playtest", "playtest"),
)

feedback = sa.Table(
    "playtest_feedback",
    metadata,
    sa.Column(
        "table_id",
        sa.Text,
        sa.ForeignKey("playtest_tables.table_id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("holder", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)


def write_playtest_table(connection: sa.Connection, table: Table) -> None:
    """Nothing, if its link has just been deleted."""
    link = sa.select(sa.literal(table.id), playtests.c.id)
    link = link.where(playtests.c.id == table.stakes.playtest)
    connection.execute(playtest_tables.insert().from_select(["table_id", "playtest"], link))
