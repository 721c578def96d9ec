"""Following a table without a socket, as a page must behind some proxies."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field
from pydantic_core import from_json

from crenel.server import answers
from crenel.server.errors import Refused
from crenel.server.live.cache import LiveTable
from crenel.server.live.pollers import Poller
from crenel.server.routes import bodies
from crenel.server.routes.callers import AtTable
from crenel.server.routes.routing import new_router
from crenel.server.routes.services import services_of

router = new_router("tables")
ShortText = Annotated[str, Field(max_length=64)]


class Poll(bodies.Body):
    watcher: ShortText = Field(description="Any text that tells this page from your others")
    tag: ShortText | None = Field(None, description="That of the last answer")
    blocked: bool = Field(False, description="A socket failed while requests were getting through")
    leaving: bool = Field(False, description="This is the watcher's last poll")


@router.post("/tables/{id}/poll")
async def poll_table(body: Poll, caller: AtTable) -> answers.Polled:
    """The table if it has changed. Whoever keeps asking counts as connected."""
    live, pollers = await caller.read(), caller.services.pollers
    poller = Poller(live, caller.client, caller.holder, body.watcher)
    if body.leaving:
        pollers.remove(poller)
    else:
        pollers.renew(poller)
    if body.blocked:
        pollers.warn("a page reaches this server by HTTP but cannot open a WebSocket")
    tag = _tag(live, caller.holder)
    return {"tag": tag, "table": None if tag == body.tag else from_json(caller.table_json(live))}


@router.get("/tables/{id}/live", include_in_schema=False)
async def refuse_plain_request(request: Request) -> Response:
    if "sec-websocket-key" in request.headers:
        services_of(request).pollers.warn("a WebSocket arrived without its Upgrade header")
    raise Refused(404, "not_found", "this is a WebSocket, and the request has no Upgrade header")


def _tag(live: LiveTable, holder: str | None) -> str:
    """As on a socket, spectators are not sent the table for each other's sake."""
    table, presence = live.now.table, live.presence
    connected = "".join(str(int(seat.holder in presence.holders)) for seat in table.seats)
    return f"{table.revision}.{connected}.{presence.spectators if holder else ''}"
