"""Routes for seats, chat and rematch."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Path, Response

from crenel.server.api import answers, bodies
from crenel.server.api.guard import json_response
from crenel.server.api.routing import REPEATABLE, new_router
from crenel.server.api.table_routes import seat_for
from crenel.server.api.visit import Visit
from crenel.server.refused import Refused
from crenel.server.tables import seating
from crenel.server.tables.bot_turns import STAND_IN
from crenel.server.tables.snapshot import Snapshot
from crenel.server.tables.table import Entry

router = new_router("seats")
Number = Annotated[int, Path(alias="seat")]


@router.post("/tables/{id}/join", response_model=answers.Joined, openapi_extra=REPEATABLE)
async def join_table(body: bodies.Naming, visit: Visit) -> Response:
    """Takes the first open seat. A token that has a seat already is told which."""
    name = bodies.tidy_name(body.name, visit.services.limits)
    token = visit.token or seating.new_token(visit.key)
    holder = seating.holder_of(token)
    live = await visit.change(lambda now: seating.join(now, holder, name))
    if not (seats := live.now.table.seats_of(holder)):
        raise Refused(403, "not_yours", "the seat that this request took has since been lost")
    return json_response({"seat": seats[0], "token": token})


@router.post("/tables/{id}/seats/{seat}/fill", response_model=answers.Table)
async def fill_seat(number: Number, body: bodies.Filling, visit: Visit) -> Response:
    """While the table waits: gives a seat to a bot or to the host, or reopens it."""

    def fill(now: Snapshot) -> Sequence[Entry]:
        seat = seat_for(visit.services, now.setup.game, body.player, visit.holder, None)
        return seating.fill(now, visit.holder, number, seat)

    return visit.answer(await visit.change(fill))


@router.post("/tables/{id}/first", response_model=answers.Table)
async def choose_first(body: bodies.Starting, visit: Visit) -> Response:
    """While the table waits: the host says who starts."""
    return visit.answer(
        await visit.change(lambda now: seating.choose_first(now.table, visit.holder, body.first))
    )


@router.post("/tables/{id}/seats/{seat}/name", response_model=answers.Table)
async def rename_seat(number: Number, body: bodies.Naming, visit: Visit) -> Response:
    name = bodies.tidy_name(body.name, visit.services.limits)
    return visit.answer(
        await visit.change(lambda now: seating.rename(now.table, visit.holder, number, name))
    )


@router.post(
    "/tables/{id}/seats/{seat}/link", response_model=answers.Link, openapi_extra=REPEATABLE
)
async def reissue_link(number: Number, visit: Visit) -> Response:
    """The host gives a seat a new token. The old one loses the seat, and everyone is told."""
    token = seating.new_token(visit.key)
    holder = seating.holder_of(token)
    await visit.change(lambda now: seating.reissue(now.table, visit.holder, number, holder))
    url = f"{visit.services.base_url(visit.request)}/t/{visit.table_id}#{token}"
    return json_response({"seat": number, "token": token, "url": url})


@router.post("/tables/{id}/seats/{seat}/leave", response_model=answers.Table)
async def leave_seat(number: Number, body: bodies.Leaving, visit: Visit) -> Response:
    """A bot plays the seat until its holder returns."""

    def leave(now: Snapshot) -> Sequence[Entry]:
        bot = visit.services.bots.checked_name(body.bot or STAND_IN, now.setup.game)
        return seating.leave(now.table, visit.holder, number, bot)

    return visit.answer(await visit.change(leave))


@router.post("/tables/{id}/seats/{seat}/return", response_model=answers.Table)
async def return_to_seat(number: Number, visit: Visit) -> Response:
    """Takes the seat back from a bot. At a rematch, says that you have come."""
    return visit.answer(
        await visit.change(lambda now: seating.take_back(now.table, visit.holder, number))
    )


@router.post("/tables/{id}/abandon", response_model=answers.Table)
async def abandon_table(visit: Visit) -> Response:
    """Gives up your part in the table. Unless other people play on, that ends it."""
    return visit.answer(
        await visit.change(lambda now: seating.abandon(now, visit.holder, STAND_IN))
    )


@router.post("/tables/{id}/chat", response_model=answers.Table, openapi_extra=REPEATABLE)
async def send_chat(body: bodies.Chat, visit: Visit) -> Response:
    text = bodies.tidy_chat(body.text, visit.services.limits)
    if not text:
        raise Refused(422, "bad_request", "text: the message is empty", code="empty_message")

    def chat(now: Snapshot) -> Sequence[Entry]:
        return seating.chat(now.table, visit.holder, visit.seat_at(now.table), text)

    return visit.answer(await visit.change(chat))


@router.post("/tables/{id}/rematch", response_model=answers.Rematched)
async def ask_for_rematch(body: bodies.Rematch, visit: Visit) -> Response:
    """The table that follows this one, at which the same tokens hold the same people's seats."""
    sequel_id = seating.new_id()

    def rematch(now: Snapshot) -> Sequence[Entry]:
        return seating.rematch(now.table, visit.holder, visit.seat_at(now.table), sequel_id)

    def sequel(now: Snapshot) -> seating.Step:
        visit.services.new_tables.spend(visit.client)
        return seating.sequel(now, visit.holder, sequel_id, body.first)

    live = await visit.change(rematch, sequel)
    return json_response({"id": live.now.table.rematch})
