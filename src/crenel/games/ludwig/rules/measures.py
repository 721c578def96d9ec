# crenel: compile
"""What a King's Favor or a Bonus card counts."""

from mypy_extensions import i64

from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.room_types import CORRIDOR
from crenel.games.ludwig.model.tiles import Tile


def measure(goal: Goal, castle: Castle, money: i64) -> i64:
    if goal.measure == goals.MONEY:
        return money
    count: i64 = 0
    if goal.measure == goals.EXTERNAL_DOORS:
        for door in castle.external_doors():
            if castle.tiles[door.owner].tile.type != CORRIDOR:
                count += 1
    elif goal.measure == goals.ALL_SIZES or goal.measure == goals.ALL_TYPES:
        count = 0 if missing_from_set(goal, castle) else 1
    else:
        for index in range(i64(len(castle.printed))):
            status: i64 = goals.COMPLETE if castle.is_complete(index) else goals.INCOMPLETE
            count += measure_tile(goal, castle.printed[index], status)
    return count


def measure_tile(goal: Goal, tile: Tile, status: i64 = 0) -> i64:
    """What one tile adds. `status` is COMPLETE or INCOMPLETE for one in a castle."""
    if goal.measure > goals.SQUARE_FEET or not goal.traits & (tile.traits | status):
        return 0
    return i64(1) if goal.measure == goals.TILES else tile.square_feet


def missing_from_set(goal: Goal, castle: Castle) -> i64:
    """The sizes or types that no tile has yet, as traits."""
    missing = goal.traits
    for tile in castle.printed:
        missing &= ~tile.traits
    return missing
