# crenel: compile
"""Settling: finished buildings pay seals, workers may return, and castle pieces are placed."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.refusal import Refusal
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.events import (
    FINISHED,
    FLOOR_FILLED,
    LAST_ROUND_BEGUN,
    LIFTED,
    PIECE_PLACED,
    SURROUNDED,
)
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import Building, Town
from crenel.games.arkadia.rules import refusals
from crenel.games.arkadia.rules.sampling import can_draw


def deployment_settles(state: GameState) -> bool:
    """Otherwise what workers surround waits. With no card to draw, no build might ever come."""
    return not (state.config.buildings_wait and can_draw(state))


def seals_paid(config: Config, town: Town, building: Building, finisher: i64) -> vec[i64]:
    """How many seals of the building's family each seat earns when it is finished."""
    seals = seals_for_workers(config, town, building)
    seals[finisher] += seals_for_finisher(config, town, building)
    return seals


def seals_for_workers(config: Config, town: Town, building: Building) -> vec[i64]:
    nothing: i64 = 0
    seals = vec[i64]([nothing] * config.players)
    for square in building.border:
        owner = town.owner_at(square)
        if owner != NONE and owner != NEUTRAL:
            seals[owner] += config.seals_per_worker
    return seals


def seals_for_finisher(config: Config, town: Town, building: Building) -> i64:
    seals = config.seals_for_finisher
    for square in building.border:
        if town.owner_at(square) == NEUTRAL:
            seals += config.seals_per_neutral
    return seals


def returning_workers(config: Config, town: Town, finished: list[Building]) -> vec[i64]:
    """The squares of the workers that leave the board when these buildings are finished."""
    squares = vec[i64]()
    if config.returning:
        for building in finished:
            for square in building.border:
                if town.owner_at(square) != NONE and square not in squares:
                    squares = append(squares, square)
    return squares


def pieces_for(state: GameState, finished: list[Building]) -> i64:
    """One castle piece for each finished building, while pieces last."""
    count: i64 = len(finished)
    return min(count, state.castle.pieces_left())


def settle(state: GameState) -> None:
    """All are found and paid before any worker is lifted, so one worker can earn from several."""
    finished = state.town.enclosed()
    if finished:
        for building in finished:
            _pay(state, building)
        _lift(state, returning_workers(state.config, state.town, finished))
        state.pieces_due = pieces_for(state, finished)


def surrounded_by(town: Town, placed: vec[i64]) -> list[Building]:
    """The buildings whose last free squares these workers took."""
    return [each for each in town.enclosed() if any(square in each.border for square in placed)]


def leave_waiting(state: GameState) -> None:
    for building in surrounded_by(state.town, state.placed):
        _tell_of(state, SURROUNDED, building, (int(building.number),))


def piece_refusal(state: GameState, family: i64, spot: i64) -> Refusal | None:
    if state.castle.in_pool(family) == 0:
        return refusals.NOT_IN_POOL
    return None if state.castle.is_open(spot) else refusals.FLOOR_TAKEN


def place_piece(state: GameState, family: i64, spot: i64) -> None:
    before = state.castle
    floor = before.floor() + 1
    state.castle = before.with_piece(family, spot)
    state.pieces_due -= 1
    seen: list[int] = [before.shows(spot), *state.castle.prices()]
    if state.town.lot_shift:
        seen.append(state.town.lot_shift)
    state.confide(EVERYONE, tuple(seen), PIECE_PLACED, state.seat, family, spot, floor)
    if before.next_piece_fills_floor():
        state.announce(FLOOR_FILLED, state.seat, floor)
        if floor == 2 and state.config.second_floor_ends:
            state.turns_left = state.config.players
            state.announce(LAST_ROUND_BEGUN, state.seat)


def _pay(state: GameState, building: Building) -> None:
    seals = seals_paid(state.config, state.town, building, state.seat)
    paid: list[int] = [building.number]
    for seat in range(state.config.players):
        state.screens[seat].seals[family_of(building.card)] += seals[seat]
        paid.append(seals[seat])
    state.town.finish(building)
    _tell_of(state, FINISHED, building, tuple(paid))


def _tell_of(state: GameState, happening: i64, building: Building, detail: tuple[int, ...]) -> None:
    card, orientation, corner = building.card, building.orientation, building.corner
    state.confide(EVERYONE, detail, happening, state.seat, card, orientation, corner)


def _lift(state: GameState, squares: vec[i64]) -> None:
    lifted: list[int] = []
    for square in squares:
        owner = state.town.owner_at(square)
        if owner == NEUTRAL:
            state.neutral_pool += 1
        else:
            state.screens[owner].workers += 1
        state.town.lift(square)
        lifted.append(square)
        lifted.append(owner)
    if lifted:
        state.confide(EVERYONE, tuple(lifted), LIFTED, state.seat)
