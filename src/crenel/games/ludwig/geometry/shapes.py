# crenel: compile
"""How two outlines lie to each other, worked out exactly and then kept in tables."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from crenel.games.ludwig.geometry.outlines import Outline

OVERLAP: Final = 1
ADJACENT: Final = 2
ON_MY_FENCE: Final = 4
ON_ITS_FENCE: Final = 8


@final
class MarkedPoint:
    """A cell with its covered quarters, a wall's midpoint with its fence, or a corner."""

    def __init__(self, x: i64, y: i64, mark: i64) -> None:
        self.x = x
        self.y = y
        self.mark = mark


@final
class Shape:
    """An outline in one turn. `walls` and `corners` are in half cells."""

    def __init__(self, number: i64, shape_count: i64, outline: Outline) -> None:
        self.number = number
        self.outline = outline
        self.width: i64 = outline.width
        self.height: i64 = outline.height
        self.cells: Final = [
            MarkedPoint(x, y, quarters) for (x, y), quarters in outline.cells.items()
        ]
        fence = outline.fenced_walls
        self.walls = [MarkedPoint(x, y, int((x, y) in fence)) for x, y in outline.walls]
        self.corners = [MarkedPoint(2 * x, 2 * y, 0) for x, y in outline.corners]
        self.circle = outline.circle > 0
        entered = vec[u8]([0] * (self.width * self.height))
        for cell in self.cells:
            entered[cell.y * self.width + cell.x] = 1
        self._entered: Final = entered
        # One table for each other shape, filled when the two first meet.
        self._tables: Final = vec[vec[u8]]([vec[u8]() for _ in range(shape_count)])

    def enters(self, x: i64, y: i64) -> bool:
        """Whether any of the area lies in this cell."""
        if x < 0 or y < 0 or x >= self.width or y >= self.height:
            return False
        return self._entered[y * self.width + x] != 0

    def relation(self, other: "Shape", dx: i64, dy: i64) -> i64:
        """The bits for another shape whose bounding box starts at this offset from ours."""
        if dx > self.width or dy > self.height or dx < -other.width or dy < -other.height:
            return 0
        table = self._tables[other.number]
        if len(table) == 0:
            table = _relations(self, other)
            self._tables[other.number] = table
        return i64(table[_entry(self, other, dx, dy)])


def _entry(a: Shape, b: Shape, dx: i64, dy: i64) -> i64:
    return (dy + b.height) * (a.width + b.width + 1) + dx + b.width


def _relations(a: Shape, b: Shape) -> vec[u8]:
    table = vec[u8]([0] * (_entry(a, b, a.width, a.height) + 1))
    for mine in a.cells:
        for its in b.cells:
            if mine.mark & its.mark:
                table[_entry(a, b, mine.x - its.x, mine.y - its.y)] = OVERLAP
    if a.circle or b.circle:
        # A circle claims more of its rim's cells than it fills.
        for dy in range(-b.height, a.height):
            for dx in range(-b.width, a.width):
                at = _entry(a, b, dx, dy)
                if table[at] and not (
                    _circle_overlaps(a, b, dx, dy) if a.circle else _circle_overlaps(b, a, -dx, -dy)
                ):
                    table[at] = 0
    for mine in a.walls:
        for its in b.walls:
            across, down = mine.x - its.x, mine.y - its.y
            if (across | down) & 1 == 0:
                at = _entry(a, b, across >> 1, down >> 1)
                if table[at] != OVERLAP:
                    bits = ADJACENT | mine.mark * ON_MY_FENCE | its.mark * ON_ITS_FENCE
                    table[at] = table[at] | u8(bits)
    return table


def _circle_overlaps(circle: Shape, other: Shape, dx: i64, dy: i64) -> bool:
    # In half cells, from the other shape's corner, a radius is as long as the diameter is in cells.
    radius = circle.width
    x, y = radius - 2 * dx, radius - 2 * dy
    if other.circle:
        across, down, reach = x - other.width, y - other.width, radius + other.width
        return across * across + down * down < reach * reach
    if other.enters(x >> 1, y >> 1):
        return True
    start = other.corners[-1]
    for end in other.corners:
        if _edge_is_within(radius, x - start.x, y - start.y, end.x - start.x, end.y - start.y):
            return True
        start = end
    return False


def _edge_is_within(radius: i64, x: i64, y: i64, end_x: i64, end_y: i64) -> bool:
    """Whether the edge from the origin to `end` comes nearer than `radius` to (x, y)."""
    along, length_squared = x * end_x + y * end_y, end_x * end_x + end_y * end_y
    if 0 < along < length_squared:
        cross = x * end_y - y * end_x
        return cross * cross < radius * radius * length_squared
    if along > 0:
        x, y = x - end_x, y - end_y
    return x * x + y * y < radius * radius
