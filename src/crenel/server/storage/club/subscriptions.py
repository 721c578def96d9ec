"""The devices that have asked for Web Push, and the key that it is signed with."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from crenel.server.errors import unavailable
from crenel.server.storage.club.devices import ID_LENGTH
from crenel.server.storage.club_schema import devices, players
from crenel.server.storage.push_schema import push_key, subscriptions
from crenel.util.json_data import JsonObject


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    contact: str


def signing_key(connection: sa.Connection, make: Callable[[], str]) -> str:
    """Of processes that make one at once, all are given the first that was stored."""
    stored = sa.select(push_key.c.pem)
    if connection.scalar(stored) is None:
        with suppress(sa.exc.IntegrityError):
            connection.execute(push_key.insert(), {"id": 1, "pem": make()})
            connection.commit()
        connection.rollback()
    return str(connection.execute(stored).scalar_one())


def of_device(connection: sa.Connection, device: str) -> Subscription | None:
    own = sa.select(subscriptions).where(subscriptions.c.device == device)
    row = connection.execute(own).first()
    return None if row is None else Subscription(*row)


def save(connection: sa.Connection, new: Subscription) -> None:
    """An endpoint is one browser's, so it leaves any device that the browser was before."""
    rivals = (subscriptions.c.device == new.device) | (subscriptions.c.endpoint == new.endpoint)
    for _ in range(3):  # two tabs may ask at once
        if of_device(connection, new.device) == new:
            return
        with suppress(sa.exc.IntegrityError):
            connection.execute(subscriptions.delete().where(rivals))
            connection.execute(subscriptions.insert(), new._asdict())
            connection.commit()
            return
        connection.rollback()
    raise unavailable("the device changed meanwhile")


def remove(connection: sa.Connection, device: str, endpoint: str | None = None) -> None:
    """With an `endpoint`, only if the device has not since given another."""
    same = [] if endpoint is None else [subscriptions.c.endpoint == endpoint]
    connection.execute(subscriptions.delete().where(subscriptions.c.device == device, *same))
    connection.commit()


def reachable(
    connection: sa.Connection, digests: Collection[str]
) -> dict[str, tuple[str, Subscription]]:
    """For each of these devices, its player and subscription, unless the player is barred."""
    query = sa.select(devices.c.player, subscriptions)
    query = query.select_from(subscriptions.join(devices).join(players))
    query = query.where(subscriptions.c.device.in_(digests), players.c.status == "active")
    return {row.device: (row.player, Subscription(*row[1:])) for row in connection.execute(query)}


def of_player(connection: sa.Connection, player: str) -> list[JsonObject]:
    """Without the keys, so that a download lets nobody write to the device."""
    query = sa.select(subscriptions).join(devices).where(devices.c.player == player)
    return [
        {"device": row.device[:ID_LENGTH], "endpoint": row.endpoint, "language": row.language}
        for row in connection.execute(query)
    ]
