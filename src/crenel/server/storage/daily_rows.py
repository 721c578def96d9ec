"""The daily castle's tables. A try's row is written in the transaction that adds to its log."""

import sqlalchemy as sa

from crenel.server.answers.daily import TryStatus
from crenel.server.storage.schema import metadata
from crenel.server.tables import days
from crenel.server.tables.table import Table

# With its set-up, so that an upgrade during the day leaves everyone the same deal.
deals = sa.Table(
    "daily_deals",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("setup", sa.Text, sa.ForeignKey("setups.digest"), nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("par", sa.Integer),
)

# A try outlives its table, so that deleting tables changes no leaderboard.
tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("at", sa.Double, nullable=False),
    sa.Index("daily_tries_order", "day", "status", "score"),
    sqlite_with_rowid=False,
)


def write_try(connection: sa.Connection, table: Table, is_new: bool) -> None:
    key = {"player": table.player_at(0), "day": table.stakes.daily}
    row = {
        "status": _status(table),
        "score": table.outcome["scores"][0] if table.outcome else None,
        "at": table.ended_at or table.updated_at,
    }
    if is_new:
        connection.execute(tries.insert(), {**key, **row, "table_id": table.id})
    else:
        connection.execute(tries.update().filter_by(**key), row)


def _status(table: Table) -> TryStatus:
    if table.outcome:
        return "late" if days.ended_late(table) else "finished"
    return "given_up" if table.ended_at else "playing"
