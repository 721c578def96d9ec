"""The secrets of links that add a device, recover a player or invite new ones."""

import secrets
import time
from collections.abc import Collection
from typing import Any, Literal

import sqlalchemy as sa

from crenel.server.errors import Refused
from crenel.server.storage.club_schema import codes
from crenel.server.tables.seating import holder_of

Kind = Literal["device", "recovery", "invitation"]


def issue(
    connection: sa.Connection, kind: Kind, player: str | None, seconds: float, uses: int = 1
) -> str:
    """It takes the place of the player's earlier one."""
    connection.execute(codes.delete().where(codes.c.expires_at < time.time()))
    if player:
        cancel(connection, player, kind)
    code = secrets.token_urlsafe(18)
    row = {"digest": holder_of(code), "kind": kind, "player": player, "uses": uses}
    connection.execute(codes.insert(), {**row, "expires_at": time.time() + seconds})
    connection.commit()
    return code


def link(base_url: str, code: str) -> str:
    """After the #, so that no proxy logs the code and no chat app's preview is sent it."""
    return f"{base_url.rstrip('/')}/welcome#{code}"


def find(connection: sa.Connection, code: str) -> Any:
    if row := connection.execute(sa.select(codes).where(_is_good(code))).first():
        return row
    raise _spent()


def is_unused(connection: sa.Connection, code: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(_is_good(code)))))


def use(connection: sa.Connection, code: str, kinds: Collection[Kind]) -> Any:
    """The caller commits. Of two that race for the last use, one is refused."""
    row = find(connection, code)
    used = codes.update().where(_is_good(code), codes.c.kind.in_(kinds))
    if not connection.execute(used.values(uses=codes.c.uses - 1)).rowcount:
        raise _spent()
    return row


def cancel(connection: sa.Connection, player: str | None, kind: Kind | None = None) -> None:
    """The player's links, or with None every invitation. The caller commits."""
    of_kind = [codes.c.kind == kind] if kind else []
    connection.execute(codes.delete().where(codes.c.player == player, *of_kind))


def _is_good(code: str) -> sa.ColumnElement[bool]:
    unspent = (codes.c.uses > 0) & (codes.c.expires_at > time.time())
    return (codes.c.digest == holder_of(code)) & unspent


def _spent() -> Refused:
    return Refused(403, "bad_link", "that link has been used, or has expired")
