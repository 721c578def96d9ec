"""The rules page, for a game in general or for one table's set-up."""

from fastapi import Response
from pydantic import BaseModel, Field

from crenel.core.print_order import Language
from crenel.games import load_exactly
from crenel.games.rules_pages import rules_html
from crenel.server.routes import bodies
from crenel.server.routes.games import KnownGame, worked_out
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import Anyone, new_router
from crenel.util.json_data import JsonObject

router = new_router("games")


class RulesRequest(bodies.Body):
    language: Language = "en"
    players: int | None = Field(None, description="Without it, the page is for every count")
    options: JsonObject | None = None
    components: bodies.Components = None
    rules_version: int | None = None


class RulesPage(BaseModel):
    html: str


@router.post("/games/{game}/rules", response_model=RulesPage)
async def get_rules(game_id: KnownGame, body: RulesRequest, caller: Anyone) -> Response:
    """The rules page, with the numbers and cards of this set-up."""
    return json_response({"html": await worked_out(caller, _page, game_id, body)})


def _page(game: str, asked: RulesRequest) -> str:
    general = asked.players is None
    players = 2 if asked.players is None else asked.players
    loaded = load_exactly(game, players, asked.options or {}, asked.components, asked.rules_version)
    return rules_html(loaded, asked.language, general=general)
