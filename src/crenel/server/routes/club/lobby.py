"""Routes for finding a game."""

import asyncio
import hmac
import time
from itertools import count

from pydantic import Field

from crenel.server.answers import players as answers
from crenel.server.errors import Refused
from crenel.server.live.cache import LiveTable
from crenel.server.routes import bodies
from crenel.server.routes.callers import Caller, Member, Visitor
from crenel.server.routes.games import SomeGame
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.storage.club import lobby
from crenel.server.tables import seating
from crenel.server.tables.moving import check_status
from crenel.server.tables.replay import ReplayedTable, Setup, default_setup
from crenel.server.tables.table import Entry, Seat, Stakes

router = new_router("lobby")
# Among strangers, someone who walks away must not hold the rest for long.
CLOCK_SECONDS = 180
# A table this new counts as attended, though its page has yet to connect.
ARRIVAL_SECONDS = 20


class PlayNow(bodies.NameRequest):
    game: str
    players: int = Field(2, ge=2, le=99)
    rated: bool = False


@router.get("/lobby")
async def get_lobby(caller: Visitor, game: SomeGame) -> answers.Lobby:
    """The latest listed tables: those with an open seat, and those to watch."""
    return await caller.services.store.query(lobby.lobby, game, caller.player_id)


@router.post("/lobby/play", openapi_extra=REPEATABLE)
async def play_now(body: PlayNow, caller: Member) -> answers.Seated:
    """Takes a fitting open seat at a table where someone is waiting, or else lists a new one."""
    setup = await asyncio.to_thread(default_setup, body.game, body.players)
    wish, services = lobby.Wish(body.game, body.players, body.rated), caller.services
    token = seating.new_token(caller.key)
    seat = Seat(seating.holder_of(token), caller.seat_name(body.name))
    if earlier := await services.store.query(lobby.held_by, caller.me.id, seating.holder_of(token)):
        return {"id": earlier, "token": token}
    waiting = await _read(caller, await services.store.query(lobby.fitting, wish))
    own = [
        live
        for live in waiting
        if live.now.table.seats_of(caller.holder_at(live.now.table) or seat.holder)
    ]
    # A table that the caller walked away from comes last, or two would wait at one each.
    for live in [*filter(_is_attended, [*own, *waiting]), *own]:
        if await _join(caller, live.id, seat):
            return _seated(caller, live, token)
    services.new_tables.spend(caller.client)
    for attempt in count():
        table_id = _agreed_id(services.club.site.secret, wish, attempt)
        opening = _opening(caller, table_id, setup, wish, seat)
        if await services.cache.open(opening) or await _join(caller, table_id, seat):
            break
    return _seated(caller, await services.cache.read(table_id), token)


async def _read(caller: Caller, table_ids: list[str]) -> list[LiveTable]:
    tables = [await caller.services.cache.read(each) for each in table_ids]
    return [live for live in tables if live.replayed]


def _is_attended(live: LiveTable) -> bool:
    return bool(live.presence.holders) or time.time() - live.now.table.updated_at < ARRIVAL_SECONDS


def _agreed_id(secret: str, wish: lobby.Wish, attempt: int) -> str:
    """Two who ask at once try the same id, on any process, so one of them joins the other."""
    period = time.time() // ARRIVAL_SECONDS
    return seating.id_from(
        hmac.digest(secret.encode(), f"{wish} {period} {attempt}".encode(), "sha256")
    )


def _opening(
    caller: Caller, table_id: str, setup: Setup, wish: lobby.Wish, seat: Seat
) -> seating.Step:
    assert seat.holder is not None
    seats, stakes = [seat, *[Seat()] * (wish.size - 1)], Stakes(listed=True, rated=wish.rated)
    clock = min(max(CLOCK_SECONDS, caller.limits.clock_min), caller.limits.clock_max)
    step = seating.opening(table_id, setup, seats, seat.holder, "lot", clock, False, stakes=stakes)
    return step.then(seating.claims({seat.holder: caller.player_id}))


async def _join(caller: Caller, table_id: str, seat: Seat) -> bool:
    def join(now: ReplayedTable) -> list[Entry]:
        holder = caller.holder_at(now.table) or seat.holder
        assert holder is not None
        if not now.table.seats_of(holder):
            check_status(now.table, "waiting")
        elif now.table.ended_at:
            check_status(now.table, "playing")
        return seating.join(now, holder, seat.name, caller.player_id)

    try:
        await caller.services.cache.change(table_id, join)
    except Refused as refused:
        if refused.status != 409:
            raise
        return False
    return True


def _seated(caller: Caller, live: LiveTable, token: str) -> answers.Seated:
    is_new = live.now.table.seats_of(seating.holder_of(token))
    return {"id": live.id, "token": token if is_new else caller.token}
