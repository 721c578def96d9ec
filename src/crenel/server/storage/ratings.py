"""Counts results into ratings: each as it is stored, or all of them afresh."""

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from crenel.server.ratings import BOT_DEVIATION, PROVISIONAL_GAMES, Rating, bot_ratings, rated
from crenel.server.storage.club_schema import (
    ESTABLISHED,
    HIDDEN,
    PROVISIONAL,
    players,
    rating_counts,
    ratings,
    results,
    site,
)

# A rating and its count of games, by player and game.
Ledger = dict[tuple[str, str], tuple[Rating, int]]
UPDATE_RESULTS = results.update().where(
    results.c.table_id == sa.bindparam("table"), results.c.seat == sa.bindparam("number")
)
IS_SHOWN = sa.exists().where(
    players.c.id == ratings.c.player, players.c.status == "active", players.c.name.is_not(None)
)
TIER = sa.case(
    (~IS_SHOWN, HIDDEN), (ratings.c.games < PROVISIONAL_GAMES, PROVISIONAL), else_=ESTABLISHED
)


def count_game(connection: sa.Connection, table_id: str) -> None:
    """The counter's lock puts all rated games in one order, whichever process stores them."""
    sequence = _lock(connection, add=1)
    query = sa.select(results).where(results.c.table_id == table_id).order_by(results.c.seat)
    rows = connection.execute(query).all()
    people = [row.player for row in rows if row.player]
    theirs = ratings.c.player.in_(people) & (ratings.c.game == rows[0].game)
    ledger: Ledger = {
        (each.player, each.game): (Rating(each.mean, each.deviation), each.games)
        for each in connection.execute(sa.select(ratings).where(theirs))
    }
    connection.execute(UPDATE_RESULTS, _counted(ledger, rows, sequence))
    before = _established(connection, theirs)
    _replace(connection, theirs, ledger)
    _recount(connection, theirs, before)


def rebuild(connection: sa.Connection) -> int:
    """Works out every rating again from the results. Gives the number of games."""
    _lock(connection)
    order = results.c.sequence, results.c.seat
    query = sa.select(results).where(results.c.sequence.is_not(None)).order_by(*order)
    ledger: Ledger = {}
    games = [
        _counted(ledger, list(rows), sequence)
        for sequence, rows in groupby(connection.execute(query), lambda row: row.sequence)
    ]
    if games:
        connection.execute(UPDATE_RESULTS, [row for game in games for row in game])
    _replace(connection, sa.true(), ledger)
    connection.execute(rating_counts.delete())
    _recount(connection, sa.true(), Counter())
    connection.commit()
    return len(games)


def update_tiers(connection: sa.Connection, player: str) -> None:
    """After a change to the player's name or status."""
    _lock(connection)
    theirs = ratings.c.player == player
    before = _established(connection, theirs)
    connection.execute(ratings.update().where(theirs).values(tier=TIER))
    _recount(connection, theirs, before)


def _lock(connection: sa.Connection, add: int = 0) -> int:
    connection.execute(site.update().values(rated_games=site.c.rated_games + add))
    return int(connection.execute(sa.select(site.c.rated_games)).scalar_one())


def _counted(ledger: Ledger, rows: Sequence[Any], sequence: int) -> list[dict[str, object]]:
    """Brings the ledger up to date with one game, and gives the changes to its results."""
    game = rows[0].game
    before = [
        # A bot keeps the rating that it was first counted with, even if the ladder has moved.
        (Rating(row.rating or bot_ratings(game)[row.bot], BOT_DEVIATION), 0)
        if row.bot
        else ledger.get((row.player, game), (Rating(), 0))
        for row in rows
    ]
    after = rated([rating for rating, _ in before], [row.place for row in rows])
    changes: list[dict[str, object]] = []
    for row, (old, games), new in zip(rows, before, after, strict=True):
        if row.player:
            ledger[row.player, game] = new, games + 1
        mean = new.mean if row.player else old.mean
        key = {"table": row.table_id, "number": row.seat}
        change = mean - old.mean
        changes.append({**key, "sequence": sequence, "rating": mean, "rating_change": change})
    return changes


def _replace(connection: sa.Connection, which: sa.ColumnElement[bool], ledger: Ledger) -> None:
    connection.execute(ratings.delete().where(which))
    rows = [
        {"player": player, "game": game, **rating._asdict(), "games": games, "tier": HIDDEN}
        for (player, game), (rating, games) in ledger.items()
    ]
    if rows:
        connection.execute(ratings.insert(), rows)
        connection.execute(ratings.update().where(which).values(tier=TIER))


def _established(
    connection: sa.Connection, which: sa.ColumnElement[bool]
) -> Counter[tuple[str, int]]:
    # The tier is tested here, or SQLite might search by it and read the whole leaderboard.
    rows = connection.execute(sa.select(ratings).where(which))
    return Counter((row.game, round(row.mean)) for row in rows if row.tier == ESTABLISHED)


def _recount(
    connection: sa.Connection, which: sa.ColumnElement[bool], before: Counter[tuple[str, int]]
) -> None:
    change = _established(connection, which)
    change.subtract(before)
    rows = [{"game": game, "rating": at, "players": n} for (game, at), n in change.items() if n]
    if rows:
        add = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(rating_counts)
        summed = {"players": rating_counts.c.players + add.excluded.players}
        connection.execute(
            add.on_conflict_do_update(index_elements=["game", "rating"], set_=summed), rows
        )
