"""A player's tables, a page at a time."""

from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.answers.players import History, HistoryEntry
from crenel.server.storage.club_schema import FINISHED, UNFINISHED, results, seats
from crenel.server.storage.reading import outlines
from crenel.server.tables.table_view import summary

CURSOR = r"^[12]_[0-9]{1,12}\.[0-9]{1,9}_[a-z0-9]{1,32}$"


class Filters(NamedTuple):
    game: str | None = None
    finished: bool | None = None
    rated: bool | None = None
    won: bool | None = None
    rival: str | None = None
    after: str | None = None
    size: int = 20


def page(connection: sa.Connection, player: str, viewer: str | None, asked: Filters) -> History:
    """Unfinished tables first, and then the latest first. Others see only the listed ones."""
    order = seats.c.stage, seats.c.at, seats.c.table_id
    query = sa.select(*order).where(seats.c.player == player, *_conditions(asked))
    if viewer != player:
        query = query.where(seats.c.listed)
    if asked.after:
        stage, at, table_id = asked.after.split("_")
        last = sa.tuple_(*map(sa.literal, (int(stage), float(at), table_id)))
        query = query.where(sa.tuple_(*order) < last)
    latest = query.order_by(*(column.desc() for column in order)).limit(asked.size + 1)
    rows = connection.execute(latest).all()
    shown = rows[: asked.size]
    ids = [row.table_id for row in shown]
    own = sa.select(results).where(results.c.table_id.in_(ids), results.c.sequence.is_not(None))
    rated = {row.table_id: row for row in connection.execute(own) if row.player == player}
    found, tables = outlines(connection, ids), list[HistoryEntry]()
    for game, table in filter(None, map(found.get, ids)):
        if table:
            result = rated.get(table.id)
            rating = round(result.rating) if result else None
            change = round(result.rating_change) if result else None
            holder = table.holder_for(viewer) if viewer else None
            tables.append(
                {**summary(table, game, holder), "rating": rating, "rating_change": change}
            )
    more = len(rows) > len(shown)
    return {"tables": tables, "next": "{}_{!r}_{}".format(*shown[-1]) if more else None}


def _conditions(asked: Filters) -> list[sa.ColumnElement[bool]]:
    stages = {None: [FINISHED, UNFINISHED], True: [FINISHED], False: [UNFINISHED]}[asked.finished]
    conditions: list[sa.ColumnElement[bool]] = [seats.c.stage.between(stages[0], stages[-1])]
    if asked.game:
        conditions.append(seats.c.game == asked.game)
    if asked.rated is not None:
        conditions.append(seats.c.rated == asked.rated)
    same_table = results.c.table_id == seats.c.table_id
    if asked.won is not None:
        placed = results.c.place == 1 if asked.won else results.c.place > 1
        own = results.c.player == seats.c.player
        conditions.append(sa.exists().where(same_table, own, placed, results.c.size > 1))
    if asked.rival:
        rival = (results.c.player == asked.rival) | (results.c.bot == asked.rival)
        conditions.append(sa.exists().where(same_table, rival))
    return conditions
