"""Routes for organising a tournament, entering one and following it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec

import sqlalchemy as sa
from fastapi import Response
from pydantic import Field
from pydantic_core import to_json

from crenel.server import texts
from crenel.server.answers import tournaments as answers
from crenel.server.club.tournaments.spreadsheet import standings_csv
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, Caller, Id, Member, Visitor
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.services import HEAVY
from crenel.server.routes.tables import check_clock
from crenel.server.storage.club.players import name_key
from crenel.server.storage.club.tournaments import changes, lists
from crenel.server.tables.replay import default_setup
from crenel.server.tables.seating import new_id

router = new_router("tournaments")
Arguments = ParamSpec("Arguments")
CLOCK_SECONDS = 300
LARGEST_TABLE = 4
Place = Annotated[int, Field(ge=1, le=LARGEST_TABLE)]
Score = Annotated[int, Field(ge=-99_999, le=99_999)]


class NewTournament(bodies.Body):
    name: str
    game: str
    table_size: int = Field(ge=2, le=LARGEST_TABLE)
    rounds: int = Field(ge=1)
    clock: int | None = Field(None, description=f"Seconds for a turn; {CLOCK_SECONDS} if not given")
    rated: bool = Field(True, description="Whether its online games count towards ratings")
    listed: bool = Field(False, description="Whether the club's lists show it and its tables")
    cardboard: bool = Field(False, description="No online tables: you enter every result")


class NewEntrant(bodies.Body):
    name: str


class EnteredResult(bodies.Body):
    round: int
    table: int = Field(description="Its `number` in the round")
    places: list[Place] | None = Field(description="In seat order. Null takes your entry back")
    scores: list[Score | None] | None = None


@router.get("/tournaments")
async def list_tournaments(caller: Visitor) -> answers.Tournaments:
    """Yours, and the latest listed ones."""
    return {"tournaments": await caller.services.store.query(lists.listed, caller.player_id)}


@router.post("/tournaments", status_code=201, openapi_extra=REPEATABLE)
async def create_tournament(body: NewTournament, caller: Member) -> answers.TournamentCreated:
    """Makes you its organiser. You are not entered unless you join."""
    services, limits, key = caller.services, caller.limits, caller.key
    name = _visible(texts.tidy(body.name, limits, "tournament_name_length", "the name is too long"))
    texts.check_length(body.rounds, limits, "tournament_rounds", "too many rounds")
    check_clock(body.clock, limits)
    clock = body.clock or min(max(CLOCK_SECONDS, limits.clock_min), limits.clock_max)
    services.new_tables.spend(caller.client)
    setup = await asyncio.to_thread(default_setup, body.game, body.table_size)
    terms = changes.Terms(
        name=name,
        organiser=caller.me.id,
        game=setup.game_id,
        table_size=body.table_size,
        round_count=body.rounds,
        clock=None if body.cardboard else clock,
        rated=body.rated and not body.cardboard,
        listed=body.listed,
        cardboard=body.cardboard,
    )
    tournament, fingerprint = new_id(key), key.receipt.fingerprint if key else None
    stored = await services.store.query(changes.create, tournament, terms, fingerprint)
    if key:
        key.check(stored)
    return {"id": tournament}


@router.get("/tournaments/{id}", response_model=answers.Tournament)
async def get_tournament(tournament: Id, caller: Anyone) -> Response:
    """Its rounds and standings. A round that is complete has always been followed by the next."""
    services = caller.services
    state = await services.club.tournaments.settled(tournament)
    invitation = f"{services.base_url(caller.request)}/tournaments/{tournament}"
    return json_response(to_json({**state, "invitation": invitation}))


@router.get(
    "/tournaments/{id}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def download_standings(tournament: Id, caller: Anyone) -> Response:
    caller.services.requests.spend(caller.client, HEAVY - 1)
    state = await caller.services.club.tournaments.settled(tournament)
    headers = {"content-disposition": f'attachment; filename="crenel-standings-{tournament}.csv"'}
    return Response(standings_csv(state), headers=headers, media_type="text/csv")


@router.post("/tournaments/{id}/join", response_model=answers.Tournament)
async def join_tournament(tournament: Id, caller: Member) -> Response:
    """Enters you, or enters you again. After the start, you play from the next round."""
    if caller.me.name is None:
        raise Refused(403, "no_name", "a guest must choose a name to enter a tournament")
    most = caller.limits.tournament_entrants
    return await _after(caller, changes.join, tournament, caller.me.id, most)


@router.post("/tournaments/{id}/withdraw", response_model=answers.Tournament)
async def withdraw_from_tournament(tournament: Id, caller: Member) -> Response:
    """Takes you out of later rounds, and resigns your game in this one."""
    return await _after(caller, changes.withdraw, tournament, caller.me.id)


@router.post("/tournaments/{id}/start", response_model=answers.Tournament)
async def start_tournament(tournament: Id, caller: Member) -> Response:
    return await _after(caller, changes.start, tournament, caller.me.id)


@router.post("/tournaments/{id}/cancel", response_model=answers.Tournament)
async def cancel_tournament(tournament: Id, caller: Member) -> Response:
    """Ends it now. Running tables are called off, and the results so far stand."""
    return await _after(caller, changes.cancel, tournament, caller.me.id)


@router.post("/tournaments/{id}/results", response_model=answers.Tournament)
async def enter_result(tournament: Id, body: EnteredResult, caller: Member) -> Response:
    """Enters or corrects a table's result, and calls it off if it is running. No rating changes."""
    result = (body.round, body.table), body.places, body.scores
    return await _after(caller, changes.enter_result, tournament, caller.me.id, *result)


@router.post(
    "/tournaments/{id}/entrants", response_model=answers.Tournament, openapi_extra=REPEATABLE
)
async def add_entrant(tournament: Id, body: NewEntrant, caller: Member) -> Response:
    """Enters someone who is not a player, in a tournament on cardboard."""
    name, most = (
        _visible(texts.tidy_name(body.name, caller.limits)),
        caller.limits.tournament_entrants,
    )
    entrant = new_id(caller.key)
    return await _after(caller, changes.add_by_name, tournament, caller.me.id, entrant, name, most)


@router.post("/tournaments/{id}/entrants/{entrant}/remove", response_model=answers.Tournament)
async def remove_entrant(tournament: Id, entrant: str, caller: Member) -> Response:
    """Withdraws an entrant, who cannot come back until you readmit them."""
    return await _after(caller, changes.remove, tournament, caller.me.id, entrant)


@router.post("/tournaments/{id}/entrants/{entrant}/readmit", response_model=answers.Tournament)
async def readmit_entrant(tournament: Id, entrant: str, caller: Member) -> Response:
    most = caller.limits.tournament_entrants
    return await _after(caller, changes.readmit, tournament, caller.me.id, entrant, most)


async def _after(
    caller: Caller,
    change: Callable[Concatenate[sa.Connection, str, Arguments], None],
    tournament: str,
    *arguments: Arguments.args,
    **keywords: Arguments.kwargs,
) -> Response:
    services = caller.services
    services.requests.spend(caller.client, HEAVY - 1)
    await services.club.tournaments.settled(tournament)  # so that the change meets what is so now
    await services.store.query(change, tournament, *arguments, **keywords)
    return await get_tournament(tournament, caller)


def _visible(name: str | None) -> str:
    if not (name and name_key(name)):
        raise Refused(422, "bad_request", "name: it has no visible character", code="empty_name")
    return name
