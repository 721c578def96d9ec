"""The notifications that wait to be sent. Any process may send one, once it has claimed it."""

import time
from collections.abc import Collection
from importlib import import_module
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.storage.club_schema import devices
from crenel.server.storage.push_schema import pushes, subscriptions
from crenel.server.tables.table import Table

DEVICES_OF = (
    sa.select(subscriptions.c.device)
    .join_from(devices, subscriptions)
    .where(devices.c.player.in_(sa.bindparam("players", expanding=True)))
    .order_by(subscriptions.c.device)
)


class Push(NamedTuple):
    table_id: str
    device: str
    version: int
    is_start: bool
    at: float
    tries: int


def add(connection: sa.Connection, table: Table, players: Collection[str], is_start: bool) -> bool:
    """Replaces what their devices had yet to hear of this table. The caller commits."""
    found = connection.scalars(DEVICES_OF, {"players": list(players)}).all() if players else []
    if found:
        news = {"version": table.version, "is_start": is_start, "at": time.time(), "tries": 0}
        insert = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(pushes)
        upsert = insert.on_conflict_do_update(index_elements=pushes.primary_key, set_=news)
        connection.execute(upsert, [{"table_id": table.id, "device": d, **news} for d in found])
    return bool(found)


def add_alone(connection: sa.Connection, table: Table, player: str, is_start: bool) -> bool:
    if added := add(connection, table, [player], is_start):
        connection.commit()
    return added


def claim(connection: sa.Connection, before: float, lease: float, most: int) -> list[Push]:
    """One that is not removed falls due again, after a `lease` for each try so far."""
    due = sa.select(pushes).where(pushes.c.at <= before).order_by(*pushes.primary_key)
    claimed = []
    for push in map(Push._make, connection.execute(due.limit(most)).all()):
        mine = push._replace(at=time.time() + lease * (push.tries + 1), tries=push.tries + 1)
        if connection.execute(
            pushes.update().where(_unchanged(push)).values(at=mine.at, tries=mine.tries)
        ).rowcount:
            claimed.append(mine)
    connection.commit()
    return claimed


def remove(connection: sa.Connection, push: Push) -> None:
    connection.execute(pushes.delete().where(_unchanged(push)))
    connection.commit()


def _unchanged(push: Push) -> sa.ColumnElement[bool]:
    return sa.and_(*(pushes.c[key] == getattr(push, key) for key in ("table_id", "device", "at")))
