"""Routes about a game apart from any table. They store nothing."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Annotated, TypeVar

from fastapi import Depends, Response
from pydantic_core import to_json

from crenel.core.internals import engine_of
from crenel.core.options import Number
from crenel.games import GAMES, engine_class
from crenel.server import answers
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import Anyone, Caller, new_router
from crenel.server.workers import jobs
from crenel.util.json_data import JsonObject
from crenel.util.quoting import unknown

Result = TypeVar("Result")
router = new_router("games")


@router.get("/games", response_model=answers.Games)
async def list_games(caller: Anyone) -> Response:
    """The games and bots on offer, and this server's address and limits."""
    services = caller.services
    return json_response(
        {
            "games": await asyncio.to_thread(_games),
            "bots": services.bots.names,
            "share_url": services.addresses.share_url,
            "limits": asdict(services.limits),
            "lab": services.lab.offers_lab(caller.request),
            "printable": services.lab.printable,
        }
    )


@router.get("/games/{game}/components", response_model=JsonObject)
async def get_default_components(game: str) -> Response:
    _check_game(game)
    return json_response(await asyncio.to_thread(_components, game))


@router.post("/games/{game}/position", response_model=answers.Position)
async def get_position(game: str, body: bodies.PositionRequest, caller: Anyone) -> Response:
    """What a seat sees after some moves from a seed."""
    _check_game(game)
    limits = caller.services.limits
    bodies.check_length(len(body.moves), limits, "moves_per_position", "too many moves")
    asked = jobs.GameSpec(
        game, body.players, body.options or {}, body.components, body.rules_version
    )
    return await _worked_out(caller, jobs.position, asked, int(body.seed), body.moves, body.seat)


@router.post("/games/{game}/questions/{name}", response_model=JsonObject)
async def ask_question(game: str, name: str, body: bodies.Question, caller: Anyone) -> Response:
    """A sum that the game can do apart from any table."""
    _check_game(game)
    return await _worked_out(caller, jobs.answer, game, body.components, name, body.question)


async def _worked_out(caller: Caller, job: Callable[..., bytes], *arguments: object) -> Response:
    return json_response(await worked_out(caller, job, *arguments))


async def worked_out(caller: Caller, job: Callable[..., Result], *arguments: object) -> Result:
    return await caller.services.positions.ask(caller.client, job, *arguments)


async def printed(caller: Caller, job: Callable[..., Result], *arguments: object) -> Result:
    return await caller.services.prints.ask(caller.client, job, *arguments)


def _check_game(game: str) -> None:
    if game not in GAMES:
        raise Refused(404, "not_found", unknown("game", game, GAMES))


async def _known_game(game: str) -> str:
    _check_game(game)
    return game


KnownGame = Annotated[str, Depends(_known_game)]


@cache
def _components(game: str) -> bytes:
    return to_json(jobs.usual_game(game).components)


@cache
def _games() -> list[JsonObject]:
    return [_described(game) for game in GAMES]


def _described(game: str) -> JsonObject:
    rules = engine_class(game)
    return {
        "id": game,
        "players": list(rules.player_counts),
        "options": [
            {"kind": "number" if isinstance(option, Number) else "choice", **asdict(option)}
            for option in rules.offered_options
        ],
        "presets": dict(rules.presets),
        "questions": list(engine_of(jobs.usual_game(game)).questions()),
    }
