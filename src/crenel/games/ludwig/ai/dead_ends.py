# crenel: compile
"""The moves by which a bot would leave its castle without a usable door.

The rules ask only for an external door, which may be downstairs or in a cranny. Nor can a bot count
on Stairs being left, or on the game ending soon: if nobody else buys, the market never changes.
"""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.model.castle import Castle, OpenDoor
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import FREE_TILE, PLACE, TURN
from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import NORTH, SOUTH, UP, Pose, Tile
from crenel.games.ludwig.rules.buying import offer
from crenel.games.ludwig.rules.placing import Placement, has_place, legal_placements, placement_of
from crenel.games.ludwig.rules.rounds import is_last_round

# A door is usable without further proof if no tile is within so many cells of the line ahead of it.
LANE_MARGIN: Final = 2
# Otherwise one in so many of the upstairs rooms is tried, and half of those must have a place.
SAMPLE_STEP: Final = 5


def without_dead_ends(state: GameState, moves: list[int]) -> list[int]:
    """Those of the legal moves that keep a usable door; or all, if none does or none is needed."""
    config, phase = state.config, state.phase
    if phase not in (TURN, FREE_TILE, PLACE) or is_last_round(state):
        return moves
    castle = state.mover.castle
    lanes = _lanes(castle)
    if phase == PLACE:
        kept = [m for m in moves if _keeps_a_door(config, castle, lanes, placement_of(state, m))]
        return kept or moves
    # A tile can be laid at one side and spare the other; and a castle without a door risks nothing.
    if any(door.side != lanes[0].side for door in lanes) or not has_usable_door(config, castle):
        return moves
    passing = config.numbering.passing
    return [m for m in moves if m == passing or _can_keep_a_door(state, lanes, m)] or moves


def has_usable_door(config: Config, castle: Castle) -> bool:
    """Whether most upstairs rooms have a place."""
    if _lanes(castle):
        return True
    rooms = [room for room in config.rooms if _leads_on(room)][::SAMPLE_STEP]
    lacking: i64 = (len(rooms) + 1) // 2
    for room in rooms:
        if lacking > 0 and has_place(castle, room):
            lacking -= 1
    return lacking == 0


def _leads_on(room: Tile) -> bool:
    return room.type != DOWNSTAIRS and len(room.poses[0].doors) > 1


def _can_keep_a_door(state: GameState, lanes: list[OpenDoor], move: i64) -> bool:
    castle, (tile, _, _) = state.mover.castle, offer(state, move)
    places = legal_placements(castle, tile)
    return any(_keeps_a_door(state.config, castle, lanes, place) for place in places)


def _keeps_a_door(config: Config, castle: Castle, lanes: list[OpenDoor], place: Placement) -> bool:
    if any(_spares_lane(door, place.pose, place.x, place.y) for door in lanes):
        return True
    return has_usable_door(config, place.added_to(castle))


def _lanes(castle: Castle) -> list[OpenDoor]:
    """The upstairs doors with wide open ground ahead of them."""
    return [
        door
        for door in castle.clear_doors
        if door.level == UP
        and all(_spares_lane(door, placed.pose, placed.x, placed.y) for placed in castle.tiles)
    ]


def _spares_lane(door: OpenDoor, pose: Pose, x: i64, y: i64) -> bool:
    right, bottom = x + pose.shape.width, y + pose.shape.height
    if door.side == NORTH or door.side == SOUTH:
        return door.looks_past(x - LANE_MARGIN, y, right + LANE_MARGIN, bottom)
    return door.looks_past(x, y - LANE_MARGIN, right, bottom + LANE_MARGIN)
