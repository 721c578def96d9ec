"""Profiles. A profile's cost grows with its own player's games alone."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from crenel.games import GAMES
from crenel.server import ratings as model
from crenel.server.answers.players import (
    BestScore,
    GameRecord,
    Profile,
    Rating,
    RatingPoint,
    Rivalry,
)
from crenel.server.errors import Refused
from crenel.server.storage.club import players
from crenel.server.storage.club.leaderboards import rank_of, rating_from
from crenel.server.storage.club_schema import players as player_rows
from crenel.server.storage.club_schema import ratings, results
from crenel.server.storage.schema import tables

CHART_POINTS = 200
RIVALS = 200
OTHER = results.alias("other")


def ratings_of(connection: sa.Connection, ids: Collection[str]) -> dict[str, dict[str, Rating]]:
    """By player, and then by game."""
    found: dict[str, dict[str, Rating]] = {player: {} for player in ids}
    for row in connection.execute(sa.select(ratings).where(ratings.c.player.in_(ids))):
        found[row.player][row.game] = rating_from(row)
    return found


def suggested_bots(connection: sa.Connection, player: str) -> dict[str, str]:
    own = {
        game: model.Rating(row.mean, row.deviation)
        for game, row in _rating_rows(connection, player).items()
    }
    return {game: model.suggested_bot(game, own.get(game, model.Rating())) for game in GAMES}


def known_player(connection: sa.Connection, player: str) -> Any:
    row = players.by_id(connection, player)
    if row is None or row.status != "active":
        raise Refused(404, "no_such_player", "there is no such player")
    return row


def profile(connection: sa.Connection, player: str, viewer: str | None) -> Profile:
    """Others learn nothing of a table that was not listed, apart from its effect on a rating."""
    row, is_own = known_player(connection, player), viewer == player
    shown = (results.c.player == player) & (sa.true() if is_own else results.c.listed)
    rated, best = _rating_rows(connection, player), _best_scores(connection, shown)
    won = sa.func.count().filter(results.c.place == 1, results.c.size > 1)
    by_game = sa.select(results.c.game, sa.func.count(), won).where(shown).group_by(results.c.game)
    counts = {game: (played, wins) for game, played, wins in connection.execute(by_game)}
    games: dict[str, GameRecord] = {}
    for game in GAMES:
        played, wins = counts.get(game, (0, 0))
        games[game] = {
            "played": played,
            "won": wins,
            "rank": rank_of(connection, rated[game]) if game in rated else None,
            "chart": _chart(connection, player, game, is_own) if game in rated else [],
            "bots": dict(model.bot_ratings(game)),
            "best_scores": best[game],
        }
    met = (results.c.player == viewer) & (OTHER.c.player == player)
    return {
        "id": player,
        "name": row.name,
        "created_at": row.created_at,
        "ratings": {game: rating_from(each) for game, each in rated.items()},
        "games": games,
        "rivals": _rivals(connection, shown),
        "yours": next(iter(_rivals(connection, met)), None) if viewer and not is_own else None,
    }


def _rating_rows(connection: sa.Connection, player: str) -> dict[str, Any]:
    rows = connection.execute(sa.select(ratings).where(ratings.c.player == player))
    return {row.game: row for row in rows}


def _chart(connection: sa.Connection, player: str, game: str, is_own: bool) -> list[RatingPoint]:
    """A private game has no time, since matching the times on two charts would show who met."""
    rated = sa.select(results.c.at, results.c.rating, results.c.listed).where(
        results.c.player == player, results.c.game == game, results.c.sequence.is_not(None)
    )
    points = connection.execute(rated.order_by(results.c.sequence.desc()).limit(CHART_POINTS)).all()
    return [
        {"at": at if listed or is_own else None, "rating": round(rating)}
        for at, rating, listed in reversed(points)
    ]


def _best_scores(
    connection: sa.Connection, shown: sa.ColumnElement[bool]
) -> dict[str, list[BestScore]]:
    """For each game and number of players, the first time that the highest score was made."""
    kind, best_first = (results.c.game, results.c.size), (results.c.score.desc(), results.c.at)
    rank = sa.func.row_number().over(partition_by=kind, order_by=best_first).label("rank")
    scored = sa.select(*kind, results.c.score, results.c.at, results.c.table_id, rank)
    ranked = scored.where(shown, results.c.standard, results.c.score.is_not(None)).subquery()
    kept = sa.select(tables.c.id).where(tables.c.id == ranked.c.table_id).scalar_subquery()
    query = sa.select(ranked, kept.label("kept")).where(ranked.c.rank == 1).order_by(ranked.c.size)
    best: dict[str, list[BestScore]] = {game: [] for game in GAMES}
    for row in connection.execute(query):
        best[row.game].append(
            {"players": row.size, "score": row.score, "table": row.kept, "at": row.at}
        )
    return best


def _rivals(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[Rivalry]:
    """Those met most often first, without the barred and the deleted."""
    count, ours, theirs = sa.func.count(), results.c.place, OTHER.c.place
    tallies = (count.filter(each) for each in (ours < theirs, ours == theirs, ours > theirs))
    query = (
        sa.select(OTHER.c.player, OTHER.c.bot, *tallies)
        .join_from(results, OTHER, OTHER.c.table_id == results.c.table_id)
        .where(which, OTHER.c.seat != results.c.seat)
        .group_by(OTHER.c.player, OTHER.c.bot)
        .order_by(count.desc(), sa.func.max(results.c.at).desc(), OTHER.c.player, OTHER.c.bot)
    )
    rows = connection.execute(query.limit(RIVALS)).all()
    people = sa.select(player_rows.c.id, player_rows.c.name, player_rows.c.status).where(
        player_rows.c.id.in_([row.player for row in rows if row.player])
    )
    # The status is tested here, or SQLite would search by it and read every player.
    names = {key: name for key, name, status in connection.execute(people) if status == "active"}
    return [
        {"id": key, "name": names.get(key), "bot": bot, "ahead": a, "level": b, "behind": c}
        for key, bot, a, b, c in rows
        if bot or key in names
    ]
