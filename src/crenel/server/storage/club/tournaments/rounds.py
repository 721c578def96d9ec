"""Moves a tournament on, one transaction at a time.

Each step is worked out from what is stored and needs no memory, so any process can take up where a
killed one stopped. Of two that try the same step, the tournament's revision lets one through.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.answers.tournaments import EntrantStatus
from crenel.server.storage.amending import Unreadable, amend
from crenel.server.storage.club.tournaments import changes, reading
from crenel.server.storage.club.tournaments.reading import StoredTournament
from crenel.server.storage.club.tournaments.schema import pairings
from crenel.server.storage.club_schema import players
from crenel.server.storage.writing import add_steps
from crenel.server.swiss.pairing import pair
from crenel.server.tables import leaving, seating
from crenel.server.tables.replay import ReplayedTable, default_setup
from crenel.server.tables.table import Entry, Seat, Stakes


class Ending(NamedTuple):
    table_id: str
    seat: int | None  # that resigns; without one, the table is called off


class Survey(NamedTuple):
    stored: StoredTournament
    endings: list[Ending]
    gone: dict[str, EntrantStatus]  # entrants who still count as active


def survey(connection: sa.Connection, tournament: str) -> Survey:
    stored = reading.whole(connection, tournament)
    row, entrants = stored.row, stored.entrants
    if row.status == "over":
        return Survey(stored, [], {})
    online = {p.table_id: p for p in stored.pairings if p.table_id and p.round == row.round}
    resigned = reading.resignations(connection, list(online))
    gone: dict[str, EntrantStatus] = {e.id: "withdrawn" for e in entrants.values() if e.is_shut_out}
    for (table_id, seat), by_clock in resigned.items():
        entrant = entrants[online[table_id].players[seat]]
        if by_clock and entrant.since < row.round:
            gone[entrant.id] = "absent"
    endings, active = [], set(stored.active)
    for table_id, each in {p.table_id: p for p in stored.pairings if p.table_id}.items():
        if each.running and not stored.awaits(each):
            endings.append(Ending(table_id, None))
        elif each.running:
            seats = (seat for seat, player in enumerate(each.players) if player not in active)
            endings += [Ending(table_id, n) for n in seats if (table_id, n) not in resigned]
    return Survey(stored, endings, {e: gone[e] for e in gone if entrants[e].status == "active"})


def end(connection: sa.Connection, ending: Ending) -> None:
    def decide(now: ReplayedTable) -> list[Entry]:
        if now.table.status != "playing":
            return []
        if ending.seat is None:
            return [leaving.call_off(now, [])]
        return leaving.resign(now, now.table.seats[ending.seat].holder, ending.seat)

    # A damaged table waits for the organiser to enter its result, or the operator to delete it.
    with suppress(Unreadable):
        amend(connection, ending.table_id, decide, replay=True)


def step(connection: sa.Connection, found: Survey) -> bool:
    """False if there is nothing to do. True may also mean that another process did it."""
    stored, row = found.stored, found.stored.row
    is_complete = row.status == "playing" and not any(map(stored.awaits, stored.pairings))
    needs_organiser = row.status == "waiting" or (row.status == "playing" and row.cardboard)
    is_orphaned = needs_organiser and not row.has_organiser
    if not (found.gone or is_orphaned or is_complete or row.status == "closing"):
        return False
    goes_on = is_complete and row.round < row.round_count and len(stored.active) > 1
    if goes_on and not (found.gone or is_orphaned):
        _begin_round(connection, stored)
    elif changes.lock(connection, row.id, row.revision):
        if found.gone:
            for entrant, status in found.gone.items():
                changes.set_status(connection, stored, entrant, status)
        elif is_orphaned:
            changes.stop_early(connection, stored)
        else:
            changes.set_columns(connection, row.id, status="closing" if is_complete else "over")
        connection.commit()
    return True


def _begin_round(connection: sa.Connection, stored: StoredTournament) -> None:
    """Its pairings and its tables together. The slow work is done before any lock is taken."""
    row, number = stored.row, stored.row.round + 1
    groups = pair(stored.active, stored.matches, row.table_size, f"{row.id} {number}")
    opened = {} if row.cardboard else {g: _opening(stored, g) for g in groups if len(g) > 1}
    seats = [
        {"tournament": row.id, "round": number, "number": table, "seat": seat, "entrant": entrant}
        | {"table_id": opened[group].now.table.id if group in opened else None}
        for table, group in enumerate(groups, 1)
        for seat, entrant in enumerate(group)
    ]
    if changes.lock(connection, row.id, row.revision) and _are_all_here(connection, stored):
        changes.set_columns(connection, row.id, round=number)
        connection.execute(pairings.insert(), seats)
        if opened:
            add_steps(connection, list(opened.values()))
        connection.commit()


def _are_all_here(connection: sa.Connection, stored: StoredTournament) -> bool:
    """And stay so until the commit, or a player's deletion could miss a table with their name."""
    ids = [each for each in stored.active if stored.entrants[each].is_player]
    query = sa.select(players.c.id).where(players.c.id.in_(ids), players.c.status == "active")
    return len(connection.execute(query.with_for_update(read=True)).all()) == len(ids)


def _opening(stored: StoredTournament, group: Sequence[str]) -> seating.Step:
    """Nobody is given these tokens: a seat is reached as its player, and there is no host."""
    row = stored.row
    host, *holders = (seating.holder_of(seating.new_token()) for _ in range(len(group) + 1))
    owners = dict(zip(holders, group, strict=True))
    seats = [Seat(holder, stored.entrants[player].name) for holder, player in owners.items()]
    setup, stakes = default_setup(row.game, len(group)), Stakes(row.listed, row.rated, row.id)
    step = seating.opening(seating.new_id(), setup, seats, host, 0, row.clock, False, stakes=stakes)
    return step.then(seating.claims(owners))
