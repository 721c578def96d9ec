"""Routes about a game apart from any table. They store nothing."""

import asyncio
from dataclasses import asdict
from functools import cache
from typing import Annotated, Any

from fastapi import Depends, Response
from pydantic import Field

from crenel.core.internals import engine_of
from crenel.core.options import Number, Option
from crenel.core.print_order import Language
from crenel.games import GAMES, expansions, load_expansion
from crenel.server import answers, texts
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import new_router
from crenel.server.workers import jobs
from crenel.util.json_data import JsonData, JsonObject
from crenel.util.quoting import unknown

router = new_router("games")


async def _known_game(game: str) -> str:
    if game not in GAMES:
        raise Refused(404, "not_found", unknown("game", game, GAMES))
    return game


async def _some_game(game: str | None = None) -> str | None:
    return None if game is None else await _known_game(game)


KnownGame = Annotated[str, Depends(_known_game)]
SomeGame = Annotated[str | None, Depends(_some_game)]


class RulesRequest(bodies.Body):
    language: Language = "en"
    players: int | None = Field(None, description="Without it, the page is for every count")
    options: JsonObject | None = None
    components: bodies.Components = None
    rules_version: int | None = None


@router.get("/games")
async def list_games(caller: Anyone) -> answers.Games:
    """The games and bots on offer, and this server's address and limits."""
    services = caller.services
    return {
        "games": await asyncio.to_thread(_games),
        "bots": services.bots.names,
        "share_url": services.addresses.share_url,
        "limits": asdict(services.limits),
        "lab": services.lab.offers_lab(caller.request),
        "printable": list(services.lab.printable),
    }


@router.get("/games/{game}/components")
async def get_default_components(game_id: KnownGame) -> answers.GameComponents:
    return await asyncio.to_thread(_components, game_id)


@router.get("/games/{game}/expansions/{name}")
async def get_expansion(game_id: KnownGame, name: str) -> answers.GameComponents:
    """The default components, with the cards of one of the game's `expansions` added."""
    if name not in (offered := expansions(game_id)):
        raise Refused(404, "not_found", unknown("expansion", name, offered))
    return await asyncio.to_thread(_expanded, game_id, name)


@router.post("/games/{game}/position", response_model=answers.Position)
async def get_position(game: str, body: bodies.PositionRequest, caller: Anyone) -> Response:
    """What a seat sees after some moves from a seed."""
    await _known_game(game)
    texts.check_length(len(body.moves), caller.limits, "moves_per_position", "too many moves")
    arguments = body.spec(game, body.rules_version), int(body.seed), body.moves, body.seat
    return json_response(await caller.work_out(jobs.position, *arguments))


@router.post("/games/{game}/questions/{name}")
async def ask_question(game: str, name: str, body: bodies.Question, caller: Anyone) -> JsonData:
    """A sum that the game can do apart from any table."""
    await _known_game(game)
    return await caller.work_out(jobs.answer, game, body.components, name, body.question)


@router.post("/games/{game}/rules")
async def get_rules(game_id: KnownGame, body: RulesRequest, caller: Anyone) -> answers.RulesPage:
    """The rules page, with the numbers and cards of this set-up."""
    players = 2 if body.players is None else body.players
    spec = jobs.GameSpec(game_id, players, body.options or {}, body.components, body.rules_version)
    html = await caller.work_out(jobs.rules_page, spec, body.language, body.players is None)
    return {"html": html}


@cache
def _components(game: str) -> JsonObject:
    return jobs.usual_game(game).components


@cache
def _expanded(game: str, name: str) -> JsonObject:
    return load_expansion(game, name)


@cache
def _games() -> list[answers.Game]:
    return [
        {
            "id": engine.id,
            "players": list(engine.player_counts),
            "options": [_described(option) for option in engine.offered_options],
            "presets": dict(engine.presets),
            "expansions": list(engine.expansions),
            "questions": list(engine.questions()),
        }
        for engine in map(engine_of, map(jobs.usual_game, GAMES))
    ]


def _described(option: Option) -> Any:
    return {"kind": "number" if isinstance(option, Number) else "choice", **asdict(option)}
