"""Routes for a playtest's designer: making a link, and reading what came of it."""

import asyncio
import hmac
import time
from functools import partial
from typing import Annotated

from fastapi import Depends, Response
from pydantic import Field

from crenel.core.print_order import Language
from crenel.games import engine_class, has_default_components
from crenel.server import texts
from crenel.server.answers import playtests as answers
from crenel.server.club.playtests.archive import archive
from crenel.server.club.playtests.links import for_owner, freeze, results_key
from crenel.server.errors import Refused
from crenel.server.lab.owners import OPERATOR
from crenel.server.routes import bodies
from crenel.server.routes.callers import Caller, Credentials, Id, Visitor
from crenel.server.routes.games import SomeGame
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.services import HEAVY
from crenel.server.storage.club.playtests import links
from crenel.server.storage.club.playtests.links import PlaytestLink
from crenel.server.tables import seating
from crenel.util.json_data import JsonObject

router = new_router("playtests")
# It reads every game of the playtest.
EXPORT_COST = 20 * HEAVY


class NewPlaytest(bodies.Body):
    game: str
    name: str
    note: str = Field("", description="What visitors read first")
    question: str = Field("", description="What their comment should answer")
    players: list[int] | None = Field(None, max_length=99, description="The counts on offer")
    options: JsonObject = Field(default_factory=dict)
    components: bodies.Components = None


class ClosingRequest(bodies.Body):
    closed: bool = True


class DesignerCaller(Caller):
    """Never known by their address alone, which others may share."""

    @property
    def owners(self) -> list[str]:
        """Whose links are theirs. A new one is the first's."""
        operator = OPERATOR if self.services.lab.is_operator(self.request) else None
        return [each for each in (operator, self.holder, self.player_id) if each]

    async def own(self, playtest: str) -> PlaytestLink:
        self.services.requests.spend(self.client, HEAVY - 1)
        link = await self.services.store.query(links.get, playtest)
        key = results_key(self.services.club.site.secret, link.id)
        has_key = hmac.compare_digest(seating.holder_of(key), self.holder or "")
        if not (has_key or link.owner in self.owners):
            raise Refused(403, "not_designer", "that playtest is someone else's")
        return link

    def shown(self, link: PlaytestLink) -> answers.OwnPlaytest:
        return for_owner(link, self.services.club.site.secret, self.services.base_url(self.request))


async def _designer(visitor: Visitor, bearer: Credentials) -> DesignerCaller:
    token = bearer.credentials if bearer else None
    return DesignerCaller(
        visitor.request, token, visitor.player if token == visitor.token else None
    )


Designer = Annotated[DesignerCaller, Depends(_designer)]


@router.post("/playtests", status_code=201, openapi_extra=REPEATABLE)
async def create_playtest(body: NewPlaytest, caller: Designer) -> answers.OwnPlaytest:
    """Freezes a variant, and gives a link at which anyone gets a table of it."""
    store, limits, key = caller.services.store, caller.limits, caller.key
    if not (name := texts.tidy_name(body.name, limits)):
        raise Refused(422, "bad_request", "a playtest needs a name", code="playtest_name")
    note = texts.tidy_lines(body.note, limits, "comment_length", "the note is too long")
    question = texts.tidy(body.question, limits, "chat_length", "the question is too long")
    playtest = seating.new_id(key)
    if not await store.query(links.find, playtest):
        caller.services.new_playtests.spend(caller.client)
        asked = engine_class(body.game).id, body.players, body.options, body.components
        frozen = await asyncio.to_thread(freeze, *asked)
        is_usual = await asyncio.to_thread(has_default_components, frozen[min(frozen)].game)
        made = PlaytestLink(
            id=playtest,
            game=body.game,
            name=name,
            note=note,
            question=question,
            owner=next(iter(caller.owners), None),
            fingerprint=key.receipt.fingerprint if key else None,
            variant=not is_usual,
            closed=False,
            created_at=time.time(),
        )
        await store.query(links.add, made, frozen)
    link = await store.query(links.get, playtest)
    if key:
        key.check(link.fingerprint)
    return caller.shown(link)


@router.get("/playtests")
async def list_playtests(caller: Designer, game: SomeGame) -> answers.OwnPlaytests:
    """Your links, the latest first."""
    found = await caller.services.store.query(links.listed, caller.owners)
    return {"playtests": [caller.shown(link) for link in found if game in (None, link.game)]}


@router.get("/playtests/{id}/results")
async def get_playtest_results(playtest: Id, caller: Designer) -> answers.PlaytestResults:
    """Every table of the link, with its times and feedback."""
    link = await caller.own(playtest)
    tables = await caller.services.club.playtests.tables(playtest)
    return {"playtest": caller.shown(link), "tables": tables}


@router.get("/playtests/{id}/figures")
async def get_playtest_figures(
    playtest: Id, caller: Designer, language: Language = "en"
) -> answers.PlaytestFigures:
    """For each player count: of the finished games, and of the latest run of the same set-up."""
    services, link = caller.services, await caller.own(playtest)
    services.lab.check_installed()
    ask = partial(services.figures.ask, caller.client)
    return await services.club.playtests.figures(link, language, ask)


@router.get(
    "/playtests/{id}/export",
    response_class=Response,
    responses={200: {"content": {"application/zip": {}}}},
)
async def export_playtest(playtest: Id, caller: Designer) -> Response:
    """A zip of `games.csv`, and of the record of each game that has ended."""
    services, link = caller.services, await caller.own(playtest)
    services.requests.spend(caller.client, EXPORT_COST)
    tables = await services.club.playtests.tables(playtest)
    zipped = await asyncio.to_thread(archive, tables, await services.club.playtests.records(tables))
    headers = {"content-disposition": f'attachment; filename="playtest-{link.id}.zip"'}
    return Response(zipped, headers=headers, media_type="application/zip")


@router.post("/playtests/{id}/close")
async def close_playtest(
    playtest: Id, body: ClosingRequest, caller: Designer
) -> answers.OwnPlaytest:
    """Stops new tables, or allows them again. Those under way go on."""
    link = await caller.own(playtest)
    await caller.services.store.query(links.set_closed, playtest, body.closed)
    return caller.shown(link._replace(closed=body.closed))


@router.post("/playtests/{id}/delete")
async def delete_playtest(playtest: Id, caller: Designer) -> JsonObject:
    """Deletes the link and its feedback. Its players keep their tables."""
    await caller.own(playtest)
    await caller.services.store.query(links.remove, playtest)
    return {}
