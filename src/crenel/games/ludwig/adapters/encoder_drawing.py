# crenel: compile
"""A castle as the cells of its planes. Most moves change no castle, so each is drawn once."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from crenel.games.ludwig.model.castle import Castle, Placed
from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.model.tiles import DOWN, NONE

# Cells along each side of a castle's planes, which are centred on the rectangle around it.
WINDOW: Final = 40
PLANE: Final = WINDOW * WINDOW
SIDES: Final = 4


@final
class Drawing:
    """The cells are those of the observer's own planes. A rival's lie further on."""

    def __init__(self, castle: Castle, starts: dict[str, int]) -> None:
        first = castle.tiles[0]
        left, top, right, bottom = first.x, first.y, first.right, first.bottom
        for placed in castle.tiles:
            left, top = min(left, placed.x), min(top, placed.y)
            right, bottom = max(right, placed.right), max(bottom, placed.bottom)
        self.left = (left + right - WINDOW) // 2
        self.top = (top + bottom - WINDOW) // 2
        self.tiles: Final = vec[i64]([placed.tile.number for placed in castle.tiles])
        # By how many planes a seat has: one for each type, one for each side, or one.
        self.by_type = vec[i32](capacity=256)
        self.by_side = vec[i32](capacity=32)
        self.others = vec[i32](capacity=512)
        for index in range(i64(len(castle.tiles))):
            self._draw(castle.tiles[index], castle.is_complete(index), starts)
        for door in castle.open_doors:
            if (cell := self._cell(door.x, door.y)) != NONE:
                side = starts["open_door"] + door.side * PLANE
                self.by_side = append(self.by_side, i32(side + cell))
                self._add(starts["dark_door"] + cell, door.level == DOWN)

    def _draw(self, placed: Placed, is_complete: bool, starts: dict[str, int]) -> None:
        tile, shape = placed.tile, placed.pose.shape
        rooms, complete = starts["rooms"] + tile.type * PLANE, i64(starts["complete"])
        right, below = i64(starts["joins_right"]), i64(starts["joins_below"])
        downstairs: i64 = starts["downstairs"]
        for each in shape.cells:
            if (cell := self._cell(placed.x + each.x, placed.y + each.y)) != NONE:
                self.by_type = append(self.by_type, i32(rooms + cell))
                self._add(downstairs + cell, tile.down or tile.type == DOWNSTAIRS)
                self._add(complete + cell, is_complete)
                self._add(right + cell, shape.enters(each.x + 1, each.y))
                self._add(below + cell, shape.enters(each.x, each.y + 1))
        if placed.pose.fenced:
            self._draw_fence(placed, starts["fence"])

    def _draw_fence(self, placed: Placed, plane: i64) -> None:
        shape = placed.pose.shape
        for wall in shape.walls:
            if wall.mark:
                # A wall's midpoint is in half cells, between two cells or within one.
                for before in range(i64(2)):
                    x, y = (wall.x - before) >> 1, (wall.y - before) >> 1
                    cell = self._cell(placed.x + x, placed.y + y)
                    self._add(plane + cell, cell != NONE and shape.enters(x, y))

    def _cell(self, x: i64, y: i64) -> i64:
        """NONE outside the window."""
        x, y = x - self.left, y - self.top
        return y * WINDOW + x if 0 <= x < WINDOW and 0 <= y < WINDOW else i64(NONE)

    def _add(self, cell: i64, holds: bool) -> None:
        if holds:
            self.others = append(self.others, i32(cell))
