"""One request's dealings with one table."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials
from pydantic import ValidationError
from pydantic_core import from_json

from crenel.server.errors import Refused, over_limit
from crenel.server.live.cache import LiveTable
from crenel.server.routes.bodies import Moves
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import BEARER, Caller, JsonRoute, ReadRequest
from crenel.server.tables.replay import GameProgress, ReplayedTable
from crenel.server.tables.seating import Step, check_known, with_receipt
from crenel.server.tables.table import Entry, Table
from crenel.server.tables.table_view import table_json, viewing_seat

PLAIN_QUERY = re.compile(rb"(?:seat=([0-9]))?")
# A table whose messages are used up can still be played to its end, and again.
NEVER_RATIONED = {"moved", "returned", "arrived", "abandoned", "rematch"}


class TableCaller(Caller):
    def __init__(self, request: Request, token: str | None, table_id: str, seat: int | None):
        super().__init__(request, token)
        self.table_id = table_id
        self.asked_seat = seat

    def seat_at(self, table: Table) -> int | None:
        check_known(table, self.holder)
        self.services.bots.note_request(table, self.holder, self.client)
        return viewing_seat(table, self.holder, self.asked_seat)

    async def read(self) -> LiveTable:
        live = await self.services.cache.read(self.table_id)
        self.seat_at(live.now.table)
        return live

    async def change(
        self,
        decide: Callable[[ReplayedTable], Sequence[Entry]],
        next_table: Callable[[ReplayedTable], Step] | None = None,
    ) -> LiveTable:
        key = self.key

        def checked(now: ReplayedTable) -> Sequence[Entry]:
            # First, since the request that this repeats may have replaced its own token.
            if key and key.receipt.digest in now.table.receipts:
                key.check(now.table.receipts[key.receipt.digest])
                return []
            self.seat_at(now.table)
            try:
                entries = decide(now)
            except Refused as refused:
                raise self.with_table(refused, self.services.cache.tables[self.table_id]) from None
            if entries:
                _check_ration(now.table, entries[0].kind, self.services.limits.messages_per_table)
            return with_receipt(entries, key.receipt) if key and entries else entries

        return await self.services.cache.change(self.table_id, checked, next_table)

    def with_table(self, refused: Refused, live: LiveTable) -> Refused:
        if refused.status == 409:
            refused.body["table"] = from_json(self._json(live))
        return refused

    def answer(self, live: LiveTable, previewed: GameProgress | None = None) -> Response:
        return json_response(self._json(live, previewed))

    def _json(self, live: LiveTable, previewed: GameProgress | None = None) -> bytes:
        table = live.now.table
        # The change itself may have taken the seat, or the token, that the request came with.
        asked = self.asked_seat if self.asked_seat in table.seats_of(self.holder) else None
        seat = viewing_seat(table, self.holder, asked)
        base_url = self.services.base_url(self.request)
        return table_json(live.now, live.presence, self.holder, seat, base_url, previewed)


def _check_ration(table: Table, kind: str, limit: int) -> None:
    """Keeps a log from growing without end. Chat stops first, so that it cannot crowd out all."""
    # While a table waits, some changes add to its log and not to its messages.
    used = max(len(table.messages), table.revision if table.status == "waiting" else 0)
    if kind not in NEVER_RATIONED and used >= (limit if kind == "chat" else 2 * limit):
        raise over_limit(422, "messages_per_table", limit, "this table has had too many messages")


TableId = Annotated[str, Path(alias="id")]
Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]


async def _caller(
    request: Request,
    table_id: TableId,
    bearer: Credentials,
    asked: Annotated[
        int | None, Query(alias="seat", description="Which of your own seats' views to answer")
    ] = None,
) -> TableCaller:
    return TableCaller(request, bearer.credentials if bearer else None, table_id, asked)


AtTable = Annotated[TableCaller, Depends(_caller)]


class MovesRoute(JsonRoute):
    """For the two busiest routes. FastAPI's general reading of a request costs an eighth of a
    move, so only a request that is out of the ordinary goes through it, and gets its errors.
    """

    async def shortcut(self, request: ReadRequest) -> Response | None:
        query = PLAIN_QUERY.fullmatch(request.scope["query_string"])
        if query is None:
            return None
        try:
            body = Moves.model_validate(request.data)
        except ValidationError:
            return None
        seat = None if query[1] is None else int(query[1])
        caller = await _caller(request, request.path_params["id"], await BEARER(request), seat)
        response: Response = await self.endpoint(body, caller)
        return response
