"""Making, finding, closing and deleting playtest links."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.errors import Refused
from crenel.server.storage.playtest_rows import playtest_setups, playtest_tables, playtests
from crenel.server.storage.schema import setups
from crenel.server.storage.writing import add_setups
from crenel.server.tables.replay import Setup
from crenel.server.tables.seating import TABLE_ID


class PlaytestLink(NamedTuple):
    id: str
    game: str
    name: str
    note: str
    question: str
    owner: str | None
    fingerprint: str | None
    variant: bool
    closed: bool
    created_at: float
    tables: int = 0


TABLE_COUNT = sa.select(sa.func.count()).where(playtest_tables.c.playtest == playtests.c.id)
LINKS = sa.select(playtests, TABLE_COUNT.scalar_subquery()).order_by(playtests.c.created_at.desc())


def no_such_playtest() -> Refused:
    return Refused(404, "no_such_playtest", "there is no such playtest")


def find(connection: sa.Connection, playtest: str) -> PlaytestLink | None:
    if not TABLE_ID.fullmatch(playtest):
        return None
    row = connection.execute(LINKS.where(playtests.c.id == playtest)).first()
    return PlaytestLink._make(row) if row else None


def get(connection: sa.Connection, playtest: str) -> PlaytestLink:
    if link := find(connection, playtest):
        return link
    raise no_such_playtest()


def listed(connection: sa.Connection, owners: Collection[str] | None = None) -> list[PlaytestLink]:
    """The latest first; everyone's, with no `owners`."""
    query = LINKS if owners is None else LINKS.where(playtests.c.owner.in_(owners))
    return [PlaytestLink._make(row) for row in connection.execute(query)]


def setups_of(connection: sa.Connection, playtest: str) -> dict[int, Setup]:
    """By player count, the fewest first."""
    query = sa.select(playtest_setups.c.players, setups.c.setup).join_from(playtest_setups, setups)
    query = query.where(playtest_setups.c.playtest == playtest).order_by(playtest_setups.c.players)
    if found := {players: Setup.shared(text) for players, text in connection.execute(query)}:
        return found
    raise no_such_playtest()


def add(connection: sa.Connection, link: PlaytestLink, frozen: Mapping[int, Setup]) -> None:
    """Does nothing if a repeat of the request got there first."""
    rows = [{"playtest": link.id, "players": n, "setup": each.digest} for n, each in frozen.items()]
    try:
        add_setups(connection, frozen.values())
        connection.execute(playtests.insert(), {c.name: getattr(link, c.name) for c in playtests.c})
        connection.execute(playtest_setups.insert(), rows)
        connection.commit()
    except sa.exc.IntegrityError:
        connection.rollback()


def set_closed(connection: sa.Connection, playtest: str, closed: bool) -> None:
    connection.execute(playtests.update().where(playtests.c.id == playtest).values(closed=closed))
    connection.commit()


def remove(connection: sa.Connection, playtest: str) -> None:
    """The feedback goes with it. Its tables stay their players'."""
    connection.execute(playtests.delete().where(playtests.c.id == playtest))
    connection.commit()
