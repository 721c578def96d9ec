"""Players' rows: making them, and their names, passwords and status."""

import time
import unicodedata
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from crenel.server.errors import Refused
from crenel.server.idempotency import key_reused
from crenel.server.storage.club import codes, devices
from crenel.server.storage.club_schema import players, site
from crenel.server.storage.ratings import update_tiers
from crenel.server.tables.seating import TABLE_ID
from crenel.util.quoting import quote

# Letters that draw nothing, which Unicode nevertheless classes with those that do.
SELECTORS = *range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)
BLANKS = {*"\u115f\u1160\u17b4\u17b5\u2800\u034f", *map(chr, SELECTORS)}


class Site(NamedTuple):
    id: str
    secret: str


def site_of(connection: sa.Connection) -> Site:
    return Site(*connection.execute(sa.select(site.c.id, site.c.secret)).one())


def name_key(name: str) -> str:
    """The same for names that differ only in case, width or spacing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(
        each for each in folded if unicodedata.category(each)[0] not in "CZ" and each not in BLANKS
    )


def create(
    connection: sa.Connection,
    player: str,
    name: str | None,
    password: str | None,
    device: devices.NewDevice,
    invitation: str | None,
) -> None:
    """Does nothing if this request has made the player already."""
    if _made_before(connection, player, name):
        return
    if invitation is not None:
        codes.use(connection, invitation, ["invitation"])
    row = {"id": player, **_name_columns(name), "password": password, "status": "active"}
    try:
        connection.execute(players.insert(), {**row, "created_at": time.time(), "tries_until": 0})
    except sa.exc.IntegrityError:
        connection.rollback()
        if _made_before(connection, player, name):
            return
        raise _taken(name) from None
    devices.add(connection, player, device)
    connection.commit()


def _made_before(connection: sa.Connection, player: str, name: str | None) -> bool:
    """A guest's request may come again after they have chosen a name."""
    row = by_id(connection, player)
    if row and name is not None and row.name != name:
        raise key_reused()
    return row is not None


def by_id(connection: sa.Connection, player: str) -> Any:
    if not TABLE_ID.fullmatch(player):
        return None
    return connection.execute(sa.select(players).where(players.c.id == player)).first()


def by_name(connection: sa.Connection, name: str) -> Any:
    query = sa.select(players).where(players.c.name_key == name_key(name))
    return connection.execute(query).first()


def names(connection: sa.Connection, ids: Collection[str]) -> dict[str, str | None]:
    """Of those that have not been deleted."""
    query = sa.select(players.c.id, players.c.name).where(
        players.c.id.in_(ids), players.c.status.in_(["active", "barred"])
    )
    return {row.id: row.name for row in connection.execute(query)}


def listed(connection: sa.Connection, guests: bool) -> Sequence[Any]:
    query = sa.select(players).where(players.c.status.in_(["active", "barred"]))
    if not guests:
        query = query.where(players.c.name.is_not(None))
    return connection.execute(query.order_by(players.c.created_at)).all()


def with_status(connection: sa.Connection, status: str) -> list[str]:
    return list(connection.scalars(sa.select(players.c.id).where(players.c.status == status)))


def change(connection: sa.Connection, player: str, **values: str | None) -> None:
    """Of `name`, `password` and `status`. The caller commits."""
    if "name" in values:
        values |= _name_columns(values["name"])
    still_there = players.c.status != "deleted"
    if values.get("status") != "deleted":
        still_there &= players.c.status != "deleting"
    devices.note_revocation(connection)
    try:
        connection.execute(players.update().where(players.c.id == player, still_there), values)
    except sa.exc.IntegrityError:
        raise _taken(values["name"]) from None
    update_tiers(connection, player)


def spend_try(connection: sa.Connection, player: str, tries: int, seconds: float) -> float:
    """Uses one of `tries`, each of which comes back in `seconds`. Gives the wait if none is left.

    It is spent before the password is checked, so that guesses sent together all count.
    """
    now, until = time.time(), players.c.tries_until
    spent = players.update().where(players.c.id == player, until <= now + (tries - 1) * seconds)
    later = sa.case((until > now, until), else_=now) + seconds
    if connection.execute(spent.values(tries_until=later)).rowcount:
        connection.commit()
        return 0
    return max(1.0, float(by_id(connection, player).tries_until) - now - (tries - 1) * seconds)


def forget_tries(connection: sa.Connection, player: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(tries_until=0))
    connection.commit()


def _name_columns(name: str | None) -> dict[str, str | None]:
    if name is not None and not name_key(name):
        raise Refused(422, "bad_request", "name: it has no visible character", code="empty_name")
    return {"name": name, "name_key": name and name_key(name)}


def _taken(name: str | None) -> Refused:
    return Refused(409, "name_taken", f"a player is called {quote(name)}", code="player_name_taken")
