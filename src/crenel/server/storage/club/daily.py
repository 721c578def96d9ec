"""Each day's deal and par, and its leaderboard. No query's cost grows with other days' tries."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

import sqlalchemy as sa

from crenel.server.answers.daily import (
    Daily,
    DailyHistory,
    DailyRow,
    DailySummary,
    DailyTry,
    TryStatus,
)
from crenel.server.errors import Refused
from crenel.server.storage.club_schema import players
from crenel.server.storage.daily_rows import deals, tries
from crenel.server.storage.schema import setups, tables
from crenel.server.storage.writing import add_setups
from crenel.server.tables import days
from crenel.server.tables.replay import default_setup
from crenel.server.tables.seating import new_seed

GAME = "ludwig"
LEADERS = 100
WINNERS = 3
PAGE_DAYS = 7
KEPT_TABLE = sa.select(tables.c.id).where(tables.c.id == tries.c.table_id).scalar_subquery()


class Deal(NamedTuple):
    setup: str
    seed: int


def deal_of(connection: sa.Connection, day: str) -> Deal:
    _day_row(connection, day)
    query = sa.select(setups.c.setup, deals.c.seed).join_from(deals, setups)
    setup, seed = connection.execute(query.where(deals.c.day == day)).one()
    return Deal(setup, int(seed))


def set_par(connection: sa.Connection, day: str, par: int) -> None:
    connection.execute(deals.update().filter_by(day=day, par=None).values(par=par))
    connection.commit()


def try_of(connection: sa.Connection, day: str, player: str | None) -> Any:
    query = sa.select(tries, KEPT_TABLE.label("table"))
    return connection.execute(query.where(tries.c.day == day, tries.c.player == player)).first()


def has_finished(connection: sa.Connection, day: str, player: str | None) -> bool:
    """Whether they have used their try, and so can gain nothing by seeing the deal."""
    own = try_of(connection, day, player)
    return own is not None and own.status != "playing"


def standing(connection: sa.Connection, day: str, viewer: str | None) -> Daily:
    row, over = _day_row(connection, day), days.is_over(day)
    sees_castles = over or has_finished(connection, day, viewer)
    return {
        **_summary(connection, row, viewer, _leaders(connection, day, LEADERS, sees_castles)),
        "game": GAME,
        "player_count": _count(connection, day),
        "over": over,
        "seed": row.seed if over else None,
        "next_in": days.seconds_left(),
    }


def history(connection: sa.Connection, before: str | None, viewer: str | None) -> DailyHistory:
    """The days that are over, and that anyone played."""
    today = days.today()
    played = sa.exists().where(tries.c.day == deals.c.day)
    query = sa.select(deals).where(deals.c.day < min(before or today, today), played)
    rows = connection.execute(query.order_by(deals.c.day.desc()).limit(PAGE_DAYS + 1)).all()
    shown = []
    for row in rows[:PAGE_DAYS]:
        winners = [
            each for each in _leaders(connection, row.day, WINNERS, True) if each["place"] == 1
        ]
        shown.append(_summary(connection, row, viewer, winners))
    return {"days": shown, "next": shown[-1]["day"] if rows[PAGE_DAYS:] else None}


def tries_of(connection: sa.Connection, player: str) -> Sequence[Any]:
    query = sa.select(tries).where(tries.c.player == player).order_by(tries.c.day)
    return connection.execute(query).all()


def _day_row(connection: sa.Connection, day: str) -> Any:
    """Today's is dealt when it is first asked for. Of processes that race, one's seed stands."""
    query = sa.select(deals).where(deals.c.day == day)
    if row := connection.execute(query).first():
        return row
    if day != days.today():
        raise Refused(404, "no_such_day", f"there is no daily castle for {day}")
    setup = default_setup(GAME, 1)
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    add_setups(connection, [setup])
    dealt = {"day": day, "setup": setup.digest, "seed": str(new_seed())}
    connection.execute(dialect.insert(deals).on_conflict_do_nothing(), dealt)
    connection.commit()
    return connection.execute(query).one()


def _summary(
    connection: sa.Connection, row: Any, viewer: str | None, leaders: list[DailyRow]
) -> DailySummary:
    own = try_of(connection, row.day, viewer)
    you = _own_try(connection, own) if own else None
    return {"day": row.day, "par": row.par, "players": leaders, "you": you}


def _own_try(connection: sa.Connection, own: Any) -> DailyTry:
    place = None
    if own.status == "finished":
        place = 1 + _count(connection, own.day, tries.c.score > own.score)
    status: TryStatus = "given_up" if own.status == "playing" and own.table is None else own.status
    return {"status": status, "table": own.table, "score": own.score, "place": place}


def _on_board(day: str, *columns: Any) -> sa.Select[Any]:
    """Guests are left out, and so are barred and deleted players."""
    # As a subquery, so that no database sets out from the players, who may be far more.
    name = (
        sa.select(players.c.name).filter_by(status="active").where(players.c.id == tries.c.player)
    )
    counted = tries.c.day == day, tries.c.status == "finished", name.scalar_subquery().is_not(None)
    return sa.select(*columns).select_from(tries).where(*counted)


def _count(connection: sa.Connection, day: str, *conditions: sa.ColumnElement[bool]) -> int:
    return int(connection.execute(_on_board(day, sa.func.count()).where(*conditions)).scalar_one())


def _leaders(connection: sa.Connection, day: str, most: int, with_tables: bool) -> list[DailyRow]:
    """Of equal scores, the earlier is listed first."""
    name = sa.select(players.c.name).where(players.c.id == tries.c.player).scalar_subquery()
    query = _on_board(day, tries.c.player, name, tries.c.score, KEPT_TABLE)
    best_first = query.order_by(tries.c.score.desc(), tries.c.at).limit(most)
    rows: Sequence[Any] = connection.execute(best_first).all()
    places: dict[int, int] = {}
    return [
        {
            "id": player,
            "name": name,
            "place": places.setdefault(score, number),
            "score": score,
            "table": table if with_tables else None,
        }
        for number, (player, name, score, table) in enumerate(rows, 1)
    ]
