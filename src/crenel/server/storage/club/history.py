"""A player's tables, a page at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from crenel.server.answers.players import History, HistoryEntry
from crenel.server.storage.club_schema import FINISHED, UNFINISHED, results, seats
from crenel.server.storage.reading import outlines
from crenel.server.tables.table_view import summary

CURSOR = r"^[12]_[0-9]{1,12}\.[0-9]{1,9}_[a-z0-9]{1,32}$"
ORDER = seats.c.stage, seats.c.at, seats.c.table_id


class Filters(NamedTuple):
    game: str | None = None
    finished: bool | None = None
    rated: bool | None = None
    won: bool | None = None
    rival: str | None = None
    after: str | None = None
    before: str | None = None
    size: int = 20


def page(connection: sa.Connection, player: str, viewer: str | None, asked: Filters) -> History:
    """Unfinished tables first, and then the latest first. Others see only the listed ones."""
    query = sa.select(*ORDER).where(seats.c.player == player, *_conditions(asked))
    if viewer != player:
        query = query.where(seats.c.listed)
    query = query.limit(asked.size + 1)
    if asked.before:
        newer = query.where(sa.tuple_(*ORDER) > _position(asked.before)).order_by(*ORDER)
        rows = connection.execute(newer).all()
        if len(rows) <= asked.size:  # the first page is always a whole one
            return page(connection, player, viewer, asked._replace(before=None, after=None))
        shown, is_first, is_last = rows[: asked.size][::-1], False, False
    else:
        if asked.after:
            query = query.where(sa.tuple_(*ORDER) < _position(asked.after))
        rows = connection.execute(query.order_by(*(column.desc() for column in ORDER))).all()
        shown, is_first, is_last = rows[: asked.size], not asked.after, len(rows) <= asked.size
    return {
        "tables": _entries(connection, [row.table_id for row in shown], player, viewer),
        "next": None if is_last else _cursor(shown[-1]),
        "previous": None if is_first else _cursor(shown[0]) if shown else asked.after,
    }


def _cursor(row: Sequence[Any]) -> str:
    return "{}_{!r}_{}".format(*row)


def _position(cursor: str) -> sa.Tuple:
    stage, at, table_id = cursor.split("_")
    return sa.tuple_(*map(sa.literal, (int(stage), float(at), table_id)))


def _entries(
    connection: sa.Connection, ids: list[str], player: str, viewer: str | None
) -> list[HistoryEntry]:
    counted = sa.select(results).where(results.c.table_id.in_(ids), results.c.sequence.is_not(None))
    rated = {row.table_id: row for row in connection.execute(counted) if row.player == player}
    found, tables = outlines(connection, ids), list[HistoryEntry]()
    for game, table in filter(None, map(found.get, ids)):
        if table:
            line = summary(table, game, table.holder_for(viewer) if viewer else None)
            rating = change = None
            if result := rated.get(table.id):
                # Between the whole numbers that were shown, so that the changes add up.
                rating = round(result.rating)
                change = rating - round(result.rating - result.rating_change)
            tables.append({**line, "rating": rating, "rating_change": change})
    return tables


def _conditions(asked: Filters) -> list[sa.ColumnElement[bool]]:
    stages = {None: [FINISHED, UNFINISHED], True: [FINISHED], False: [UNFINISHED]}[asked.finished]
    conditions: list[sa.ColumnElement[bool]] = [seats.c.stage.between(stages[0], stages[-1])]
    if asked.game:
        conditions.append(seats.c.game == asked.game)
    if asked.rated is not None:
        conditions.append(seats.c.rated == asked.rated)
    own = results.c.table_id == seats.c.table_id, results.c.player == seats.c.player
    if asked.won is not None:
        placed = results.c.place == 1 if asked.won else results.c.place > 1
        conditions.append(sa.exists().where(*own, placed, results.c.size > 1))
    if asked.rival:
        other = results.alias()
        rival = (other.c.player == asked.rival) | (other.c.bot == asked.rival)
        beside = other.c.table_id == results.c.table_id, other.c.seat != results.c.seat
        conditions.append(sa.exists().where(*own, *beside, rival))
    return conditions
