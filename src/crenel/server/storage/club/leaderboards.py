"""Leaderboards and ranks. Neither costs more as players join."""

from typing import Any

import sqlalchemy as sa

from crenel.server.answers.players import Leaderboard, Ranked, Rating
from crenel.server.ratings import PROVISIONAL_GAMES, bot_ratings
from crenel.server.storage.club_schema import ESTABLISHED, HIDDEN, players, rating_counts, ratings

# A subquery, since PostgreSQL may serve a join by reading every player.
NAME = sa.select(players.c.name).where(players.c.id == ratings.c.player).scalar_subquery()
NAMED = sa.select(ratings, NAME.label("name"))
BEST_FIRST = ratings.c.tier.desc(), ratings.c.mean.desc(), ratings.c.player.desc()


def leaderboard(connection: sa.Connection, game: str, viewer: str | None, size: int) -> Leaderboard:
    """Provisional ratings have no rank, so that one lucky game tops nothing."""
    of_game = NAMED.where(ratings.c.game == game)
    best = of_game.where(ratings.c.tier > HIDDEN).order_by(*BEST_FIRST).limit(size)
    first_at: dict[int, int] = {}
    leaders = []
    for number, row in enumerate(connection.execute(best), 1):
        rank = first_at.setdefault(round(row.mean), number) if row.tier == ESTABLISHED else None
        leaders.append(_ranked(row, rank))
    own = connection.execute(of_game.where(ratings.c.player == viewer)).first() if viewer else None
    return {
        "players": leaders,
        "bots": dict(bot_ratings(game)),
        "you": _ranked(own, rank_of(connection, own)) if own else None,
        "ranked": _count(connection, game),
        "games_to_rank": PROVISIONAL_GAMES,
    }


def rank_of(connection: sa.Connection, row: Any) -> int | None:
    """Of a row of `ratings`. Equal ratings share the better rank."""
    if row.tier != ESTABLISHED:
        return None
    return 1 + _count(connection, row.game, rating_counts.c.rating > round(row.mean))


def rating_from(row: Any) -> Rating:
    provisional = row.games < PROVISIONAL_GAMES
    return {"rating": round(row.mean), "games": row.games, "provisional": provisional}


def _ranked(row: Any, rank: int | None) -> Ranked:
    return {"id": row.player, "name": row.name, "rank": rank, **rating_from(row)}


def _count(connection: sa.Connection, game: str, *more: sa.ColumnElement[bool]) -> int:
    total = sa.select(sa.func.sum(rating_counts.c.players))
    return connection.scalar(total.where(rating_counts.c.game == game, *more)) or 0
