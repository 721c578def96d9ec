# crenel: compile
"""Settling: finished buildings pay seals, workers may return, and castle pieces are placed."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.refusal import Refusal
from crenel.games.arkadia import refusals
from crenel.games.arkadia.box import Box
from crenel.games.arkadia.drawing import can_draw
from crenel.games.arkadia.happenings import (
    FINISHED,
    FLOOR_FILLED,
    LAST_ROUND_BEGUN,
    LIFTED,
    PIECE_PLACED,
    SURROUNDED,
)
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import NEUTRAL, NONE, family_of
from crenel.games.arkadia.town import Building, Town


def deployment_settles(table: Table) -> bool:
    """Otherwise what workers surround waits. With no card to draw, no build might ever come."""
    return not (table.box.buildings_wait and can_draw(table))


def seals_paid(box: Box, town: Town, building: Building, finisher: i64) -> vec[i64]:
    """How many seals of the building's family each seat earns when it is finished."""
    seals = seals_for_workers(box, town, building)
    seals[finisher] += seals_for_finisher(box, town, building)
    return seals


def seals_for_workers(box: Box, town: Town, building: Building) -> vec[i64]:
    nothing: i64 = 0
    seals = vec[i64]([nothing] * box.players)
    for square in building.border:
        owner = town.owner_at(square)
        if owner != NONE and owner != NEUTRAL:
            seals[owner] += box.seals_per_worker
    return seals


def seals_for_finisher(box: Box, town: Town, building: Building) -> i64:
    seals = box.seals_for_finisher
    for square in building.border:
        if town.owner_at(square) == NEUTRAL:
            seals += box.seals_per_neutral
    return seals


def returning_workers(box: Box, town: Town, finished: list[Building]) -> vec[i64]:
    """The squares of the workers that leave the board when these buildings are finished."""
    squares = vec[i64]()
    if box.returning:
        for building in finished:
            for square in building.border:
                if town.owner_at(square) != NONE and square not in squares:
                    squares = append(squares, square)
    return squares


def pieces_for(table: Table, finished: list[Building]) -> i64:
    """One castle piece for each finished building, while pieces last."""
    count: i64 = len(finished)
    return min(count, table.castle.pieces_left())


def settle(table: Table) -> None:
    """All are found and paid before any worker is lifted, so one worker can earn from several."""
    finished = table.town.enclosed()
    if finished:
        for building in finished:
            _pay(table, building)
        _lift(table, returning_workers(table.box, table.town, finished))
        table.pieces_due = pieces_for(table, finished)


def surrounded_by(town: Town, placed: vec[i64]) -> list[Building]:
    """The buildings whose last free squares these workers took."""
    return [each for each in town.enclosed() if any(square in each.border for square in placed)]


def leave_waiting(table: Table) -> None:
    for building in surrounded_by(table.town, table.placed):
        _tell_of(table, SURROUNDED, building, (int(building.number),))


def piece_refusal(table: Table, family: i64, spot: i64) -> Refusal | None:
    if table.castle.in_pool(family) == 0:
        return refusals.NOT_IN_POOL
    return None if table.castle.is_open(spot) else refusals.FLOOR_TAKEN


def place_piece(table: Table, family: i64, spot: i64) -> None:
    before = table.castle
    floor = before.floor() + 1
    table.castle = before.with_piece(family, spot)
    table.pieces_due -= 1
    seen: list[int] = [before.shows(spot), *table.castle.prices()]
    if table.town.lot_shift:
        seen.append(table.town.lot_shift)
    table.confide(EVERYONE, tuple(seen), PIECE_PLACED, table.seat, family, spot, floor)
    if before.next_piece_fills_floor():
        table.announce(FLOOR_FILLED, table.seat, floor)
        if floor == 2 and table.box.second_floor_ends:
            table.turns_left = table.box.players
            table.announce(LAST_ROUND_BEGUN, table.seat)


def _pay(table: Table, building: Building) -> None:
    seals = seals_paid(table.box, table.town, building, table.seat)
    paid: list[int] = [building.number]
    for seat in range(table.box.players):
        table.screens[seat].seals[family_of(building.card)] += seals[seat]
        paid.append(seals[seat])
    table.town.finish(building)
    _tell_of(table, FINISHED, building, tuple(paid))


def _tell_of(table: Table, happening: i64, building: Building, detail: tuple[int, ...]) -> None:
    card, orientation, corner = building.card, building.orientation, building.corner
    table.confide(EVERYONE, detail, happening, table.seat, card, orientation, corner)


def _lift(table: Table, squares: vec[i64]) -> None:
    lifted: list[int] = []
    for square in squares:
        owner = table.town.owner_at(square)
        if owner == NEUTRAL:
            table.neutral_pool += 1
        else:
            table.screens[owner].workers += 1
        table.town.lift(square)
        lifted.append(square)
        lifted.append(owner)
    if lifted:
        table.confide(EVERYONE, tuple(lifted), LIFTED, table.seat)
