"""Routes for those who playtest: the link's page, a table of its variant, and the questions."""

import asyncio
from typing import Annotated

from pydantic import Field

from crenel.core.errors import BadSetup
from crenel.server import texts
from crenel.server.answers import Created
from crenel.server.answers import playtests as answers
from crenel.server.club.playtests.links import check_takes_tables, for_visitor
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, AtTable, Id, TableCaller, Visitor
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.seats import Number
from crenel.server.routes.services import HEAVY
from crenel.server.routes.tables import seat_for
from crenel.server.storage.club.playtests import feedback, links
from crenel.server.tables import seating
from crenel.server.tables.playtesting import check_may_answer
from crenel.server.tables.table import Stakes, Table

router = new_router("playtests")
Answer = Annotated[int, Field(ge=1, le=5)] | None


class PlaytestTableRequest(bodies.NameRequest):
    seats: bodies.Texts = Field(max_length=99, description="Each is `me`, `open` or a bot's name")
    first: bodies.Starter = "lot"


class FeedbackRequest(bodies.Body):
    fun: Answer = None
    clarity: Answer = None
    length: Answer = None
    again: Answer = None
    comment: str = ""


@router.get("/playtests/{id}")
async def get_playtest(playtest: Id, caller: Anyone) -> answers.Playtest:
    """The link's words, and its variant."""
    services = caller.services
    services.requests.spend(caller.client, HEAVY - 1)
    link = await services.store.query(links.get, playtest)
    setups = await services.store.query(links.setups_of, playtest)
    return for_visitor(link, setups, services.base_url(caller.request))


@router.post("/playtests/{id}/tables", status_code=201, openapi_extra=REPEATABLE)
async def open_playtest_table(playtest: Id, body: PlaytestTableRequest, caller: Visitor) -> Created:
    """Makes a table of the variant, and gives the host's token."""
    services, name = caller.services, caller.seat_name(body.name)

    async def opening(table_id: str, host: str) -> seating.Step:
        link = await services.store.query(links.get, playtest)
        check_takes_tables(link, caller.limits)
        setups = await services.store.query(links.setups_of, playtest)
        if (setup := setups.get(len(body.seats))) is None:
            raise BadSetup(f"this playtest is for {' or '.join(map(str, setups))} players")
        if "me" not in body.seats:
            raise BadSetup("at a playtest one seat must be `me`")
        game, own = await asyncio.to_thread(lambda: setup.game), body.seats.index("me")
        seats = [
            seat_for(services, game, player, host, name if number == own else None)
            for number, player in enumerate(body.seats)
        ]
        terms = host, body.first, None, link.variant
        return seating.opening(table_id, setup, seats, *terms, stakes=Stakes(playtest=link.id))

    return await caller.open_table(opening)


@router.get("/tables/{id}/seats/{seat}/feedback")
async def get_feedback(number: Number, caller: AtTable) -> answers.FeedbackForm:
    """At a playtest's table: the designer's question, and what you have answered."""
    table, question = await _asked_at(caller, number)
    given = await caller.services.store.query(feedback.of_seat, table, number)
    return {"question": question, "feedback": given}


@router.post("/tables/{id}/seats/{seat}/feedback")
async def give_feedback(
    number: Number, body: FeedbackRequest, caller: AtTable
) -> answers.FeedbackForm:
    """Replaces your answers, once the game has ended or you have left it."""
    table, question = await _asked_at(caller, number)
    check_may_answer(table, number)
    comment = texts.tidy_lines(body.comment, caller.limits, "comment_length", "it is too long")
    given = answers.Feedback(
        fun=body.fun, clarity=body.clarity, length=body.length, again=body.again, comment=comment
    )
    await caller.services.store.query(feedback.save, table, number, given)
    return {"question": question, "feedback": given}


async def _asked_at(caller: TableCaller, seat: int) -> tuple[Table, str]:
    caller.services.requests.spend(caller.client, HEAVY - 1)
    table = (await caller.read()).now.table
    seating.own_seat(table, caller.holder, seat)
    link = await caller.services.store.query(links.get, table.stakes.playtest or "")
    return table, link.question
