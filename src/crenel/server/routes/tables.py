"""Routes for making a table, reading it and moving."""

import asyncio
from typing import Annotated

from fastapi import Query, Response

from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.games import has_default_components, load_exactly
from crenel.server import answers, texts
from crenel.server.errors import Refused, no_player, over_limit
from crenel.server.routes import bodies
from crenel.server.routes.callers import AtTable, Caller, MovesRoute, Visitor
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.services import HEAVY, Services
from crenel.server.settings import Limits
from crenel.server.storage import reading
from crenel.server.tables import moving, seating, table_view
from crenel.server.tables.replay import Setup, record_is_open, record_text
from crenel.server.tables.table import Seat, Stakes

router, moves_router = new_router("tables"), new_router("tables", MovesRoute)
# Without a clock, whoever is losing could keep their rating by never moving, even to a bot.
RATED_CLOCK = 24 * 3600
From = Annotated[int, Query(alias="from", ge=0, le=2**31, description="The first index wanted")]


@moves_router.post("/tables/{id}/moves", response_model=answers.Table)
async def make_moves(body: bodies.Moves, caller: AtTable) -> Response:
    """Makes one seat's moves, all or none. They are on disk before the answer."""
    body.check_count(caller.limits)
    return await caller.answer_after(
        lambda now: moving.move(now, caller.holder, body.version, body.moves)
    )


@moves_router.post("/tables/{id}/preview", response_model=answers.Table)
async def preview_moves(body: bodies.Moves, caller: AtTable) -> Response:
    """What the table would be after moves that reveal nothing. Nothing is stored."""
    body.check_count(caller.limits)
    live = await caller.read()
    previewed = caller.preview(live, body.version, body.moves)
    caller.asked_seat = live.now.table.to_move
    return json_response(caller.table_json(live, previewed))


@router.get("/tables/{id}", response_model=answers.Table)
async def get_table(caller: AtTable) -> Response:
    """The table as you see it. The socket at `/api/v1/tables/{id}/live` pushes the same."""
    return json_response(caller.table_json(await caller.read()))


@router.post("/tables/{id}/undo", response_model=answers.Table)
async def undo_moves(body: bodies.Undo, caller: AtTable) -> Response:
    """Takes back your last request, if it revealed nothing and no other seat has moved."""
    asked = body.version, caller.asked_seat
    return await caller.answer_after(lambda now: moving.undo(now.table, caller.holder, *asked))


@router.post("/tables", status_code=201, openapi_extra=REPEATABLE)
async def create_table(body: bodies.NewTable, caller: Visitor) -> answers.Created:
    """Makes a table, and gives the host's token."""
    services, limits = caller.services, caller.limits
    check_clock(body.clock, limits)
    names, stakes = _names(body, caller), Stakes(body.listed, body.rated)
    if body.rated and caller.player is None:
        raise no_player("to make a rated table")

    async def opening(table_id: str, host: str) -> seating.Step:
        setup, variant = await asyncio.to_thread(_setup, body)
        seats = [
            seat_for(services, setup.game, player, host, name)
            for player, name in zip(body.seats, names, strict=True)
        ]
        clock = body.clock
        if body.rated:
            _check_rated(setup, seats, body.hints)
            clock = clock or min(RATED_CLOCK, limits.clock_max)
        terms = host, body.first or 0, clock, variant, body.hints
        return seating.opening(table_id, setup, seats, *terms, stakes=stakes)

    return await caller.open_table(opening)


@router.get("/tables/{id}/events")
async def get_events(caller: AtTable, start: From = 0) -> answers.Events:
    caller.services.requests.spend(caller.client, HEAVY - 1)
    now = (await caller.read()).now
    return table_view.events_from(now, caller.seat_at(now.table), start)


@router.get("/tables/{id}/messages")
async def get_messages(caller: AtTable, start: From = 0) -> answers.Messages:
    messages = (await caller.read()).now.table.messages
    return {"from": start, "messages": list(messages[start:]), "message_count": len(messages)}


@router.get("/tables/{id}/components")
async def get_components(caller: AtTable) -> answers.GameComponents:
    return (await caller.read()).now.setup.game.components


@router.get("/tables/{id}/record", response_model=answers.TableRecord)
async def get_record(caller: AtTable) -> Response:
    """The finished game. It holds the seed, so there is none before the end."""
    services = caller.services
    services.requests.spend(caller.client, HEAVY - 1)
    setup, seed, table = await services.cache.unreplayed(caller.table_id)
    seating.check_known(table, caller.holder)
    if table.digest is None:
        raise Refused(403, "not_over", "the record holds every secret, so it waits for the end")
    if not record_is_open(table):
        raise Refused(403, "day_not_over", "the record holds the seed, so it waits for 00:00 UTC")
    response = json_response(record_text(setup, seed, table, table.digest))
    response.headers["content-disposition"] = f'attachment; filename="crenel-{table.id}.json"'
    return response


@router.post("/summaries")
async def summarise_tables(body: bodies.SummariesRequest, caller: Visitor) -> answers.Summaries:
    """A line about each of your tables, with those that wait on you first."""
    services = caller.services
    texts.check_length(len(body.tables), services.limits, "tables_per_summary", "too many tables")
    services.requests.spend(caller.client, 1 + len(body.tables) // HEAVY)
    ids = {kept.id for kept in body.tables if seating.TABLE_ID.fullmatch(kept.id)}
    found = await services.store.query(reading.outlines, ids)
    summaries, gone = [], []
    for kept in body.tables:
        holder = seating.holder_of(kept.token) if kept.token else None
        game, table = found.get(kept.id, (None, None))
        if game is None or (table and holder and not table.knows(holder)):
            gone.append(kept.id.encode("utf-8", "replace").decode())
        elif table:
            holder = holder or caller.holder_at(table)
            summaries.append(table_view.summary(table, game, holder))
    summaries.sort(key=lambda s: (not s["your_turn"], s["status"] == "over", -s["updated_at"]))
    return {"tables": summaries, "gone": gone}


def seat_for(services: Services, game: Game, player: str, me: str | None, name: str | None) -> Seat:
    if player == "me":
        return Seat(me, name)
    return Seat() if player == "open" else Seat(bot=services.bots.checked_name(player, game))


def _setup(body: bodies.NewTable) -> tuple[Setup, bool]:
    """The set-up, and whether its components are a variant."""
    game = load_exactly(body.game, len(body.seats), body.options or {}, body.components)
    usual = body.components is None or has_default_components(game)
    return Setup.of(game), not usual


def _check_rated(setup: Setup, seats: list[Seat], hints: bool) -> None:
    if hints:
        raise BadSetup("a rated table has no hints", "rated_hints")
    if not setup.is_default:
        raise BadSetup("a rated table has the default rules and components", "rated_rules")
    seating.check_rated_seats(setup.game.id, seats)


def _names(body: bodies.NewTable, caller: Caller) -> list[str | None]:
    given = body.names or [None] * len(body.seats)
    if len(given) != len(body.seats):
        raise BadSetup(f"there are {len(body.seats)} seats, so names must have as many items")
    names = [texts.tidy_name(name, caller.limits) for name in given]
    name = texts.tidy_name(body.name, caller.limits)
    if "me" in body.seats:
        first = body.seats.index("me")
        names[first] = caller.seat_name(name or names[first])
    return names


def check_clock(clock: int | None, limits: Limits) -> None:
    if clock is not None and clock < limits.clock_min:
        raise over_limit(422, "clock_min", limits.clock_min, "the clock has too few seconds")
    texts.check_length(clock or 0, limits, "clock_max", "the clock has too many seconds")
