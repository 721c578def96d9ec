"""Changes that reach each of a player's tables. Each table is a transaction of its own."""

import json
from contextlib import suppress

import sqlalchemy as sa

from crenel.server.storage.amending import Unreadable, amend, stored_table
from crenel.server.storage.club import codes, devices, players
from crenel.server.storage.club.playtests import feedback
from crenel.server.storage.club_schema import UNFINISHED, seats
from crenel.server.storage.schema import entries
from crenel.server.tables import leaving, owners
from crenel.server.tables.replay import ReplayedTable
from crenel.server.tables.table import Entry


def claim(connection: sa.Connection, table_id: str, holder: str, player: str) -> bool:
    """Whether that holder is the player's afterwards."""
    with suppress(Unreadable):
        table = amend(connection, table_id, lambda now: owners.claim(now.table, holder, player))
        return table.holder_for(player) == holder
    return False


def hand_over(connection: sa.Connection, table_id: str, guest: str, player: str) -> None:
    with suppress(Unreadable):
        amend(connection, table_id, lambda now: owners.hand_over(now.table, guest, player))


def tables_of(connection: sa.Connection, player: str) -> list[str]:
    """The unfinished first."""
    query = sa.select(seats.c.table_id).where(seats.c.player == player)
    return list(connection.scalars(query.order_by(seats.c.stage.desc())))


def erase_name(connection: sa.Connection, table_id: str, player: str, name: str | None) -> None:
    """The one case in which stored entries change: a name that is to go must not stay in them."""

    def erase(now: ReplayedTable) -> list[Entry]:
        erased = owners.erase_name(now.table, player, name)
        log = stored_table(connection, table_id).entries()
        for revision, data in owners.without_names(log, erased[0].data["holders"]):
            key = entries.c.table_id == table_id, entries.c.revision == revision
            text = json.dumps(data, separators=(",", ":"))
            connection.execute(entries.update().where(*key).values(data=text))
        return erased

    with suppress(Unreadable):
        amend(connection, table_id, erase)


def begin_deleting(connection: sa.Connection, player: str) -> None:
    players.change(connection, player, name=None, password=None, status="deleting")
    devices.remove(connection, player)
    codes.cancel(connection, player)
    connection.commit()


def release(connection: sa.Connection, table_id: str, player: str) -> None:
    """Takes a player who is being deleted out of one table. It is safe to do again."""

    def give_up(now: ReplayedTable) -> list[Entry]:
        holder = now.table.holder_for(player)
        if holder is None or now.table.ended_at:
            return []
        if now.table.stakes.competitive and now.progress and not now.table.seats_of(holder):
            return []
        return leaving.abandon(now, holder)

    def disown(now: ReplayedTable) -> list[Entry]:
        if now.table.stakes.playtest:
            feedback.erase(connection, now.table, player)
        return owners.disown(now.table, player)

    row = (seats.c.table_id == table_id) & (seats.c.player == player)
    with suppress(Unreadable):
        if connection.scalar(sa.select(seats.c.stage).where(row)) == UNFINISHED:
            amend(connection, table_id, give_up, replay=True)
    erase_name(connection, table_id, player, None)
    with suppress(Unreadable):
        amend(connection, table_id, disown)
