"""Profiles and leaderboards. A profile's cost grows with its own player's games alone."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from crenel.games import GAMES
from crenel.server.answers.players import GameRecord, Leaderboard, Profile, Rating, Rivalry
from crenel.server.errors import Refused
from crenel.server.ratings import PROVISIONAL_GAMES, bot_ratings
from crenel.server.storage.club import players
from crenel.server.storage.club_schema import HIDDEN, ratings, results
from crenel.server.storage.club_schema import players as player_rows

CHART_POINTS = 200
RIVALS = 200
LEADERS = 100


def ratings_of(connection: sa.Connection, ids: Collection[str]) -> dict[str, dict[str, Rating]]:
    """By player, and then by game."""
    found: dict[str, dict[str, Rating]] = {player: {} for player in ids}
    for row in connection.execute(sa.select(ratings).where(ratings.c.player.in_(ids))):
        found[row.player][row.game] = _rating(row)
    return found


def leaderboard(connection: sa.Connection, game: str) -> Leaderboard:
    """Provisional ratings come after the rest, so that one lucky game tops nothing."""
    query = (
        sa.select(ratings, player_rows.c.name)
        .join(player_rows, player_rows.c.id == ratings.c.player)
        .where(ratings.c.game == game, ratings.c.tier > HIDDEN)
        .order_by(ratings.c.tier.desc(), ratings.c.mean.desc())
    )
    rows = connection.execute(query.limit(LEADERS))
    return {
        "players": [{"id": row.player, "name": row.name, **_rating(row)} for row in rows],
        "bots": dict(bot_ratings(game)),
    }


def known_player(connection: sa.Connection, player: str) -> Any:
    row = players.by_id(connection, player)
    if row is None or row.status != "active":
        raise Refused(404, "no_such_player", "there is no such player")
    return row


def profile(connection: sa.Connection, player: str, viewer: str | None) -> Profile:
    """Others learn nothing of a table that was not listed, apart from its effect on a rating."""
    row = known_player(connection, player)
    shown = results.c.player == player
    if viewer != player:
        shown &= results.c.listed
    games = {game: _game_record(connection, player, game, shown) for game in GAMES}
    return {
        "id": player,
        "name": row.name,
        "created_at": row.created_at,
        "ratings": ratings_of(connection, [player])[player],
        "games": games,
        "rivals": _rivals(connection, shown),
    }


def _rating(row: Any) -> Rating:
    provisional = row.games < PROVISIONAL_GAMES
    return {"rating": round(row.mean), "games": row.games, "provisional": provisional}


def _game_record(
    connection: sa.Connection, player: str, game: str, shown: sa.ColumnElement[bool]
) -> GameRecord:
    shown &= results.c.game == game
    won = sa.func.count().filter(results.c.place == 1, results.c.size > 1)
    played, wins = connection.execute(sa.select(sa.func.count(), won).where(shown)).one()
    best_first = results.c.score.desc(), results.c.at
    rank = sa.func.row_number().over(partition_by=results.c.size, order_by=best_first)
    scored = sa.select(results, rank.label("rank"))
    ranked = scored.where(shown, results.c.standard, results.c.score.is_not(None)).subquery()
    best = connection.execute(sa.select(ranked).where(ranked.c.rank == 1).order_by(ranked.c.size))
    rated = sa.select(results.c.at, results.c.rating).where(
        results.c.player == player, results.c.game == game, results.c.sequence.is_not(None)
    )
    points = connection.execute(rated.order_by(results.c.sequence.desc()).limit(CHART_POINTS)).all()
    return {
        "played": played,
        "won": wins,
        "chart": [{"at": at, "rating": round(rating)} for at, rating in reversed(points)],
        "best_scores": [
            {"players": row.size, "score": row.score, "table": row.table_id, "at": row.at}
            for row in best
        ],
    }


def _rivals(connection: sa.Connection, shown: sa.ColumnElement[bool]) -> list[Rivalry]:
    """Those met most often first."""
    other, count = results.alias(), sa.func.count()
    ours, theirs = results.c.place, other.c.place
    tallies = (count.filter(each) for each in (ours < theirs, ours == theirs, ours > theirs))
    query = (
        sa.select(other.c.player, other.c.bot, *tallies)
        .join_from(results, other, other.c.table_id == results.c.table_id)
        .where(shown, other.c.seat != results.c.seat)
        .group_by(other.c.player, other.c.bot)
        .order_by(count.desc(), other.c.player, other.c.bot)
    )
    rows = connection.execute(query.limit(RIVALS)).all()
    names = players.names(connection, [row.player for row in rows if row.player])
    return [
        {"id": key, "name": names.get(key), "bot": bot, "ahead": a, "level": b, "behind": c}
        for key, bot, a, b, c in rows
        if bot or key in names
    ]
