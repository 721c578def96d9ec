"""How processes that share a database tell each other who is connected."""

import time
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from crenel.server.storage.notices import notify
from crenel.server.storage.schema import presence
from crenel.server.tables.presence import NOBODY, Presence


def at_other_servers(
    connection: sa.Connection, server: str, table_ids: Collection[str] | None
) -> dict[str, Presence]:
    query = sa.select(presence.c.table_id, presence.c.holders, presence.c.spectators).where(
        presence.c.server != server, presence.c.expires_at > time.time()
    )
    if table_ids is not None:
        query = query.where(presence.c.table_id.in_(table_ids))
    found: dict[str, Presence] = {}
    for table_id, holders, spectators in connection.execute(query):
        there = Presence(frozenset(holders.split()), spectators)
        found[table_id] = found.get(table_id, NOBODY).plus(there)
    return found


def announce(
    connection: sa.Connection, server: str, present: Mapping[str, Presence], expires_at: float
) -> None:
    ours = presence.c.server == server
    connection.execute(presence.delete().where(ours, presence.c.table_id.in_(present)))
    rows = [
        {"table_id": table_id, "holders": " ".join(here.holders), "spectators": here.spectators}
        for table_id, here in present.items()
        if here != NOBODY
    ]
    if rows:
        connection.execute(presence.insert().values(server=server, expires_at=expires_at), rows)
    notify(connection, list(present))
    connection.commit()


def renew(connection: sa.Connection, server: str, expires_at: float) -> int:
    """Keeps this server's rows alive, and clears dead servers'. Gives how many it has."""
    ours = presence.c.server == server
    renewed = connection.execute(presence.update().where(ours).values(expires_at=expires_at))
    connection.commit()
    connection.execute(presence.delete().where(presence.c.expires_at < time.time()))
    connection.commit()
    return renewed.rowcount
