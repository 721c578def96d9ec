# crenel: compile
"""Whether a door has the ground ahead of it that most rooms need."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.model.castle import Castle, OpenDoor, Placed
from crenel.games.ludwig.model.tiles import EAST, NORTH, SOUTH, WEST

# In cells: how far ahead of the cell that it faces, and how far to each side.
DEPTH: Final = 3
MARGIN: Final = 1


def crowds(placed: Placed, door: OpenDoor) -> bool:
    side, margin = door.side, i64(MARGIN)
    left = door.x - (i64(DEPTH) if side == WEST else i64(0) if side == EAST else margin)
    right = door.x + (i64(DEPTH) if side == EAST else i64(0) if side == WEST else margin)
    top = door.y - (i64(DEPTH) if side == NORTH else i64(0) if side == SOUTH else margin)
    bottom = door.y + (i64(DEPTH) if side == SOUTH else i64(0) if side == NORTH else margin)
    across = (right - placed.x) | (placed.right - 1 - left)
    return across | (bottom - placed.y) | (placed.bottom - 1 - top) >= 0


def is_crowded(castle: Castle, door: OpenDoor) -> bool:
    tiles = castle.tiles
    at: i64 = len(tiles) - 1
    while at >= 0 and (at == door.owner or not crowds(tiles[at], door)):
        at -= 1
    return at >= 0
