"""The listed tables."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from crenel.server.answers.players import Listing, Lobby, Rating
from crenel.server.ratings import bot_ratings
from crenel.server.storage.club.profiles import ratings_of
from crenel.server.storage.club_schema import UNFINISHED, listings, seats
from crenel.server.storage.reading import outlines
from crenel.server.tables.table import Table
from crenel.server.tables.table_view import summary

WAITING_SHOWN, RUNNING_SHOWN, CANDIDATES = 50, 20, 20
SHOWN_SECONDS = 7 * 24 * 3600


class Wish(NamedTuple):
    game: str
    size: int
    rated: bool


def lobby(connection: sa.Connection, game: str | None, viewer: str | None) -> Lobby:
    def latest(status: str, count: int) -> list[Listing]:
        of_game = [listings.c.game == game] if game else []
        return _described(connection, _latest(connection, status, count, *of_game), viewer)

    return {"tables": latest("waiting", WAITING_SHOWN), "running": latest("playing", RUNNING_SHOWN)}


def fitting(connection: sa.Connection, wish: Wish) -> list[str]:
    """Of the latest tables that wait for such a game, those that have waited longest first."""
    same = [listings.c[column] == value for column, value in wish._asdict().items()]
    rows = _latest(connection, "waiting", CANDIDATES, listings.c.standard, *same)
    return [row.table_id for row in reversed(rows)]


def held_by(connection: sa.Connection, player: str, holder: str) -> str | None:
    """The table, among the player's latest, at which an earlier try of a request seated them."""
    own = sa.select(seats.c.table_id).where(seats.c.player == player, seats.c.stage == UNFINISHED)
    ids = connection.scalars(own.order_by(seats.c.at.desc()).limit(CANDIDATES)).all()
    found = (table for _, table in outlines(connection, ids).values() if table)
    return next((table.id for table in found if table.seats_of(holder)), None)


def _latest(
    connection: sa.Connection, status: str, count: int, *more: sa.ColumnElement[bool]
) -> Sequence[Any]:
    recent = listings.c.at > time.time() - SHOWN_SECONDS
    query = sa.select(listings).where(listings.c.status == status, recent, *more)
    return connection.execute(query.order_by(listings.c.at.desc()).limit(count)).all()


def _described(connection: sa.Connection, rows: Sequence[Any], viewer: str | None) -> list[Listing]:
    found = outlines(connection, [row.table_id for row in rows])
    tables = [(row, table) for row in rows if (table := found.get(row.table_id, ("", None))[1])]
    rated = ratings_of(connection, {p for _, table in tables for p in table.players.values()})

    def rating_at(table: Table, game: str, seat: int) -> Rating | None:
        if player := table.player_at(seat):
            return rated[player].get(game)
        fixed = bot_ratings(game).get(table.seats[seat].bot or "")
        return None if fixed is None else {"rating": fixed, "games": 0, "provisional": False}

    return [
        {
            **summary(table, row.game, table.holder_for(viewer) if viewer else None),
            "clock": table.clock,
            "standard": row.standard,
            "ratings": [rating_at(table, row.game, seat) for seat in range(len(table.seats))],
        }
        for row, table in tables
    ]
