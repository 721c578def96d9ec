"""The socket, which pushes what GET would answer."""

import asyncio
import contextlib
import time
from collections.abc import Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from crenel.components.schema import validated
from crenel.core.errors import CrenelError
from crenel.server import answers
from crenel.server.errors import Refused, over_limit
from crenel.server.live.cache import LiveTable
from crenel.server.routes.bodies import SocketMessage
from crenel.server.routes.credentials import identify
from crenel.server.routes.rate_limits import client_of
from crenel.server.routes.routing import PREFIX, json_in, too_slow
from crenel.server.routes.services import Services, services_of
from crenel.server.routes.watching import check_may_watch
from crenel.server.storage.club.devices import Identity
from crenel.server.tables.seating import check_known, holder_of
from crenel.server.tables.table_view import table_json, viewing_seat

router = APIRouter(prefix=PREFIX)
MESSAGE_BYTES = 4096
# Sending on a socket that has closed fails in each of these ways, by how far the close has got.
CLOSED = (WebSocketDisconnect, RuntimeError, OSError)
GOODBYES = (1000, 1001, 1012)  # the codes of a socket that one side closed on purpose


class SocketWatcher:
    """One socket. It is never sent a backlog: when it is ready, it gets the table as it is then."""

    def __init__(
        self, socket: WebSocket, live: LiveTable, hello: SocketMessage, player: Identity | None
    ) -> None:
        self.holder = holder_of(hello.token) if hello.token else None
        self._socket, self._live, self._seat, self._player = socket, live, hello.seat, player
        if player:
            self.holder = live.now.table.holder_for(player.id)
        self._signed_out = False
        self._base_url = services_of(socket).base_url(socket)
        self._behind = False
        self._sent: object = None
        self._sender: asyncio.Task[None] | None = None
        self.look_from(hello.seat)

    def look_from(self, seat: int | None) -> None:
        table = self._live.now.table
        check_known(table, self.holder)
        viewing_seat(table, self.holder, seat)
        self._seat, self._sent = seat, None

    def sign_out(self) -> None:
        self._signed_out = True
        self.notify()

    def _follow_player(self) -> None:
        """A player may take or lose a seat, from any of their devices, while this is open."""
        if self._signed_out:
            raise Refused(403, "unknown_token", "this device has been signed out")
        holder = self._live.now.table.holder_for(self._player.id) if self._player else self.holder
        if holder != self.holder:
            self.holder = holder
            services_of(self._socket).sync.recount(self._live)

    def notify(self) -> None:
        self._behind = True
        if self._sender is None:
            self._sender = asyncio.create_task(self._push())

    async def _push(self) -> None:
        try:
            while self._behind:
                self._behind = False
                self._follow_player()
                now, presence = self._live.now, self._live.presence
                news = now.table.revision, now.table.updated_at, presence
                if news != self._sent:
                    self._sent = news
                    check_known(now.table, self.holder)
                    view = table_json(now, presence, self.holder, self._seat, self._base_url)
                    await self._socket.send_text(view.decode())
        except Refused as refused:
            await _close(self._socket, refused)
        except CLOSED:
            pass
        finally:
            self._sender = None


@router.websocket("/tables/{table_id}/live")
async def watch_table(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    try:
        await socket.accept()
        with _counted(services, client_of(socket.scope)):
            try:
                async with asyncio.timeout(services.limits.client_seconds):
                    hello = await _next_message(socket, services)
            except TimeoutError:
                raise too_slow(services.limits, "the first message") from None
            player = await identify(socket, hello.token or None, fresh=True)
            live = await services.cache.read(table_id)
            watcher = SocketWatcher(socket, live, hello, player)
            if watcher.holder is None:
                await check_may_watch(services, live.now.table, player)
            with services.club.identities.session(player, watcher.sign_out):
                await _serve(socket, live, watcher)
    except Refused as refused:
        await _close(socket, refused)
    except CLOSED:
        pass


async def _serve(socket: WebSocket, live: LiveTable, watcher: SocketWatcher) -> None:
    services = services_of(socket)
    services.sync.watch(live, watcher)
    heard_at, lost = time.time(), False
    try:
        services.bots.note_request(live.now.table, watcher.holder, client_of(socket.scope))
        watcher.notify()
        while True:
            message = await _next_message(socket, services)
            heard_at = time.time()
            if "seat" in message.model_fields_set:
                watcher.look_from(message.seat)
                watcher.notify()
            if "ping" in message.model_fields_set:
                await socket.send_text(to_json(answers.Pong(pong=message.ping)).decode())
    except WebSocketDisconnect as closed:
        lost = closed.code not in GOODBYES
    finally:
        services.sync.unwatch(live, watcher)
    if lost:
        services.notifier.lost(live, watcher.holder, heard_at)


@contextlib.contextmanager
def _counted(services: Services, client: str) -> Iterator[None]:
    limits, sockets = services.limits, services.sockets
    if services.socket_count >= limits.sockets:
        raise over_limit(429, "sockets", limits.sockets, "the server has too many sockets open")
    if sockets[client] >= limits.sockets_per_client:
        what = "your address has too many sockets open"
        raise over_limit(429, "sockets_per_client", limits.sockets_per_client, what)
    sockets[client] += 1
    services.socket_count += 1
    try:
        yield
    finally:
        services.socket_count -= 1
        sockets[client] -= 1
        if not sockets[client]:
            del sockets[client]


async def _next_message(socket: WebSocket, services: Services) -> SocketMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    services.requests.spend(client_of(socket.scope))
    data = json_in(frame.get("text") or frame.get("bytes") or "", services.limits)
    try:
        return validated(SocketMessage, data, CrenelError, "message")
    except CrenelError as error:
        raise Refused(422, "bad_request", str(error)) from None


async def _close(socket: WebSocket, refused: Refused) -> None:
    with contextlib.suppress(*CLOSED):
        await socket.send_text(to_json(refused.body).decode())
        await socket.close(4000 + refused.status, refused.error)
