"""What anyone may do with a variant: have its file read, and print it."""

import json
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import Response
from pydantic import Field

from crenel.components.art import art_names, rename_art
from crenel.components.notes import Note, Notes
from crenel.core.print_order import CardSize, Format, Language, Paper
from crenel.games import Reading
from crenel.server.answers import GameComponents
from crenel.server.errors import Refused
from crenel.server.lab import files
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone
from crenel.server.routes.games import KnownGame
from crenel.server.routes.pictures import MOST_AT_ONCE, renewed, store_picture, stored_pictures
from crenel.server.routes.routing import new_router

router = new_router("variants")
PDF, ZIP = "application/pdf", "application/zip"
NOTED_ITEMS, NOTED_LENGTH = 6, 32  # a proxy may allow only 4 kB of headers


class Upload(bodies.File):
    encoding: str | None = Field(None, max_length=40, description="Of text; else it is guessed")
    base: bodies.Components = Field(None, description="What a table's file is laid over")
    rules_version: int | None = Field(None, description="Whose defaults, where there is no base")
    pictures: dict[bodies.FileName, Annotated[str, Field(max_length=40)]] = Field(
        {}, max_length=MOST_AT_ONCE, description="Stored pictures' `art`, by their files' names"
    )


class PrintRequest(bodies.SetupRequest):
    format: Format = "pdf"
    paper: Paper = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False
    rules: bool = True
    size: CardSize = "822x1122"
    location: str = Field("", max_length=500, description="Where the user will put tts's sheets")


@router.post("/games/{game}/upload")
async def read_components(game_id: KnownGame, body: Upload, caller: Anyone) -> GameComponents:
    """The components that a file holds. `import` also says how the file was read."""
    return (await import_components(game_id, body, caller)).components


@router.post("/games/{game}/import")
async def import_components(game_id: KnownGame, body: Upload, caller: Anyone) -> Reading:
    """The variant in TOML, CSV, a workbook or an archive, and notes on what was guessed or passed
    over. An archive's pictures are stored.
    """
    read = partial(files.read, **body.model_dump(exclude={"name", "content"}))
    reading, ids, packed = await caller.work_out(read, game_id, body.decoded(), body.label())
    for name, (data, source) in packed.items():
        ids[name] = await store_picture(caller, data, source)
    rename_art(reading.components, ids)
    names, notes = art_names(reading.components), Notes()
    stored = await renewed(caller, names)
    notes.add("pictures_missing", (name for name in names if name not in stored))
    return replace(reading, notes=reading.notes + notes.listed())


@router.post(
    "/games/{game}/printables",
    response_class=Response,
    responses={200: {"content": {PDF: {}, ZIP: {}}}},
)
async def make_printables(game_id: KnownGame, body: PrintRequest, caller: Anyone) -> Response:
    """The deck and the rules as a PDF, or a zip for a print shop or Tabletop Simulator."""
    lab = caller.services.lab
    lab.check_installed()
    if game_id not in lab.printable:
        raise Refused(404, "not_found", f"{game_id} has no printables")
    order = body.model_dump(exclude={"players", "options", "components"})
    pictures = await stored_pictures(caller, art_names(body.components or {}))
    content, notes = await caller.services.prints.ask(
        caller.client, files.printables, body.spec(game_id), order, pictures
    )
    ending = ".pdf" if body.format == "pdf" else f"-{body.format}.zip"
    return attachment(f"{game_id}-{body.players}p{ending}", content, notes)


def attachment(name: str, content: bytes, notes: list[Note]) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    if notes:
        headers["crenel-notes"] = json.dumps({note.code: _first(note.items) for note in notes})
    return Response(content, headers=headers, media_type=PDF if name.endswith(".pdf") else ZIP)


def _first(items: list[str]) -> list[str]:
    return [item[:NOTED_LENGTH] for item in items[:NOTED_ITEMS]] + ["…"] * (
        len(items) > NOTED_ITEMS
    )
