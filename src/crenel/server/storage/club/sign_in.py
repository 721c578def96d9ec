"""Adding and removing a player's devices, together with what must change with them."""

import sqlalchemy as sa

from crenel.server.errors import barred
from crenel.server.idempotency import key_reused
from crenel.server.storage.club import codes, devices, players


def add_device(
    connection: sa.Connection, player: str, device: devices.NewDevice, most: int
) -> None:
    """Past `most`, the one that was used longest ago is signed out."""
    if earlier := devices.identities(connection, [device.digest]):
        if earlier[device.digest].id != player:
            raise key_reused()
        return
    if players.by_id(connection, player).status != "active":
        raise barred()
    if surplus := devices.of_player(connection, player)[most - 1 :]:
        devices.remove(connection, player, [each["id"] for each in surplus])
    devices.add(connection, player, device)
    connection.commit()


def by_link(connection: sa.Connection, code: str, device: devices.NewDevice, most: int) -> str:
    """Gives the player. Recovery shuts out whoever had their password or a device."""
    if earlier := devices.identities(connection, [device.digest]):
        if codes.is_unused(connection, code):
            raise key_reused()
        return earlier[device.digest].id
    link = codes.use(connection, code, ["device", "recovery"])
    if link.kind == "recovery":
        players.change(connection, link.player, password=None)
        devices.remove(connection, link.player)
        codes.cancel(connection, link.player)
    add_device(connection, link.player, device, most)
    return str(link.player)


def sign_out(connection: sa.Connection, player: str, device_id: str) -> None:
    devices.remove(connection, player, [device_id])
    # That device may have made a link. A recovery link stays, or a thief could end it.
    codes.cancel(connection, player, "device")
    connection.commit()


def update(connection: sa.Connection, /, player: str, **values: str | None) -> None:
    players.change(connection, player, **values)
    connection.commit()
