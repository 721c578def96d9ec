"""Routes for players' histories and profiles, and for the leaderboards."""

from typing import Annotated

from fastapi import Depends, Path, Query

from crenel.server.answers import players as answers
from crenel.server.routes.callers import Caller, Member, Visitor
from crenel.server.routes.games import KnownGame, SomeGame
from crenel.server.routes.routing import new_router
from crenel.server.routes.services import HEAVY
from crenel.server.storage.club import history, leaderboards, profiles

router = new_router("players")
PlayerId = Annotated[str, Path(alias="id")]
Limit = Annotated[int, Query(ge=1, le=100)]


async def _filters(
    game: SomeGame,
    finished: bool | None = None,
    rated: bool | None = None,
    won: bool | None = None,
    rival: Annotated[
        str | None, Query(pattern="^[!-~]{1,40}$", description="A player's id, or a bot's name")
    ] = None,
    after: Annotated[str | None, Query(pattern=history.CURSOR)] = None,
    before: Annotated[str | None, Query(pattern=history.CURSOR)] = None,
    limit: Limit = 20,
) -> history.Filters:
    return history.Filters(game, finished, rated, won, rival, after, before, limit)


Filters = Annotated[history.Filters, Depends(_filters)]


@router.get("/me/tables")
async def list_my_tables(caller: Member, filters: Filters) -> answers.History:
    """A page of your tables: the unfinished first, and then the latest first."""
    return await _history(caller, caller.me.id, filters)


@router.get("/players/{id}")
async def get_profile(player: PlayerId, caller: Visitor) -> answers.Profile:
    caller.services.requests.spend(caller.client, HEAVY - 1)
    return await caller.services.store.query(profiles.profile, player, caller.player_id)


@router.get("/players/{id}/tables")
async def list_players_tables(
    player: PlayerId, caller: Visitor, filters: Filters
) -> answers.History:
    """As for your own, but of another player only those that were listed."""
    await caller.services.store.query(profiles.known_player, player)
    return await _history(caller, player, filters)


@router.get("/leaderboards/{game}")
async def get_leaderboard(
    game_id: KnownGame, caller: Visitor, limit: Limit = 100
) -> answers.Leaderboard:
    """The best ratings, the established before the provisional, and your own wherever it stands."""
    store = caller.services.store
    return await store.query(leaderboards.leaderboard, game_id, caller.player_id, limit)


async def _history(caller: Caller, player: str, filters: history.Filters) -> answers.History:
    caller.services.requests.spend(caller.client, filters.size // HEAVY)
    return await caller.services.store.query(history.page, player, caller.player_id, filters)
