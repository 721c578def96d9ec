"""The tables of tournaments. No standing is stored: they follow from results and entries."""

import sqlalchemy as sa

from crenel.server.storage.schema import Escaped, metadata

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", Escaped, nullable=False),
    sa.Column("organiser", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("table_size", sa.Integer, nullable=False),
    sa.Column("round_count", sa.Integer, nullable=False),
    sa.Column("clock", sa.Integer),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("cardboard", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("fingerprint", sa.Text),  # of the request that made it, if that had a key
    # waiting, playing, closing (until its last tables have been called off) or over
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("cancelled", sa.Boolean, nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    # Every change raises it first, and so holds the tournament's lock until it commits.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Index("tournaments_latest", "status", "listed", "created_at"),
    sa.Index("tournaments_organiser", "organiser"),
)

entrants = sa.Table(
    "entrants",
    metadata,
    sa.Column("tournament", sa.Text, sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),  # a player's, unless there is a `name`
    sa.Column("name", Escaped),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("entered_at", sa.Double, nullable=False),
    sa.Column("since", sa.Integer, nullable=False),  # the round during which they last joined
    sa.Index("entrants_player", "id"),
    sqlite_with_rowid=False,
)

pairings = sa.Table(
    "pairings",
    metadata,
    sa.Column("tournament", sa.Text, sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entrant", sa.Text, nullable=False),
    sa.Column("table_id", sa.Text),  # no foreign key, since the operator may delete the table
    sa.Column("entered_place", sa.Integer),
    sa.Column("entered_score", sa.Integer),
    sqlite_with_rowid=False,
)
