"""Lists of tournaments: the club's, and one player's."""

from typing import Any

import sqlalchemy as sa

from crenel.server.answers.tournaments import TournamentListing
from crenel.server.storage.club.tournaments.reading import WITH_ORGANISER, head_of
from crenel.server.storage.club.tournaments.schema import entrants, pairings, tournaments
from crenel.server.storage.club_schema import players
from crenel.util.json_data import JsonObject

OWN_SHOWN, SHOWN_OF_EACH_STATUS = 50, 20
IS_PAIRED = sa.exists().where(
    pairings.c.tournament == entrants.c.tournament, pairings.c.entrant == entrants.c.id
)
ENTRANT_COUNT = sa.select(sa.func.count()).where(
    entrants.c.tournament == tournaments.c.id, (entrants.c.status == "active") | IS_PAIRED
)


def listed(connection: sa.Connection, viewer: str | None) -> list[TournamentListing]:
    """The viewer's own and the latest listed ones, the newest first."""

    def latest(count: int, *which: sa.ColumnElement[bool]) -> dict[str, Any]:
        query = WITH_ORGANISER.add_columns(ENTRANT_COUNT.scalar_subquery().label("entrants"))
        query = query.where(*which).order_by(tournaments.c.created_at.desc()).limit(count)
        return {row.id: row for row in connection.execute(query)}

    own = latest(OWN_SHOWN, _of_player(viewer)) if viewer else {}
    rows, shown = dict(own), tournaments.c.listed & (players.c.status == "active")
    shown &= ~tournaments.c.cancelled | (tournaments.c.round > 0)
    for status in ("waiting", "playing", "over"):
        rows |= latest(SHOWN_OF_EACH_STATUS, tournaments.c.status == status, shown)
    return [
        {**head_of(row), "entrants": row.entrants, "yours": row.id in own}
        for row in sorted(rows.values(), key=lambda row: -row.created_at)
    ]


def download(connection: sa.Connection, player: str) -> list[JsonObject]:
    """Each that the player organised or entered, with their own entry and seats."""

    def rows(table: sa.Table, tournament: str, own: sa.ColumnElement[bool]) -> list[JsonObject]:
        query = sa.select(table).where(table.c.tournament == tournament, own)
        return [row._asdict() for row in connection.execute(query.order_by(*table.primary_key))]

    query = WITH_ORGANISER.where(_of_player(player)).order_by(tournaments.c.created_at)
    return [
        {
            **head_of(row),
            "entry": next(iter(rows(entrants, row.id, entrants.c.id == player)), None),
            "seats": rows(pairings, row.id, pairings.c.entrant == player),
        }
        for row in connection.execute(query).all()
    ]


def _of_player(player: str) -> sa.ColumnElement[bool]:
    own = tournaments.alias()
    entered = sa.select(entrants.c.tournament).where(entrants.c.id == player)
    return tournaments.c.id.in_(entered.union(sa.select(own.c.id).where(own.c.organiser == player)))
