"""The devices on which players are signed in. Only the hash of a device's token is stored."""

import time
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.answers.players import Device
from crenel.server.storage.club_schema import devices, players, site
from crenel.server.storage.notices import REVOKED, notify
from crenel.server.storage.reading import CHUNK

ID_LENGTH = 16
# `seen_at` is no finer than this, so that reading seldom writes.
SEEN_SECONDS = 3600


class NewDevice(NamedTuple):
    digest: str
    label: str


class Identity(NamedTuple):
    """Whose a token is."""

    id: str
    name: str | None
    barred: bool
    has_password: bool
    device: str


def add(connection: sa.Connection, player: str, device: NewDevice) -> None:
    row = {**device._asdict(), "player": player, "created_at": time.time(), "seen_at": time.time()}
    connection.execute(devices.insert(), row)


def identities(connection: sa.Connection, digests: Collection[str]) -> dict[str, Identity]:
    columns = players.c.id, players.c.name, players.c.status == "barred"
    query = sa.select(*columns, players.c.password.is_not(None), devices.c.digest)
    asked = list(digests)
    return {
        row.digest: Identity(*row)
        for start in range(0, len(asked), CHUNK)
        for row in connection.execute(
            query.join_from(devices, players).where(
                devices.c.digest.in_(asked[start : start + CHUNK])
            )
        )
    }


def note_seen(connection: sa.Connection, digest: str) -> None:
    stale = (devices.c.digest == digest) & (devices.c.seen_at < time.time() - SEEN_SECONDS)
    if connection.scalar(sa.select(sa.exists().where(stale))):
        connection.execute(devices.update().where(stale).values(seen_at=time.time()))
        connection.commit()


def of_player(connection: sa.Connection, player: str, current: str = "") -> list[Device]:
    """The latest used first."""
    query = sa.select(devices).where(devices.c.player == player)
    return [
        {
            "id": row.digest[:ID_LENGTH],
            "label": row.label,
            "created_at": row.created_at,
            "seen_at": row.seen_at,
            "current": row.digest == current,
        }
        for row in connection.execute(query.order_by(devices.c.seen_at.desc()))
    ]


def remove(connection: sa.Connection, player: str, ids: Collection[str] | None = None) -> None:
    """These of the player's devices, or all. The caller commits."""
    doomed = devices.delete().where(devices.c.player == player)
    if ids is not None:
        doomed = doomed.where(sa.func.substr(devices.c.digest, 1, ID_LENGTH).in_(ids))
    note_revocation(connection)
    connection.execute(doomed)


def note_revocation(connection: sa.Connection) -> None:
    """Has every server look again at the tokens that it remembers."""
    connection.execute(site.update().values(revocations=site.c.revocations + 1))
    notify(connection, [REVOKED])


def revocations(connection: sa.Connection) -> int:
    return int(connection.execute(sa.select(site.c.revocations)).scalar_one())
