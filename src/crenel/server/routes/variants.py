"""What anyone may do with a variant: have its file read, and print it. They store nothing."""

import base64
from functools import partial

from fastapi import Response
from pydantic import Field

from crenel import games
from crenel.core.print_order import Language, Paper
from crenel.games import Reading
from crenel.server.answers import GameComponents
from crenel.server.errors import Refused
from crenel.server.lab import jobs
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone
from crenel.server.routes.games import KnownGame
from crenel.server.routes.routing import new_router

router = new_router("variants")


class Upload(bodies.Body):
    name: str = Field(max_length=255, description="The file's name")
    content: str = Field(description="Its bytes, in base64")
    encoding: str | None = Field(None, max_length=40, description="Of text; else it is guessed")
    base: bodies.Components = Field(None, description="What a table's file is laid over")
    rules_version: int | None = Field(None, description="Whose defaults, where there is no base")


class PrintRequest(bodies.SetupRequest):
    paper: Paper = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False
    rules: bool = True


@router.post("/games/{game}/upload")
async def read_components(game_id: KnownGame, body: Upload, caller: Anyone) -> GameComponents:
    """The components that a file holds. `import` also says how the file was read."""
    return (await import_components(game_id, body, caller)).components


@router.post("/games/{game}/import")
async def import_components(game_id: KnownGame, body: Upload, caller: Anyone) -> Reading:
    """The components in TOML, CSV or a workbook, and notes on what was guessed or passed over."""
    try:
        data = base64.b64decode(body.content, validate=True)
    except ValueError:
        raise Refused(422, "bad_request", "content: not base64") from None
    name = "".join(each for each in body.name if each.isprintable()) or "the file"
    read = partial(games.read_components, **body.model_dump(exclude={"name", "content"}))
    return await caller.work_out(read, game_id, data, name)


@router.post(
    "/games/{game}/printables",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def make_printables(game_id: KnownGame, body: PrintRequest, caller: Anyone) -> Response:
    """The deck and the rules, as a PDF."""
    lab = caller.services.lab
    lab.check_installed()
    if game_id not in lab.printable:
        raise Refused(404, "not_found", f"{game_id} has no printables")
    order = body.model_dump(exclude={"players", "options", "components"})
    pdf = await caller.services.prints.ask(
        caller.client, jobs.printables, body.spec(game_id), order
    )
    disposition = f'attachment; filename="{game_id}-{body.players}p.pdf"'
    return Response(pdf, headers={"content-disposition": disposition}, media_type="application/pdf")
