"""Routes for the score sheets of cardboard games. A sheet's id is all the right that is needed."""

from functools import partial
from typing import Annotated, Any

from fastapi import Depends
from pydantic import Field

from crenel.games import GAMES
from crenel.server.answers.sheets import ScoreSheet
from crenel.server.club.sheets import no_such_sheet
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, Id
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.util.quoting import unknown

router = new_router("sheets")


class NewSheet(bodies.Body):
    game: str
    shared: dict[str, Any] = Field({})
    seats: list[dict[str, Any]] = Field([], max_length=99)


class SavedPart(bodies.Body):
    revision: int = Field(description="The part's revision that this replaces")
    content: dict[str, Any]


async def _possible_id(sheet_id: Id) -> str:
    """PostgreSQL cannot even be asked about some text."""
    if not (sheet_id.isascii() and sheet_id.isalnum()):
        raise no_such_sheet()
    return sheet_id


SheetId = Annotated[str, Depends(_possible_id)]


@router.post("/sheets", status_code=201, openapi_extra=REPEATABLE)
async def create_sheet(body: NewSheet, caller: Anyone) -> ScoreSheet:
    """A score sheet for a game played on cardboard."""
    if body.game not in GAMES:
        raise Refused(404, "not_found", unknown("game", body.game, GAMES))
    spend = partial(caller.services.new_sheets.spend, caller.client)
    return await caller.services.club.sheets.create(
        body.game, body.shared, body.seats, caller.key, caller.work_out, spend
    )


@router.get("/sheets/{id}")
async def get_sheet(sheet_id: SheetId, caller: Anyone) -> ScoreSheet:
    """Its parts, and the score so far."""
    return await caller.services.club.sheets.read(sheet_id, caller.work_out)


@router.post("/sheets/{id}/parts/{part}")
async def save_sheet_part(
    sheet_id: SheetId, part: str, body: SavedPart, caller: Anyone
) -> ScoreSheet:
    """Replaces `shared` or a seat's part, unless someone else has since that revision."""
    sheets = caller.services.club.sheets
    return await sheets.save(sheet_id, part, body.revision, body.content, caller.work_out)


@router.post("/sheets/{id}/delete")
async def delete_sheet(sheet_id: SheetId, caller: Anyone) -> dict[str, Any]:
    """For everyone who has its link. It is safe to repeat."""
    await caller.services.club.sheets.delete(sheet_id)
    return {}
