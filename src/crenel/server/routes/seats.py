"""Routes for seats, chat and rematch."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Path, Response

from crenel.server import answers, texts
from crenel.server.club.playtests.links import check_takes_tables
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import AtTable
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.routes.tables import seat_for
from crenel.server.storage.club.playtests import links
from crenel.server.tables import leaving, seating
from crenel.server.tables.replay import ReplayedTable
from crenel.server.tables.table import Entry

router = new_router("seats")
Number = Annotated[int, Path(alias="seat")]


@router.post("/tables/{id}/join", openapi_extra=REPEATABLE)
async def join_table(body: bodies.NameRequest, caller: AtTable) -> answers.Joined:
    """Takes the first open seat. A token that has a seat already is told which."""
    name, token = caller.seat_name(body.name), seating.new_token(caller.key)
    new = seating.holder_of(token)
    live = await caller.change(
        lambda now: seating.join(now, caller.holder or new, name, caller.player_id)
    )
    holder = caller.holder or new
    if not (seats := live.now.table.seats_of(holder)):
        raise Refused(403, "not_yours", "the seat that this request took has since been lost")
    return {"seat": seats[0], "token": token if holder == new else caller.token}


@router.post("/tables/{id}/seats/{seat}/fill", response_model=answers.Table)
async def fill_seat(number: Number, body: bodies.FillRequest, caller: AtTable) -> Response:
    """While the table waits: gives a seat to a bot or to the host, or reopens it."""

    def fill(now: ReplayedTable) -> Sequence[Entry]:
        name = None if now.table.seats_of(caller.holder) else caller.seat_name(None)
        seat = seat_for(caller.services, now.setup.game, body.player, caller.holder, name)
        return seating.fill(now, caller.holder, number, seat)

    return await caller.answer_after(fill)


@router.post("/tables/{id}/first", response_model=answers.Table)
async def choose_first(body: bodies.FirstRequest, caller: AtTable) -> Response:
    """While the table waits: the host says who starts."""
    return await caller.answer_after(
        lambda now: seating.choose_first(now.table, caller.holder, body.first)
    )


@router.post("/tables/{id}/seats/{seat}/name", response_model=answers.Table)
async def rename_seat(number: Number, body: bodies.NameRequest, caller: AtTable) -> Response:
    name = texts.tidy_name(body.name, caller.limits)
    return await caller.answer_after(
        lambda now: seating.rename(now.table, caller.holder, number, name)
    )


@router.post("/tables/{id}/seats/{seat}/link", openapi_extra=REPEATABLE)
async def reissue_link(number: Number, caller: AtTable) -> answers.Link:
    """The host gives a seat a new token. The old one loses the seat, and everyone is told."""
    token = seating.new_token(caller.key)
    holder = seating.holder_of(token)
    await caller.change(lambda now: seating.reissue(now.table, caller.holder, number, holder))
    url = f"{caller.services.base_url(caller.request)}/t/{caller.table_id}#{token}"
    return {"seat": number, "token": token, "url": url}


@router.post("/tables/{id}/seats/{seat}/leave", response_model=answers.Table)
async def leave_seat(number: Number, body: bodies.LeaveRequest, caller: AtTable) -> Response:
    """A bot plays the seat until its holder returns."""

    def leave(now: ReplayedTable) -> Sequence[Entry]:
        bot = caller.services.bots.checked_name(body.bot or leaving.STAND_IN, now.setup.game)
        return leaving.leave(now, caller.holder, number, bot)

    return await caller.answer_after(leave)


@router.post("/tables/{id}/seats/{seat}/return", response_model=answers.Table)
async def return_to_seat(number: Number, caller: AtTable) -> Response:
    """Takes the seat back from a bot. At a rematch, says that you have come."""
    return await caller.answer_after(
        lambda now: leaving.take_back(now.table, caller.holder, number)
    )


@router.post("/tables/{id}/abandon", response_model=answers.Table)
async def abandon_table(caller: AtTable) -> Response:
    """Gives up your part in the table. Unless other people play on, that ends it."""
    return await caller.answer_after(lambda now: leaving.abandon(now, caller.holder))


@router.post("/tables/{id}/resign", response_model=answers.Table)
async def resign_seat(caller: AtTable) -> Response:
    """Ranks your seat last, for good. A bot plays it while others have something to play for."""
    return await caller.answer_after(
        lambda now: leaving.resign(now, caller.holder, caller.seat_at(now.table))
    )


@router.post("/tables/{id}/chat", response_model=answers.Table, openapi_extra=REPEATABLE)
async def send_chat(body: bodies.Chat, caller: AtTable) -> Response:
    text = texts.tidy(body.text, caller.limits, "chat_length", "the message is too long")
    if not text:
        raise Refused(422, "bad_request", "text: the message is empty", code="empty_message")

    def chat(now: ReplayedTable) -> Sequence[Entry]:
        return seating.chat(now.table, caller.holder, caller.seat_at(now.table), text)

    return await caller.answer_after(chat)


@router.post("/tables/{id}/rematch")
async def ask_for_rematch(body: bodies.Rematch, caller: AtTable) -> answers.Rematched:
    """The table that follows this one, at which the same tokens hold the same people's seats."""
    next_id, old = seating.new_id(), (await caller.read()).now.table
    playtest = None if old.rematch else old.stakes.playtest
    if playtest and (link := await caller.services.store.query(links.find, playtest)):
        check_takes_tables(link, caller.limits)

    def rematch(now: ReplayedTable) -> Sequence[Entry]:
        return seating.rematch(now.table, caller.holder, caller.seat_at(now.table), next_id)

    def next_table(now: ReplayedTable) -> seating.Step:
        caller.services.new_tables.spend(caller.client)
        return seating.next_table(now, caller.holder, next_id, body.first)

    live = await caller.change(rematch, next_table)
    return {"id": live.now.table.rematch or next_id}
