# crenel: compile
"""The moves by which a bot would leave its castle without a usable door.

The rules ask only for an external door, which may be downstairs or in a cranny. Nor can a bot count
on Stairs being left, or on the game ending soon: if nobody else buys, the market never changes.
"""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.model.castle import Castle, OpenDoor
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.state import FREE_TILE, PLACE, TURN, Table
from crenel.games.ludwig.model.tiles import DOWNSTAIRS, NORTH, SOUTH, UP, Pose, Tile
from crenel.games.ludwig.rules.placing import has_place, legal_numbers, numbered

# A door is usable without further proof if no tile is within so many cells of the line ahead of it.
LANE_MARGIN: Final = 2
# Otherwise one in so many of the upstairs rooms is tried, and half of those must have a place.
SAMPLE_STEP: Final = 5


def without_dead_ends(table: Table, moves: list[int]) -> list[int]:
    """Those of the legal moves that keep a usable door; or all, if none does or none is needed."""
    box, phase = table.box, table.phase
    if phase not in (TURN, FREE_TILE, PLACE) or table.ends_with_this_round():
        return moves
    castle = table.mover.castle
    lanes = _lanes(castle)
    if phase == PLACE:
        tile = box.tiles[table.placing]
        kept = [m for m in moves if _keeps_a_door(box, castle, lanes, tile, m - box.place_moves)]
        return kept or moves
    # A tile can be laid at one side and spare the other; and a castle without a door risks nothing.
    if any(door.side != lanes[0].side for door in lanes) or not has_usable_door(box, castle):
        return moves
    return [m for m in moves if m == box.pass_move or _can_keep_a_door(table, lanes, m)] or moves


def has_usable_door(box: Box, castle: Castle) -> bool:
    """Whether most upstairs rooms have a place."""
    if _lanes(castle):
        return True
    rooms = [room for room in box.tiles[: box.room_count] if _leads_on(room)][::SAMPLE_STEP]
    lacking: i64 = (len(rooms) + 1) // 2
    for room in rooms:
        if lacking > 0 and has_place(castle, room):
            lacking -= 1
    return lacking == 0


def _leads_on(room: Tile) -> bool:
    return room.type != DOWNSTAIRS and len(room.poses[0].doors) > 1


def _can_keep_a_door(table: Table, lanes: list[OpenDoor], move: i64) -> bool:
    box, castle = table.box, table.mover.castle
    if move < box.corridor_moves:
        tile = box.tiles[table.market[move - box.space_moves]]
    else:
        tile = box.corridors[move - box.corridor_moves]
    numbers = legal_numbers(castle, tile, box.stride, 0)
    return any(_keeps_a_door(box, castle, lanes, tile, number) for number in numbers)


def _keeps_a_door(box: Box, castle: Castle, lanes: list[OpenDoor], tile: Tile, number: i64) -> bool:
    place = numbered(castle, tile, box.stride, number)
    assert place is not None
    if any(_spares_lane(door, place.pose, place.x, place.y) for door in lanes):
        return True
    return has_usable_door(box, place.added_to(castle))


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
