"""Writes who sits where, listings and results, in the transaction that adds to the log."""

from collections.abc import Sequence

import sqlalchemy as sa

from crenel.server.storage import push_queue
from crenel.server.storage.club_schema import (
    FINISHED,
    UNFINISHED,
    UNSEATED,
    listings,
    results,
    seats,
)
from crenel.server.storage.daily_rows import write_try
from crenel.server.storage.playtest_rows import write_playtest_table
from crenel.server.storage.ratings import count_game
from crenel.server.tables.alerts import told_of_start
from crenel.server.tables.days import ended_late
from crenel.server.tables.places import places_of
from crenel.server.tables.replay import ReplayedTable
from crenel.server.tables.seating import Step

GIVE_A_RESULT = {"ended", "conceded"}
CHANGE_ROWS = {
    "created", "seated", "started", "claimed", "disowned", "link_reissued", "abandoned",
    *GIVE_A_RESULT,
}  # fmt: skip


def update_club_rows(connection: sa.Connection, steps: Sequence[Step]) -> None:
    for entries, now in steps:
        kinds, table = {entry.kind for entry in entries}, now.table
        if kinds.isdisjoint(CHANGE_ROWS):
            continue
        if table.stakes.listed:
            _write_listing(connection, now)
        if table.stakes.daily:
            write_try(connection, table, "created" in kinds)
        if table.stakes.playtest and "created" in kinds:
            write_playtest_table(connection, table)
        if table.players or "disowned" in kinds:
            _write_seats(connection, now)
        if "started" in kinds:
            push_queue.add(connection, table, told_of_start(table, entries), is_start=True)
        if table.status != "over" or not table.players:
            continue
        if kinds & GIVE_A_RESULT or ("claimed" in kinds and not table.stakes.competitive):
            _write_results(connection, now)
            if table.stakes.rated:
                count_game(connection, table.id)


def _write_listing(connection: sa.Connection, now: ReplayedTable) -> None:
    table = now.table
    connection.execute(listings.delete().where(listings.c.table_id == table.id))
    if table.status in ("waiting", "playing"):
        row = {"table_id": table.id, "game": now.setup.game_id, "size": len(table.seats)}
        row |= {"status": table.status, "rated": table.stakes.rated, "at": table.updated_at}
        connection.execute(listings.insert(), {**row, "standard": now.is_standard})


def _write_seats(connection: sa.Connection, now: ReplayedTable) -> None:
    table = now.table
    stage = FINISHED if table.ended_at else UNFINISHED
    shared = {"table_id": table.id, "game": now.setup.game_id, "listed": table.stakes.listed}
    rows = [
        {
            **shared,
            "player": player,
            "rated": table.stakes.rated,
            "stage": stage if table.holder_for(player) else UNSEATED,
            "at": table.ended_at or table.updated_at,
        }
        for player in set(table.players.values())
    ]
    connection.execute(seats.delete().where(seats.c.table_id == table.id))
    if rows:
        connection.execute(seats.insert(), rows)


def _write_results(connection: sa.Connection, now: ReplayedTable) -> None:
    table, outcome = now.table, now.table.outcome
    shared = {"table_id": table.id, "game": now.setup.game_id, "size": len(table.seats)}
    shared |= {"at": table.ended_at, "listed": table.stakes.listed}
    is_standard = now.is_standard and not ended_late(table)
    rows = [
        {
            **shared,
            "seat": number,
            # Of people who share a device, nothing says which is the player.
            "player": table.player_at(number) if len(table.seats_of(seat.holder)) == 1 else None,
            "bot": None if seat.holder else seat.bot,
            "place": place,
            "score": None if not outcome or number in table.forfeits else outcome["scores"][number],
            "standard": is_standard and not (seat.bot or number in table.bot_played),
        }
        for number, (seat, place) in enumerate(
            zip(table.seats, places_of(table) or (), strict=True)
        )
    ]
    connection.execute(results.delete().where(results.c.table_id == table.id))
    connection.execute(results.insert(), rows)
