"""The Lab page's routes: editing, saved variants and playtests."""

import asyncio
import time
from dataclasses import asdict
from typing import Annotated, Literal, cast

from fastapi import Depends, Query, Request, Response
from pydantic import Field

from crenel.bots.levels.registry import LEVELS
from crenel.components.art import art_names
from crenel.core.errors import BadSetup
from crenel.games import components_table
from crenel.server import answers, texts
from crenel.server.answers import Exported, SavedVariant
from crenel.server.errors import Refused
from crenel.server.lab import files, jobs, tryouts
from crenel.server.lab.variant_store import FORMAT
from crenel.server.routes import bodies
from crenel.server.routes.callers import Caller, Credentials, Id
from crenel.server.routes.games import KnownGame
from crenel.server.routes.pictures import stored_pictures
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.variants import ZIP, attachment
from crenel.server.workers.jobs import GameSpec
from crenel.util.json_data import JsonObject
from crenel.util.quoting import unknown

router = new_router("lab")
# A report holds designers' words. It may style itself and offer its records, and nothing else.
REPORT_POLICY = (
    "sandbox allow-downloads allow-same-origin; default-src 'none'; style-src 'unsafe-inline'; "
    "img-src data:; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Variant(bodies.Body):
    options: JsonObject = Field(default_factory=dict)
    components: JsonObject


class ExportRequest(Variant):
    format: Literal["toml", "csv"]


class ArchiveRequest(Variant):
    name: str = ""


class ChangeRequest(bodies.Body):
    revision: int | None = Field(None, description="Refuse, if the one saved is now another")


class SaveRequest(Variant, ChangeRequest):
    name: str
    replace: bool = False


class RunRequest(Variant):
    kind: answers.RunKind
    name: str | None = None
    players: int
    bot: str = "easy"
    games: int = Field(ge=2)
    seed: int = Field(0, ge=0, lt=2**53)
    trials: bool = Field(True, description="Whether to test each card, room and tactic")


class TryoutRequest(Variant):
    players: int
    element: str = Field(max_length=99, description="The id of a card")
    seed: int = Field(0, ge=0, lt=2**53, description="The first that is tried")


class LabCaller(Caller):
    def __init__(self, request: Request, token: str | None) -> None:
        super().__init__(request, token)
        self.lab = self.services.lab
        self.who = self.lab.admit(request, self.holder, self.client)


async def _caller(request: Request, bearer: Credentials) -> LabCaller:
    return LabCaller(request, bearer.credentials if bearer else None)


InLab = Annotated[LabCaller, Depends(_caller)]
Earlier = Annotated[int | None, Query(ge=1, lt=2**31, description="An earlier revision")]


@router.get("/lab/games/{game}")
async def open_lab(caller: InLab, game_id: KnownGame) -> answers.LabPage:
    """The columns of the game's table, its saved variants and its latest runs."""
    table = await asyncio.to_thread(components_table, game_id)
    variants, earlier = await caller.lab.variants.listed(game_id, caller.who)
    return {
        "table": table.key,
        "columns": [cast(answers.Column, {"name": c.name, **asdict(c)}) for c in table.columns],
        "variants": variants,
        "earlier": earlier,
        "runs": await caller.lab.runs.latest(game_id, caller.who),
        "bots": list(LEVELS),
    }


@router.post("/lab/games/{game}/check")
async def check_variant(
    caller: InLab, game_id: KnownGame, body: Variant
) -> answers.CheckedVariant | answers.UnplayableVariant:
    """The variant in full, or the reason that it cannot be played."""
    try:
        return await caller.work_out(jobs.check, game_id, body.options, body.components)
    except Refused as refused:
        if refused.error not in ("bad_components", "bad_setup"):
            raise
        # Half-typed changes are this route's everyday answer, and no error of the request's.
        return {"fault": refused.body["message"].removeprefix("components: ")}


@router.post("/lab/games/{game}/tryout")
async def find_tryout(caller: InLab, game_id: KnownGame, body: TryoutRequest) -> answers.Tryout:
    """A game's opening, after which seat 0 can play the card. `/records/practice` takes it."""
    setup = GameSpec(game_id, body.players, body.options, body.components)
    task = setup, body.element, body.seed, caller.limits.work_seconds / 2
    return await caller.services.reviews.ask(caller.client, tryouts.tryout, *task)


@router.post("/lab/games/{game}/export")
async def export_variant(caller: InLab, game_id: KnownGame, body: ExportRequest) -> Exported:
    arguments = game_id, body.options, body.components, body.format
    return await caller.work_out(jobs.export, *arguments)


@router.post(
    "/lab/games/{game}/archive", response_class=Response, responses={200: {"content": {ZIP: {}}}}
)
async def archive_variant(caller: InLab, game_id: KnownGame, body: ArchiveRequest) -> Response:
    """The name, options, components and pictures as one zip file, which `import` reads."""
    name = texts.tidy_name(body.name, caller.limits) or ""
    pictures = await stored_pictures(caller, art_names(body.components))
    arguments = game_id, name, body.options, body.components, pictures
    return attachment(f"{game_id}.zip", *await caller.work_out(files.archive, *arguments))


@router.post("/lab/games/{game}/variants", openapi_extra=REPEATABLE)
async def save_variant(caller: InLab, game_id: KnownGame, body: SaveRequest) -> SavedVariant:
    if not (name := texts.tidy_name(body.name, caller.limits)):
        raise Refused(422, "bad_request", "a variant needs a name")
    found = await caller.work_out(jobs.check, game_id, body.options, body.components)
    saved = answers.VariantFile(
        format=FORMAT,
        game=game_id,
        name=name,
        saved_at=time.time(),
        options=found["options"],
        components=dict(found["components"]),
    )
    return await caller.lab.variants.save(
        saved, caller.who, body.replace, body.revision, caller.key
    )


@router.get("/lab/games/{game}/variants/{id}")
async def open_variant(
    caller: InLab, game_id: KnownGame, key: Id, revision: Earlier = None
) -> SavedVariant:
    return await caller.lab.variants.opened(game_id, key, revision, caller.who)


@router.post("/lab/games/{game}/variants/{id}/delete")
async def delete_variant(
    caller: InLab, game_id: KnownGame, key: Id, body: ChangeRequest
) -> JsonObject:
    await caller.lab.variants.delete(game_id, key, caller.who, body.revision)
    return {}


@router.post("/lab/games/{game}/runs", status_code=201, openapi_extra=REPEATABLE)
async def start_run(caller: InLab, game_id: KnownGame, body: RunRequest) -> answers.Run:
    """Starts a report on the variant, or its comparison with the default."""
    limits = caller.limits
    texts.check_length(body.games, limits, "lab_games", "too many games")
    if body.bot not in LEVELS:
        raise BadSetup(unknown("bot", body.bot, LEVELS))
    name = texts.tidy_name(body.name, limits) or "variant"
    setup = GameSpec(game_id, body.players, body.options, body.components)
    asked = jobs.Playtest(body.kind, name, setup, body.bot, body.games, body.seed, body.trials)
    return await caller.lab.runs.start(asked, caller.who, caller.key)


@router.get("/lab/runs/{id}")
async def get_run(caller: InLab, run_id: Id) -> answers.Run:
    return await caller.lab.runs.shown(run_id, caller.who)


@router.post("/lab/runs/{id}/stop")
async def stop_run(caller: InLab, run_id: Id) -> answers.Run:
    return await caller.lab.runs.stop(run_id, caller.who)


@router.get("/lab/runs/{id}/files/{name:path}", response_class=Response)
async def get_run_file(caller: InLab, run_id: Id, name: str) -> Response:
    """`report.html`, `report.ja.html`, and the files beside them."""
    content = await caller.lab.runs.file(run_id, name)
    headers = {"content-security-policy": REPORT_POLICY}
    if name.endswith(".html"):
        return Response(content, headers=headers, media_type="text/html")
    headers["content-disposition"] = "attachment"
    return Response(content, headers=headers, media_type="application/octet-stream")
