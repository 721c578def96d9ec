"""Routes for hints, reviews, puzzles and practice."""

import asyncio
import json

from fastapi import Response
from pydantic import Field

from crenel.bots.turn import Turn
from crenel.records.record import Record
from crenel.server import answers
from crenel.server.coach import jobs, practice
from crenel.server.errors import Refused
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, AtTable, Caller, Visitor
from crenel.server.routes.guard import json_response
from crenel.server.routes.routing import REPEATABLE, new_router
from crenel.server.tables import seating
from crenel.server.tables.table import Seat
from crenel.server.texts import check_length
from crenel.util.json_data import JsonObject

router = new_router("coach")
PRACTICE_BOT = "medium"


class HintRequest(bodies.Moves):
    moves: bodies.Texts = Field([], description="The part of the turn that is not sent yet")


class RecordRequest(bodies.Body):
    record: JsonObject | str = Field(description="A record, or the text of its file")

    def asked(self, caller: Caller) -> jobs.RecordText:
        record = self.record
        text = record if isinstance(record, str) else json.dumps(record, separators=(",", ":"))
        return jobs.RecordText(text, caller.limits.moves_per_position)


class ReviewRequest(RecordRequest):
    seat: bodies.SeatNumber = 0
    start: answers.MoveCount = Field(0, alias="from")


class AttemptRequest(RecordRequest):
    start: answers.MoveCount = Field(0, alias="from")
    moves: bodies.Texts = Field(min_length=1, description="In place of the record's own")


class PracticeRequest(ReviewRequest):
    bot: str = PRACTICE_BOT
    name: str | None = None


@router.post("/tables/{id}/hint")
async def get_hint(body: HintRequest, caller: AtTable) -> answers.Hint:
    """The best few ways to go on with your turn, judged by what your seat knows."""
    services, limits = caller.services, caller.limits
    body.check_count(limits)
    live = await caller.read()
    if not live.now.table.hints:
        raise Refused(403, "no_hints", "the host has not allowed hints at this table")
    state = caller.preview(live, body.version, body.moves).state
    if state.seat != live.now.table.to_move:
        message = "those moves end your turn, so there is nothing left to hint at"
        raise Refused(422, "illegal", message, code="turn_over", index=len(body.moves) - 1)
    effort = jobs.Effort(limits.hint_simulations, limits.work_seconds)
    return await services.hints.ask(caller.client, jobs.hint, Turn(state), effort)


@router.post("/records/check", response_model=answers.Record)
async def check_record(body: RecordRequest, caller: Anyone) -> Response:
    """The record as this server would write it, if it replays."""
    reviews = caller.services.reviews
    return json_response(await reviews.ask(caller.client, jobs.checked_record, body.asked(caller)))


@router.post("/records/review")
async def review_record(body: ReviewRequest, caller: Anyone) -> answers.ReviewSlice:
    """One slice of a review. Nothing is stored, so any server can answer the next."""
    services, limits = caller.services, caller.limits
    effort = jobs.Effort(limits.review_simulations, limits.work_seconds)
    task = body.asked(caller), body.seat, body.start, effort, limits.review_seconds
    return await services.reviews.ask(caller.client, jobs.review, *task)


@router.post("/records/attempt")
async def judge_attempt(body: AttemptRequest, caller: Anyone) -> answers.ReviewedTurn:
    """What a review would say of another turn at that point of the record. Nothing is stored."""
    limits = caller.limits
    check_length(len(body.moves), limits, "moves_per_request", "too many moves")
    effort = jobs.Effort(limits.review_simulations, limits.work_seconds)
    task = body.asked(caller), body.start, body.moves, effort
    return await caller.services.reviews.ask(caller.client, jobs.attempt, *task)


@router.post("/records/practice", status_code=201, openapi_extra=REPEATABLE)
async def practise_record(body: PracticeRequest, caller: Visitor) -> answers.Created:
    """Makes a table at which you play on from the record against bots, on the same deal."""
    services, asked = caller.services, body.asked(caller)
    name = caller.seat_name(body.name)

    async def opening(table_id: str, host: str) -> seating.Step:
        # In a worker first, where a record that takes too long can be given up.
        made = await services.reviews.ask(caller.client, jobs.lead_up, asked, body.seat, body.start)
        record = await asyncio.to_thread(Record.from_json, asked.text)
        seats = [Seat(bot=services.bots.checked_name(body.bot, record.game))] * record.game.players
        seats[body.seat] = Seat(host, name)
        return await asyncio.to_thread(practice.opening, table_id, record, made, seats, host)

    return await caller.open_table(opening)
