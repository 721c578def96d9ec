# crenel: compile
"""Settle: surrounded buildings pay seals, their workers may go home, and pieces fall due."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.arkadia.model import events, phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import Building, Town
from crenel.games.arkadia.rules import build


def surrounded(town: Town) -> list[Building]:
    """The unfinished buildings with no free square next to them."""
    return [building for building in town.unfinished if town.is_surrounded(building)]


def deployment_settles(state: GameState) -> bool:
    """Otherwise what workers surround waits. With no card to draw, no build might ever come."""
    return not (state.config.buildings_wait and build.can_draw(state))


def waiting(state: GameState) -> list[Building]:
    # After a build, what is surrounded is finished as soon as the card has been drawn.
    settles = deployment_settles(state) or state.phase == phases.DRAW
    return [] if settles else surrounded(state.town)


def surrounded_by(town: Town, placed: vec[i64]) -> list[Building]:
    """The buildings whose last free squares these workers took."""
    return [each for each in surrounded(town) if any(square in each.border for square in placed)]


def leave_waiting(state: GameState) -> None:
    for building in surrounded_by(state.town, state.placed):
        events.record_surround(state, building)


def settle(state: GameState) -> None:
    """All are found and paid before any worker is lifted, so one worker can earn from several."""
    finished = surrounded(state.town)
    if finished:
        for building in finished:
            _pay(state, building)
        _lift(state, returning_workers(state.config, state.town, finished))
        state.pieces_due = pieces_for(state, finished)


def owner_seals(config: Config, workers: i64) -> i64:
    """What a building pays a player who has so many workers next to it."""
    return workers * config.seals_per_worker


def finisher_seals(config: Config, neutrals: i64) -> i64:
    """What it pays its finisher besides, with so many neutral workers next to it."""
    return config.seals_for_finisher + neutrals * config.seals_per_neutral


def seals_for_workers(config: Config, town: Town, building: Building, seat: i64) -> i64:
    return owner_seals(config, town.workers_by(building, seat))


def seals_for_finisher(config: Config, town: Town, building: Building) -> i64:
    return finisher_seals(config, town.workers_by(building, NEUTRAL))


def seals_paid(config: Config, town: Town, building: Building, finisher: i64) -> vec[i64]:
    """How many seals of the building's family each seat earns when it is finished."""
    seats = config.players
    seals = vec[i64]([seals_for_workers(config, town, building, seat) for seat in range(seats)])
    seals[finisher] += seals_for_finisher(config, town, building)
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


def _pay(state: GameState, building: Building) -> None:
    seals = seals_paid(state.config, state.town, building, state.seat)
    for seat in range(state.config.players):
        state.screens[seat].seals[family_of(building.card)] += seals[seat]
    state.town.finish(building)
    events.record_finish(state, building, seals)


def _lift(state: GameState, squares: vec[i64]) -> None:
    if len(squares) > 0:
        events.record_lift(state, squares)
    for square in squares:
        owner = state.town.owner_at(square)
        if owner == NEUTRAL:
            state.neutral_pool += 1
        else:
            state.screens[owner].workers += 1
        state.town.lift(square)
