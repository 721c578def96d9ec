# crenel: compile
"""Deploy: which workers a player may place, and where."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.constants import NEUTRAL
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import LOT
from crenel.games.arkadia.rules import refusals
from crenel.games.arkadia.rules.build import occupied_refusal


def neutrals_allowed(state: GameState, more_own: i64 = 0) -> i64:
    """How many neutral workers the mover may place now, or after `more_own` of its own."""
    if not state.config.returning:
        return state.mover().neutrals
    own = more_own
    neutrals: i64 = 0
    for square in state.placed:
        if state.town.owner_at(square) == NEUTRAL:
            neutrals += 1
        else:
            own += 1
    return _neutrals_from_pool(state, own, neutrals)


def most_workers(state: GameState, seat: i64) -> i64:
    """How many squares the seat could fill in a turn. Anyone who counts the moves knows it."""
    screen = state.screens[seat]
    if state.config.returning:
        return screen.workers + _neutrals_from_pool(state, screen.workers, 0)
    return screen.workers + screen.neutrals


def _neutrals_from_pool(state: GameState, own: i64, taken: i64) -> i64:
    return min(own // state.config.own_per_neutral - taken, state.neutral_pool)


def worker_refusal(state: GameState, owner: i64) -> Refusal | None:
    """Why the mover has no such worker to place."""
    if owner != NEUTRAL:
        return None if state.mover().workers > 0 else refusals.NO_WORKERS
    if neutrals_allowed(state) > 0:
        return None
    if state.config.returning and state.neutral_pool > 0:
        return refusals.NEUTRAL_NOT_EARNED
    return refusals.NO_NEUTRALS


def has_worker(state: GameState) -> bool:
    return state.mover().workers > 0 or neutrals_allowed(state) > 0


def open_squares(state: GameState) -> vec[i64]:
    """Every square where the next worker may stand, in reading order."""
    return rows.squares_in(state.town.grid, open_rows(state))


def can_deploy(state: GameState) -> bool:
    return has_worker(state) and not rows.is_empty(open_rows(state))


def square_refusal(state: GameState, square: i64) -> Refusal | None:
    refusal = occupied_refusal(state.town, square)
    if refusal is not None:
        return refusal
    if rows.contains(state.config.grid, open_rows(state), square):
        return None
    if state.config.returning:
        return refusals.NOT_BY_UNFINISHED
    by_building = rows.contains(state.config.grid, _site_rows(state), square)
    return refusals.NOT_SAME_BUILDING if by_building else refusals.NOT_BY_BUILDING


def place_worker(state: GameState, square: i64, owner: i64) -> None:
    if owner != NEUTRAL:
        state.mover().workers -= 1
    elif state.config.returning:
        state.neutral_pool -= 1
    else:
        state.mover().neutrals -= 1
    state.town.stand(square, owner)
    state.placed = append(state.placed, square)
    events.record_deploy(state, square, owner)


def is_beside_all_placed(state: GameState, building: i64) -> bool:
    """Whether all of this action's workers are next to that building, or to the LOT."""
    return all(state.town.is_next_to(square, building) for square in state.placed)


def _site_rows(state: GameState) -> vec[i64]:
    """Free squares next to an unfinished building or, by the book, any building or the lot."""
    town = state.town
    sites = town.unfinished_rows if state.config.returning else town.built_rows
    return rows.free_next_to(sites, town.free_rows)


def open_rows(state: GameState) -> vec[i64]:
    """By the book, one turn's workers all stand next to one building, which may be the lot."""
    if state.config.returning or len(state.placed) == 0:
        return _site_rows(state)
    town, grid = state.town, state.town.grid
    shared = rows.no_rows(grid)
    for side in range(i64(4)):
        near = grid.neighbour(state.placed[0], side)
        if town.is_built(near) and is_beside_all_placed(state, town.holds[near]):
            if town.holds[near] == LOT:
                rows.include_all(grid, shared, state.config.lot, town.lot_shift)
            else:
                building = town.buildings[town.holds[near]]
                rows.include_all(grid, shared, building.tile.steps, building.corner)
    return rows.free_next_to(shared, town.free_rows)
