"""Routes for the daily castle."""

import asyncio
import hmac
from typing import Annotated

from fastapi import Path, Query

from crenel.server.answers import daily as answers
from crenel.server.errors import unavailable
from crenel.server.routes import bodies
from crenel.server.routes.callers import Caller, Member, Visitor
from crenel.server.routes.routing import new_router
from crenel.server.routes.services import HEAVY
from crenel.server.storage.club import daily
from crenel.server.tables import days, seating
from crenel.server.tables.replay import Setup
from crenel.server.tables.table import Seat, Stakes

router = new_router("daily")


@router.get("/daily")
async def get_daily(caller: Visitor) -> answers.Daily:
    """Today's par and leaderboard, and how your try stands."""
    return await _standing(caller, days.today())


@router.post("/daily/play")
async def play_daily(body: bodies.NameRequest, caller: Member) -> answers.DailyTable:
    """Your table for today, which the first request makes. Your own token plays it."""
    services, day, player = caller.services, days.today(), caller.me.id
    name = caller.seat_name(body.name)
    if not (own := await services.store.query(daily.try_of, day, player)):
        services.new_tables.spend(caller.client)
        deal = await services.store.query(daily.deal_of, day)
        # Two devices that ask at once try the same id, so only one table is made.
        secret = services.club.site.secret.encode()
        table_id = seating.id_from(hmac.digest(secret, f"daily {day} {player}".encode(), "sha256"))
        step = await asyncio.to_thread(_opening, table_id, day, deal, player, name)
        await services.cache.open(step)
        if not (own := await services.store.query(daily.try_of, day, player)):
            raise unavailable("the new table could not be stored")
    return {"id": own.table_id}


@router.get("/daily/days")
async def list_days(
    caller: Visitor, before: Annotated[str | None, Query(pattern=days.DAY)] = None
) -> answers.DailyHistory:
    """A page of the days that are over, the latest first."""
    caller.services.requests.spend(caller.client, HEAVY - 1)
    history = await caller.services.store.query(daily.history, before, caller.player_id)
    for each in history["days"]:
        _want_par(caller, each)
    return history


@router.get("/daily/days/{day}")
async def get_day(day: Annotated[str, Path(pattern=days.DAY)], caller: Visitor) -> answers.Daily:
    """As `/daily`, for any day that had a deal."""
    return await _standing(caller, day)


async def _standing(caller: Caller, day: str) -> answers.Daily:
    standing = await caller.services.store.query(daily.standing, day, caller.player_id)
    _want_par(caller, standing)
    return standing


def _want_par(caller: Caller, summary: answers.DailySummary) -> None:
    if summary["par"] is None:
        caller.services.pars.want(summary["day"])


def _opening(
    table_id: str, day: str, deal: daily.Deal, player: str, name: str | None
) -> seating.Step:
    # Nobody is given the seat's own token, with which the try could be handed on.
    holder = seating.holder_of(seating.new_token())
    terms = Setup.shared(deal.setup), [Seat(holder, name)], holder, 0, None, False
    step = seating.opening(table_id, *terms, seed=deal.seed, stakes=Stakes(daily=day))
    return step.then(seating.claims({holder: player}))
