"""The Lab page's routes: editing, saved variants and playtests."""

import asyncio
import time
from typing import Annotated, Literal

from fastapi import Depends, Path, Query, Request, Response
from pydantic import Field

from crenel.bots.levels.registry import LEVELS
from crenel.core.errors import BadSetup
from crenel.server.errors import Refused
from crenel.server.lab import jobs
from crenel.server.lab.variant_store import FORMAT, Saved
from crenel.server.routes import bodies
from crenel.server.routes.callers import Credentials
from crenel.server.routes.games import KnownGame, worked_out
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import REPEATABLE, Caller, new_router
from crenel.server.workers.jobs import GameSpec
from crenel.util.json_data import JsonObject
from crenel.util.quoting import unknown

router = new_router("lab")
# A report holds designers' words. It may style itself and offer its records, and nothing else.
REPORT_POLICY = (
    "sandbox allow-downloads allow-same-origin; default-src 'none'; style-src 'unsafe-inline'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Variant(bodies.Body):
    options: JsonObject = Field(default_factory=dict)
    components: JsonObject


class ExportRequest(Variant):
    format: Literal["toml", "csv"]


class ChangeRequest(bodies.Body):
    revision: int | None = Field(None, description="Refuse, if the one saved is now another")


class SaveRequest(Variant, ChangeRequest):
    name: str
    replace: bool = False


class RunRequest(Variant):
    kind: Literal["report", "compare"]
    name: str | None = None
    players: int
    bot: str = "easy"
    games: int = Field(ge=2)
    seed: int = Field(0, ge=0, lt=2**53)
    trials: bool = Field(True, description="Whether a report tests each card, room and tactic")


class LabCaller(Caller):
    def __init__(self, request: Request, token: str | None) -> None:
        super().__init__(request, token)
        self.lab = self.services.lab
        self.who = self.lab.admit(request, self.holder, self.client)


async def _caller(request: Request, bearer: Credentials) -> LabCaller:
    return LabCaller(request, bearer.credentials if bearer else None)


Designer = Annotated[LabCaller, Depends(_caller)]
Id = Annotated[str, Path(alias="id")]


@router.get("/lab/games/{game}", response_model=JsonObject)
async def open_lab(caller: Designer, game_id: KnownGame) -> Response:
    """The columns of the game's table, its saved variants and its latest runs."""
    layout = await asyncio.to_thread(jobs.layout, game_id)
    saved = await caller.lab.variants.listed(game_id, caller.who)
    runs = await caller.lab.runs.latest(game_id, caller.who)
    return json_response({**layout, **saved, "runs": runs, "bots": list(LEVELS)})


@router.post("/lab/games/{game}/check", response_model=JsonObject)
async def check_variant(caller: Designer, game_id: KnownGame, body: Variant) -> Response:
    """The variant in full, or the reason that it cannot be played."""
    try:
        found = await worked_out(caller, jobs.check, game_id, body.options, body.components)
    except Refused as refused:
        if refused.error not in ("bad_components", "bad_setup"):
            raise
        # Half-typed changes are this route's everyday answer, and no error of the request's.
        return json_response({"fault": refused.body["message"].removeprefix("components: ")})
    return json_response({**found, "fault": None})


@router.post("/lab/games/{game}/export", response_model=JsonObject)
async def export_variant(caller: Designer, game_id: KnownGame, body: ExportRequest) -> Response:
    arguments = game_id, body.options, body.components, body.format
    return json_response(await worked_out(caller, jobs.export, *arguments))


@router.post("/lab/games/{game}/variants", response_model=JsonObject, openapi_extra=REPEATABLE)
async def save_variant(caller: Designer, game_id: KnownGame, body: SaveRequest) -> Response:
    if not (name := bodies.tidy_name(body.name, caller.services.limits)):
        raise Refused(422, "bad_request", "a variant needs a name")
    found = await worked_out(caller, jobs.check, game_id, body.options, body.components)
    whole = {part: found[part] for part in ("options", "components")}
    saved = Saved(format=FORMAT, game=game_id, name=name, saved_at=time.time(), **whole)
    variants = caller.lab.variants
    return json_response(
        await variants.save(saved, caller.who, body.replace, body.revision, caller.key)
    )


@router.get("/lab/games/{game}/variants/{id}", response_model=JsonObject)
async def open_variant(
    caller: Designer,
    game_id: KnownGame,
    key: Id,
    revision: Annotated[int | None, Query(ge=1, lt=2**31, description="An earlier one")] = None,
) -> Response:
    return json_response(await caller.lab.variants.opened(game_id, key, revision, caller.who))


@router.post("/lab/games/{game}/variants/{id}/delete", response_model=JsonObject)
async def delete_variant(
    caller: Designer, game_id: KnownGame, key: Id, body: ChangeRequest
) -> Response:
    await caller.lab.variants.delete(game_id, key, caller.who, body.revision)
    return json_response({})


@router.post(
    "/lab/games/{game}/runs", status_code=201, response_model=JsonObject, openapi_extra=REPEATABLE
)
async def start_run(caller: Designer, game_id: KnownGame, body: RunRequest) -> Response:
    """Starts a report on the variant, or its comparison with the default."""
    limits = caller.services.limits
    bodies.check_length(body.games, limits, "lab_games", "too many games")
    if body.bot not in LEVELS:
        raise BadSetup(unknown("bot", body.bot, LEVELS))
    name = bodies.tidy_name(body.name, limits) or "variant"
    setup = GameSpec(game_id, body.players, body.options, body.components)
    asked = jobs.Playtest(body.kind, name, setup, body.bot, body.games, body.seed, body.trials)
    return json_response(await caller.lab.runs.start(asked, caller.who, caller.key), 201)


@router.get("/lab/runs/{id}", response_model=JsonObject)
async def get_run(caller: Designer, run_id: Id) -> Response:
    return json_response(await caller.lab.runs.shown(run_id, caller.who))


@router.post("/lab/runs/{id}/stop", response_model=JsonObject)
async def stop_run(caller: Designer, run_id: Id) -> Response:
    return json_response(await caller.lab.runs.stop(run_id, caller.who))


@router.get("/lab/runs/{id}/files/{name:path}", response_class=Response)
async def get_run_file(caller: Designer, run_id: Id, name: str) -> Response:
    """`report.html`, and the files beside it."""
    content = await caller.lab.runs.file(run_id, name)
    headers = {"content-security-policy": REPORT_POLICY, "cache-control": "no-store"}
    if name == "report.html":
        return Response(content, headers=headers, media_type="text/html")
    headers["content-disposition"] = "attachment"
    return Response(content, headers=headers, media_type="application/octet-stream")
