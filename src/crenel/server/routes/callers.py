"""Who a request is from, and what it reads and changes at a table."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import ValidationError
from pydantic_core import from_json

from crenel.server.answers import Created
from crenel.server.errors import Refused, no_player, over_limit, unavailable
from crenel.server.idempotency import RequestKey
from crenel.server.live.cache import LiveTable
from crenel.server.routes.bodies import Moves
from crenel.server.routes.credentials import identify, is_players
from crenel.server.routes.guard import json_response
from crenel.server.routes.rate_limits import client_of
from crenel.server.routes.routing import JsonRoute, ReadRequest
from crenel.server.routes.services import services_of
from crenel.server.routes.watching import check_may_watch
from crenel.server.storage.club.devices import Identity
from crenel.server.tables import moving
from crenel.server.tables.replay import GameProgress, ReplayedTable
from crenel.server.tables.seating import (
    Step,
    check_known,
    check_token,
    claims,
    holder_of,
    new_id,
    new_token,
    with_receipt,
)
from crenel.server.tables.table import Entry, Table
from crenel.server.tables.table_view import table_json, viewing_seat
from crenel.server.texts import tidy_name

Result = TypeVar("Result")
Decide = Callable[[ReplayedTable], Sequence[Entry]]
# A table whose messages are used up can still be played to its end, and again.
NEVER_LIMITED = {"moved", "returned", "arrived", "resigned", "abandoned", "rematch"}


class Caller:
    def __init__(
        self, request: Request, token: str | None = None, player: Identity | None = None
    ) -> None:
        self.request = request
        self.services = services_of(request)
        self.limits = self.services.limits
        self.client = client_of(request.scope)
        self.token = token
        self.player, self.player_id = player, player.id if player else None
        self.holder = None if token is None or player else holder_of(token)

    def holder_at(self, table: Table) -> str | None:
        return table.holder_for(self.player.id) if self.player else self.holder

    def seat_name(self, asked: str | None) -> str | None:
        return tidy_name(asked, self.limits) or (self.player.name if self.player else None)

    @cached_property
    def key(self) -> RequestKey | None:
        request, header = self.request, self.request.headers.get("idempotency-key")
        if header is None or not isinstance(request, ReadRequest):
            return None
        # Not bound to a cookie, which the first try's answer may have set.
        return RequestKey(header, request.scope["path"], self.token, request.data)

    async def work_out(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Runs a job that needs a game but no search."""
        return await self.services.positions.ask(self.client, job, *arguments)

    async def open_table(self, opening: Callable[[str, str], Awaitable[Step]]) -> Created:
        """Stores it once, however often it is asked for. `opening` is given its id and its host."""
        services, key = self.services, self.key
        table_id, token = new_id(key), new_token(key)

        async def made_before() -> bool:
            if key and (table := await services.cache.find(table_id)):
                key.check(table.receipts.get(key.receipt.digest))
                return True
            return False

        if not await made_before():
            # Spent first, as loading a game is the costly part even when it fails.
            services.new_tables.spend(self.client)
            step = await opening(table_id, holder_of(token))
            step = step.then(claims({holder_of(token): self.player_id}))
            if key:
                table = replace(step.now.table, receipts=dict([key.receipt]))
                step = Step(with_receipt(step.entries, key.receipt), replace(step.now, table=table))
            services.bots.demand.note_maker(step.now.table, holder_of(token), self.client)
            if not (await services.cache.open(step) or await made_before()):
                raise unavailable("the new table could not be stored")
        return {"id": table_id, "token": token}


class PlayerCaller(Caller):
    @property
    def me(self) -> Identity:
        assert self.player is not None
        return self.player


class TableCaller(Caller):
    def __init__(
        self,
        request: Request,
        token: str | None,
        player: Identity | None,
        table_id: str,
        seat: int | None,
    ) -> None:
        super().__init__(request, token, player)
        self.table_id = table_id
        self.asked_seat = seat

    def seat_at(self, table: Table) -> int | None:
        """Also settles `holder`, which for a player depends on the table."""
        self.holder = self.holder_at(table)
        check_known(table, self.holder)
        self.services.bots.note_request(table, self.holder, self.client)
        return viewing_seat(table, self.holder, self.asked_seat)

    async def read(self) -> LiveTable:
        live = await self.services.cache.read(self.table_id)
        self.seat_at(live.now.table)
        if self.holder is None:
            await check_may_watch(self.services, live.now.table, self.player)
        return live

    async def change(
        self, decide: Decide, next_table: Callable[[ReplayedTable], Step] | None = None
    ) -> LiveTable:
        key = self.key

        def checked(now: ReplayedTable) -> Sequence[Entry]:
            # No spectator could change it anyway, and a refusal such as `full` holds the table.
            if now.table.stakes.daily:
                check_token(self.holder_at(now.table))
            # Before `seat_at`, since the request that this repeats may have replaced its token.
            if key and key.receipt.digest in now.table.receipts:
                key.check(now.table.receipts[key.receipt.digest])
                self.holder = self.holder_at(now.table)
                return []
            self.seat_at(now.table)
            try:
                entries = decide(now)
            except Refused as refused:
                raise self._with_table(refused, self.services.cache.tables[self.table_id]) from None
            if entries:
                _check_message_limit(now.table, entries[0].kind, self.limits.messages_per_table)
            return with_receipt(entries, key.receipt) if key and entries else entries

        return await self.services.cache.change(self.table_id, checked, next_table)

    async def answer_after(self, decide: Decide) -> Response:
        return json_response(self.table_json(await self.change(decide)))

    def preview(self, live: LiveTable, version: int, moves: list[str]) -> GameProgress:
        try:
            return moving.preview(live.now, self.holder, version, moves)
        except Refused as refused:
            raise self._with_table(refused, live) from None

    def _with_table(self, refused: Refused, live: LiveTable) -> Refused:
        if refused.status == 409:
            refused.body["table"] = from_json(self.table_json(live))
        return refused

    def table_json(self, live: LiveTable, previewed: GameProgress | None = None) -> bytes:
        now = replace(live.now, progress=previewed) if previewed else live.now
        base_url = self.services.base_url(self.request)
        holder = self.holder_at(now.table)
        return table_json(now, live.presence, holder, self.asked_seat, base_url)


def _check_message_limit(table: Table, kind: str, limit: int) -> None:
    """Keeps a log from growing without end. Chat stops first, so that it cannot crowd out all."""
    # While a table waits, some changes add to its log and not to its messages.
    used = max(len(table.messages), table.revision if table.status == "waiting" else 0)
    if kind not in NEVER_LIMITED and used >= (limit if kind == "chat" else 2 * limit):
        raise over_limit(422, "messages_per_table", limit, "this table has had too many messages")


BEARER = HTTPBearer(auto_error=False, description="A seat's token, or a player's")
Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]
Id = Annotated[str, Path(alias="id")]
OwnSeat = Annotated[int | None, Query(alias="seat", description="Which of your seats' views")]


async def _anyone(request: Request) -> Caller:
    return Caller(request)


async def _visitor(request: Request, bearer: Credentials) -> Caller:
    token = bearer.credentials if bearer and is_players(bearer.credentials) else None
    return Caller(request, token, await identify(request, token, fresh=True))


async def _member(request: Request, bearer: Credentials) -> PlayerCaller:
    token = bearer.credentials if bearer else None
    if player := await identify(request, token, fresh=True):
        return PlayerCaller(request, token, player)
    raise no_player("for that")


async def _at_table(
    request: Request, table_id: Id, bearer: Credentials, asked: OwnSeat = None
) -> TableCaller:
    token = bearer.credentials if bearer else None
    player = await identify(request, token, fresh=False)
    return TableCaller(request, token, player, table_id, asked)


Anyone = Annotated[Caller, Depends(_anyone)]
Visitor = Annotated[Caller, Depends(_visitor)]
Member = Annotated[PlayerCaller, Depends(_member)]
AtTable = Annotated[TableCaller, Depends(_at_table)]


class MovesRoute(JsonRoute):
    """For the two busiest routes. FastAPI's general reading of a request measured 7% more
    processor time a move, so only one that is out of the ordinary goes through it, for its errors.
    """

    async def shortcut(self, request: ReadRequest) -> Response | None:
        if not (query := re.fullmatch(rb"(?:seat=([0-9]))?", request.scope["query_string"])):
            return None
        try:
            body = Moves.model_validate(request.data)
        except ValidationError:
            return None
        seat = int(query[1]) if query[1] else None
        caller = await _at_table(request, request.path_params["id"], await BEARER(request), seat)
        return cast(Response, await self.endpoint(body, caller))
