"""Following a table without a socket, as a page must behind some proxies."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from crenel.server.api import answers, bodies
from crenel.server.api.guard import json_response
from crenel.server.api.routing import new_router
from crenel.server.api.services import services_of
from crenel.server.api.visit import Visit
from crenel.server.refused import Refused
from crenel.server.tables.hall import LiveTable
from crenel.server.tables.pollers import Poller

router = new_router("tables")
ShortText = Annotated[str, Field(max_length=64)]


class Poll(bodies.Body):
    watcher: ShortText = Field(description="Any text that tells this page from your others")
    tag: ShortText | None = Field(None, description="That of the last answer")
    blocked: bool = Field(False, description="A socket failed while requests were getting through")
    leaving: bool = Field(False, description="This is the watcher's last poll")


class Polled(BaseModel):
    tag: str
    table: answers.Table | None = Field(description="Null if `tag` is the one that was sent")


@router.post("/tables/{id}/poll", response_model=Polled)
async def poll_table(body: Poll, visit: Visit) -> Response:
    """The table if it has changed. Whoever keeps asking counts as connected."""
    live, pollers = await visit.read(), visit.services.pollers
    poller = Poller(live, visit.client, visit.holder, body.watcher)
    if body.leaving:
        pollers.remove(poller)
    else:
        pollers.renew(poller)
    if body.blocked:
        pollers.warn("a page reaches this server by HTTP but cannot open a WebSocket")
    tag = _tag(live, visit.holder)
    table = b"null" if tag == body.tag else visit.answer(live).body
    return json_response(b'{"tag":%s,"table":%s}' % (to_json(tag), table))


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
