"""What each person said after a playtest. It is their holder's, and so follows their seat."""

import json
from importlib import import_module

import sqlalchemy as sa

from crenel.server.answers.playtests import Feedback
from crenel.server.storage.club.playtests.links import no_such_playtest
from crenel.server.storage.playtest_rows import feedback, playtest_tables
from crenel.server.tables.table import Table


def save(connection: sa.Connection, table: Table, seat: int, given: Feedback) -> None:
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    row = {"holder": table.seats[seat].holder, "data": json.dumps(given)}
    insert = dialect.insert(feedback).values(table_id=table.id, seat=seat, **row)
    try:
        connection.execute(
            insert.on_conflict_do_update(index_elements=feedback.primary_key, set_=row)
        )
        connection.commit()
    except sa.exc.IntegrityError:
        raise no_such_playtest() from None


def of_seat(connection: sa.Connection, table: Table, seat: int) -> Feedback | None:
    """Not what an earlier holder said, since a host can give any seat a new link."""
    this = {"table_id": table.id, "seat": seat, "holder": table.seats[seat].holder}
    data = connection.scalar(sa.select(feedback.c.data).filter_by(**this))
    return json.loads(data) if data else None


def of_playtest(connection: sa.Connection, playtest: str) -> dict[tuple[str, int], Feedback]:
    """By table and seat."""
    query = sa.select(feedback).join(playtest_tables).where(playtest_tables.c.playtest == playtest)
    return {(row.table_id, row.seat): json.loads(row.data) for row in connection.execute(query)}


def of_player(connection: sa.Connection, table: Table, player: str) -> list[Feedback]:
    query = sa.select(feedback.c.data).where(_by(table, player)).order_by(feedback.c.seat)
    return [json.loads(data) for data in connection.scalars(query)]


def erase(connection: sa.Connection, table: Table, player: str) -> None:
    """Within the caller's transaction."""
    connection.execute(feedback.delete().where(_by(table, player)))


def _by(table: Table, player: str) -> sa.ColumnElement[bool]:
    holders = [holder for holder, owner in table.players.items() if owner == player]
    return (feedback.c.table_id == table.id) & feedback.c.holder.in_(holders)
