# crenel: compile
"""Action B, deploy: which workers a player may place, and where."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia import refusals, rows
from crenel.games.arkadia.building import occupied_refusal
from crenel.games.arkadia.happenings import DEPLOYED
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import NEUTRAL


def neutrals_allowed(table: Table, more_own: i64 = 0) -> i64:
    """How many neutral workers the mover may place now, or after `more_own` of its own."""
    if not table.box.returning:
        return table.mover().neutrals
    own = more_own
    neutrals: i64 = 0
    for square in table.placed:
        if table.town.owner_at(square) == NEUTRAL:
            neutrals += 1
        else:
            own += 1
    return min(own // table.box.own_per_neutral - neutrals, table.neutral_pool)


def worker_refusal(table: Table, owner: i64) -> Refusal | None:
    """Why the mover has no such worker to place."""
    if owner != NEUTRAL:
        return None if table.mover().workers > 0 else refusals.NO_WORKERS
    if neutrals_allowed(table) > 0:
        return None
    if table.box.returning and table.neutral_pool > 0:
        return refusals.NEUTRAL_NOT_EARNED
    return refusals.NO_NEUTRALS


def has_worker(table: Table) -> bool:
    return table.mover().workers > 0 or neutrals_allowed(table) > 0


def open_squares(table: Table) -> vec[i64]:
    """Every square where the next worker may stand, in reading order."""
    town = table.town
    near = rows.squares_in(town.grid, _site_rows(table))
    if table.box.returning or len(table.placed) == 0:
        return near
    squares = vec[i64](capacity=16)
    for square in near:
        if _joins_the_others(table, square):
            squares = append(squares, square)
    return squares


def can_deploy(table: Table) -> bool:
    return has_worker(table) and len(open_squares(table)) > 0


def square_refusal(table: Table, square: i64) -> Refusal | None:
    refusal = occupied_refusal(table.town, square)
    if refusal is not None:
        return refusal
    returning = table.box.returning
    if not rows.contains(table.box.grid, _site_rows(table), square):
        return refusals.NOT_BY_UNFINISHED if returning else refusals.NOT_BY_BUILDING
    if returning or _joins_the_others(table, square):
        return None
    return refusals.NOT_SAME_BUILDING


def place_worker(table: Table, square: i64, owner: i64) -> None:
    if owner != NEUTRAL:
        table.mover().workers -= 1
    elif table.box.returning:
        table.neutral_pool -= 1
    else:
        table.mover().neutrals -= 1
    table.town.stand(square, owner)
    table.placed = append(table.placed, square)
    table.announce(DEPLOYED, table.seat, square, owner)


def is_beside_all_placed(table: Table, building: i64) -> bool:
    """Whether all of this action's workers are next to that building, or to the LOT."""
    return all(table.town.is_next_to(square, building) for square in table.placed)


def _site_rows(table: Table) -> vec[i64]:
    """Free squares next to an unfinished building or, by the book, any building or the lot."""
    town = table.town
    sites = town.unfinished_rows if table.box.returning else town.built_rows
    return rows.free_next_to(sites, town.free_rows)


def _joins_the_others(table: Table, square: i64) -> bool:
    """By the book, one turn's workers all stand next to one building, which may be the lot."""
    town = table.town
    for side in range(4):
        near = town.grid.neighbour(square, side)
        if town.is_built(near) and is_beside_all_placed(table, town.holds[near]):
            return True
    return False
