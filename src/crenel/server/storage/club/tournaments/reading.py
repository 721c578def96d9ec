"""Reads one tournament whole, with the results of its tables."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from crenel.server.answers.tournaments import EntrantStatus, TournamentHead
from crenel.server.errors import Refused
from crenel.server.storage.club.tournaments.schema import entrants, pairings, tournaments
from crenel.server.storage.club_schema import players, results, site
from crenel.server.storage.schema import entries, tables
from crenel.server.swiss.standings import Match
from crenel.server.tables.seating import TABLE_ID

WITH_ORGANISER = sa.select(
    tournaments,
    players.c.name.label("organiser_name"),
    (players.c.status == "active").label("has_organiser"),
).join(players, players.c.id == tournaments.c.organiser)
IN_THIS_ROUND = (pairings.c.tournament == tournaments.c.id) & (
    pairings.c.round == tournaments.c.round
)
STAMPS = sa.select(
    tournaments.c.id,
    tournaments.c.revision,
    sa.select(sa.func.count())
    .join_from(pairings, tables, tables.c.id == pairings.c.table_id)
    .where(IN_THIS_ROUND, pairings.c.seat == 0, tables.c.status == "playing")
    .scalar_subquery(),
    sa.select(site.c.revocations).scalar_subquery(),
)
# One statement, so that no table is seen to have ended without its result.
SEATS = (
    sa.select(pairings, tables.c.status, results.c.place, results.c.score)
    .outerjoin(tables, tables.c.id == pairings.c.table_id)
    .outerjoin(
        results, (results.c.table_id == pairings.c.table_id) & (results.c.seat == pairings.c.seat)
    )
    .order_by(pairings.c.round, pairings.c.number, pairings.c.seat)
)


class Stamp(NamedTuple):
    """Cheap to read, and changes whenever the tournament's answer would."""

    revision: int
    running: int
    revocations: int  # it rises when any player is renamed, barred or deleted


class Entrant(NamedTuple):
    id: str
    name: str | None
    status: EntrantStatus
    since: int
    is_player: bool
    is_shut_out: bool  # barred or deleted


class Pairing(NamedTuple):
    round: int
    number: int
    players: list[str]
    table_id: str | None
    running: bool  # online
    places: list[int] | None
    scores: list[int | None] | None
    entered: bool

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


@dataclass(frozen=True)
class StoredTournament:
    row: Any
    entrants: dict[str, Entrant]  # in the order that they entered
    pairings: list[Pairing]

    @property
    def matches(self) -> list[Match]:
        return [Match(each.players, each.places) for each in self.pairings]

    @property
    def active(self) -> list[str]:
        return [e.id for e in self.entrants.values() if e.status == "active" and not e.is_shut_out]

    @property
    def ranked(self) -> list[str]:
        """Those in the standings: all but whoever left before being paired."""
        paired = {player for each in self.pairings for player in each.players}
        return [e.id for e in self.entrants.values() if e.status == "active" or e.id in paired]

    def awaits(self, pairing: Pairing) -> bool:
        """Whether the round is waiting for this table's result."""
        is_current = self.row.status == "playing" and pairing.round == self.row.round
        return is_current and pairing.places is None and (pairing.running or self.row.cardboard)


def no_such_tournament() -> Refused:
    return Refused(404, "no_such_tournament", "there is no such tournament")


def row_of(connection: sa.Connection, tournament: str) -> Any:
    return _one(connection, WITH_ORGANISER, tournament)


def stamp_of(connection: sa.Connection, tournament: str) -> Stamp:
    return Stamp(*_one(connection, STAMPS, tournament)[1:])


def under_way(connection: sa.Connection) -> dict[str, Stamp]:
    query = STAMPS.where(tournaments.c.status.in_(["playing", "closing"]))
    return {row.id: Stamp(*row[1:]) for row in connection.execute(query)}


def whole(connection: sa.Connection, tournament: str) -> StoredTournament:
    """All of one revision. Beside an older row, a new round's tables would look left over."""
    while True:
        stored = _read(connection, tournament)
        if row_of(connection, tournament).revision == stored.row.revision:
            return stored


def _read(connection: sa.Connection, tournament: str) -> StoredTournament:
    row = row_of(connection, tournament)
    seats = connection.execute(SEATS.where(pairings.c.tournament == tournament))
    found = [_pairing(list(rows)) for _, rows in groupby(seats, lambda s: (s.round, s.number))]
    people = connection.execute(
        sa.select(entrants, players.c.name.label("player"), players.c.status.label("standing"))
        .outerjoin(players, players.c.id == entrants.c.id)
        .where(entrants.c.tournament == tournament)
        .order_by(entrants.c.entered_at, entrants.c.id)
    )
    return StoredTournament(row, {each.id: _entrant(each) for each in people}, found)


def resignations(connection: sa.Connection, ids: Sequence[str]) -> dict[tuple[str, int], bool]:
    """Whether the clock did it, by table and seat."""
    query = sa.select(entries.c.table_id, entries.c.data).where(
        entries.c.table_id.in_(ids), entries.c.kind == "resigned"
    )
    found = ((table_id, json.loads(data)) for table_id, data in connection.execute(query))
    return {(table_id, data["seat"]): data["by_clock"] for table_id, data in found}


def head_of(row: Any) -> TournamentHead:
    return {
        "id": row.id,
        "name": row.name,
        "game": row.game,
        "table_size": row.table_size,
        "round_count": row.round_count,
        "round": row.round,
        "clock": row.clock,
        "rated": row.rated,
        "listed": row.listed,
        "cardboard": row.cardboard,
        "status": "over" if row.status == "closing" else row.status,
        "cancelled": row.cancelled,
        "organiser": {"id": row.organiser, "name": row.organiser_name},
        "created_at": row.created_at,
    }


def _one(connection: sa.Connection, query: sa.Select[Any], tournament: str) -> Any:
    is_id = TABLE_ID.fullmatch(tournament)
    if is_id and (row := connection.execute(query.where(tournaments.c.id == tournament)).first()):
        return row
    raise no_such_tournament()


def _entrant(row: Any) -> Entrant:
    is_player = row.name is None
    is_shut_out = is_player and row.standing != "active"
    return Entrant(row.id, row.name or row.player, row.status, row.since, is_player, is_shut_out)


def _pairing(seats: Sequence[Any]) -> Pairing:
    first, places, scores = seats[0], None, None
    entered = first.entered_place is not None
    if len(seats) == 1:
        places = [1]
    elif entered:
        places, scores = [s.entered_place for s in seats], [s.entered_score for s in seats]
    elif first.place is not None:
        places, scores = [s.place for s in seats], [s.score for s in seats]
    people, running = [seat.entrant for seat in seats], first.status == "playing"
    return Pairing(
        first.round, first.number, people, first.table_id, running, places, scores, entered
    )
