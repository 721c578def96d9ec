"""The tables of players and their results. The club's other parts declare theirs in `club/`."""

import sqlalchemy as sa

from crenel.server.storage.schema import Escaped, metadata

# One row. Its counters are locks too: whoever raises one holds it until they commit.
site = sa.Table(
    "site",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("rated_games", sa.Integer, nullable=False),
    sa.Column("revocations", sa.Integer, nullable=False),  # rises when a device's rights change
)

# A guest has no name. Nor has a deleted player, whose row stays so that ratings can be rebuilt.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", Escaped),
    sa.Column("name_key", Escaped),
    sa.Column("password", sa.Text),
    sa.Column("status", sa.Text, nullable=False),  # active, barred, deleting or deleted
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("tries_until", sa.Double, nullable=False),  # when its wrong passwords are forgotten
    sa.Index("players_name", "name_key", unique=True),
    sa.Index("players_status", "status"),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, sa.ForeignKey("players.id"), nullable=False),
    sa.Column("label", Escaped, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Index("devices_player", "player"),
)

# The secret of a link that adds a device, recovers a player or invites new ones.
codes = sa.Table(
    "codes",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("player", sa.Text, sa.ForeignKey("players.id")),
    sa.Column("uses", sa.Integer, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# The next three repeat what the logs say, and are written in the same transaction.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("stage", sa.Integer, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Index("seats_player", "player", "stage", "at", "table_id"),
    sqlite_with_rowid=False,
)
# A player's `stage` at a table. They are listed from the highest down.
UNSEATED, FINISHED, UNFINISHED = range(3)

listings = sa.Table(
    "listings",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("standard", sa.Boolean, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Index("listings_latest", "status", "at"),
    sa.Index("listings_of_game", "status", "game", "at"),
)

# These outlive their table, since ratings and standings follow from them.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.Text),
    sa.Column("bot", sa.Text),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("score", sa.Integer),  # none if the game stopped early, or the seat forfeited
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("standard", sa.Boolean, nullable=False),  # the default rules, and no help
    sa.Column("sequence", sa.Integer),  # the order in which rated games were counted
    sa.Column("rating", sa.Double),  # after the game; a bot's is the one that it had then
    sa.Column("rating_change", sa.Double),
    sa.Index("results_player", "player", "game", "sequence"),
    sqlite_with_rowid=False,
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("mean", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("tier", sa.Integer, nullable=False),
    sa.Index("ratings_order", "game", "tier", "mean", "player"),
    sqlite_with_rowid=False,
)
# A rating's `tier` on the leaderboard, which leaves out guests and barred and deleted players.
HIDDEN, PROVISIONAL, ESTABLISHED = range(3)

# How many established players have each whole rating, so that finding a rank is quick.
rating_counts = sa.Table(
    "rating_counts",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("rating", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("players", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)
