"""Fills a database with a club of any size, by having the database copy a few real tables."""

import time
from typing import Any

import sqlalchemy as sa

import crenel
from crenel.server.club.identities import PREFIX
from crenel.server.ratings import PROVISIONAL_GAMES
from crenel.server.storage import club_schema as club
from crenel.server.storage.schema import entries, tables
from crenel.server.storage.writing import add_steps
from crenel.server.tables import leaving, seating
from crenel.server.tables.replay import default_setup
from crenel.server.tables.table import Seat, Stakes

GAMES = list(crenel.GAMES)
STAND_INS = ["standin0", "standin1"]
# The busy player, who is the first, sits at one finished table in so many.
BUSY_SHARE = 50
# There is a waiting table and a running one for so many players.
PLAYERS_A_LISTING = 10
# Multiplying by it scatters consecutive numbers, as real ids and times are scattered.
PRIME = 1_000_003
Sql = sa.ColumnElement[Any]


def player_id(number: int) -> str:
    return f"p{10**12 + number}"


def token_of(number: int) -> str:
    return f"{PREFIX}{number}"


def stock(engine: sa.Engine, players: int, results: int, signed_in: range) -> None:
    """Every game is for two, rated and listed. Those `signed_in` have a `token_of` their own."""
    indexes = [*club.seats.indexes, *club.results.indexes, *club.ratings.indexes]
    with engine.begin() as connection:
        for index in indexes:  # it is quicker to make them afresh
            index.drop(connection)
        made = 0
        listed = players // PLAYERS_A_LISTING
        for status, count in {"over": results // 2, "playing": listed, "waiting": listed}.items():
            for game in GAMES:
                share = len(range(GAMES.index(game), count, len(GAMES)))
                _copy(connection, _original(game, status), range(made, made + share), players)
                made += share
        _add_players(connection, players, signed_in)
        for index in indexes:
            index.create(connection)
    if engine.name == "postgresql":  # as it would by itself, given time
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def _original(game: str, status: str) -> seating.Step:
    people = STAND_INS[: 1 if status == "waiting" else 2]
    holders = {seating.holder_of(each): each for each in people}
    seats = [*(Seat(holder, "Somebody") for holder in holders), Seat()][:2]
    host, stakes = next(iter(holders)), Stakes(listed=True, rated=True)
    setup = default_setup(game, 2)
    step = seating.opening("original", setup, seats, host, 0, None, False, stakes=stakes)
    step = step.then(seating.claims(holders))
    return step.then(leaving.abandon(step.now, host)) if status == "over" else step


def _numbers(among: range) -> sa.CTE:
    first = sa.select(sa.cast(sa.literal(among.start), sa.BigInteger).label("n")).cte(
        recursive=True
    )
    return first.union_all(sa.select(first.c.n + 1).where(first.c.n + 1 < among.stop))


def _id(letter: str, number: Sql) -> Sql:
    return sa.literal(letter) + sa.cast(number + sa.literal(10**12, sa.BigInteger), sa.Text)


def _insert(
    connection: sa.Connection, table: sa.Table, *source: sa.Join, **columns: object
) -> None:
    """A column that is not given is copied from the `source`."""
    given = {name: sa.type_coerce(each, table.c[name].type) for name, each in columns.items()}
    chosen = {column.name: column for column in table.c if source} | given
    rows = sa.select(*(each.label(name) for name, each in chosen.items())).select_from(*source)
    connection.execute(table.insert().from_select(list(chosen), rows))


def _copy(connection: sa.Connection, original: seating.Step, among: range, players: int) -> None:
    add_steps(connection, [original])
    numbers = _numbers(among)
    n = numbers.c.n
    first = 1 + n * PRIME % (players - 1)
    second = 1 + (first + (n * n + 7) % PRIME % (players - 2)) % (players - 1)
    people = _id("p", sa.case((n % BUSY_SHARE == 0, 0), else_=first)), _id("p", second)
    table_id, at = _id("t", n), time.time() - n * PRIME % 500_009

    def seated(text: Sql) -> Sql:
        for stand_in, player in zip(STAND_INS, people, strict=True):
            text = sa.func.replace(text, stand_in, player)
        return text

    def copy(table: sa.Table, **columns: object) -> None:
        key = table.primary_key.columns.values()[0]
        _insert(
            connection,
            table,
            table.join(numbers, key == "original"),
            **{key.name: table_id},
            **columns,
        )

    copy(tables, updated_at=at, due_at=sa.null())
    copy(entries, data=seated(entries.c.data))
    copy(club.seats, player=seated(club.seats.c.player), at=at)
    copy(club.listings, at=at)
    copy(club.results, player=seated(club.results.c.player), at=at, sequence=n, score=n % 97)
    connection.execute(tables.delete().where(tables.c.id == "original"))
    connection.execute(club.results.delete().where(club.results.c.table_id == "original"))


def _add_players(connection: sa.Connection, players: int, signed_in: range) -> None:
    """Each has a rating in every game, from 500 to 2500. One in five is provisional."""
    n, now = _numbers(range(players)).c.n, time.time()
    names = {"name": _id("Player", n), "name_key": _id("player", n), "status": "active"}
    _insert(connection, club.players, id=_id("p", n), **names, created_at=now, tries_until=0.0)
    device = {"label": "Phone", "created_at": now, "seen_at": now}
    _insert(connection, club.devices, digest=_id("d", n), player=_id("p", n), **device)
    tokens = [
        {"digest": seating.holder_of(token_of(each)), "player": player_id(each), **device}
        for each in signed_in
    ]
    connection.execute(club.devices.insert(), tokens)
    connection.execute(club.ratings.delete())
    is_new = n % 5 == 4
    for game in GAMES:
        _insert(
            connection,
            club.ratings,
            player=_id("p", n),
            game=game,
            mean=500.0 + n * PRIME % 1009 + n * n % 991,
            deviation=60.0,
            games=sa.case((is_new, 1), else_=PROVISIONAL_GAMES),
            tier=sa.case((is_new, club.PROVISIONAL), else_=club.ESTABLISHED),
        )
    kind = club.ratings.c.game, club.ratings.c.mean
    counts = sa.select(*kind, sa.func.count()).where(club.ratings.c.tier == club.ESTABLISHED)
    every = list(club.rating_counts.c)
    connection.execute(club.rating_counts.insert().from_select(every, counts.group_by(*kind)))
