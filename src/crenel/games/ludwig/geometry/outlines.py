"""A tile's outline as the components give it, and the cells and walls that follow from it.

Walls are named by their midpoints, in half cells, which makes every one a pair of whole numbers.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import TypeAlias

Point: TypeAlias = tuple[int, int]

SIDES = "NESW"
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass(frozen=True)
class Outline:
    """A polygon, or else a circle of that diameter. Raises ValueError if it is no tile's."""

    corners: tuple[Point, ...]
    circle: int
    fence: tuple[Point, ...]  # in half cells

    def __post_init__(self) -> None:
        if bool(self.corners) == bool(self.circle):
            raise ValueError("give either an outline or a circle")
        if self.corners:
            if tuple(min(axis) for axis in zip(*self.corners, strict=True)) != (0, 0):
                raise ValueError("the outline must touch both x = 0 and y = 0")
            rim = _walk(self._ring)
            if len(self.corners) < 3 or len(set(rim)) < len(rim):
                raise ValueError("the outline must go round once, without touching itself")
            if any(x % 2 or y % 2 for x, y in self.fence):
                raise ValueError("the fence of an outline must run between whole-numbered points")
        if not self.fenced_walls <= self.walls or (self.fence and not self.fenced_walls):
            raise ValueError("the fence must follow the outline, or be a circle's compass point")

    @property
    def width(self) -> int:
        return self.circle or max(x for x, _ in self.corners)

    @property
    def height(self) -> int:
        return self.circle or max(y for _, y in self.corners)

    @property
    def _ring(self) -> list[Point]:
        return [(2 * x, 2 * y) for x, y in (*self.corners, self.corners[0])]

    @cached_property
    def walls(self) -> frozenset[Point]:
        """Where another tile can be adjacent: each piece of wall, or a circle's compass points."""
        if d := self.circle:
            return frozenset({(d, 0), (2 * d, d), (d, 2 * d), (0, d)})
        return _midpoints(self._ring)

    @cached_property
    def fenced_walls(self) -> frozenset[Point]:
        return frozenset(self.fence) if self.circle else _midpoints(list(self.fence))

    @cached_property
    def cells(self) -> dict[Point, int]:
        """The cells that the area enters. Both diagonals cut a cell into a quarter for each side,
        and each value has the bits of the quarters covered. A circle claims all four."""
        grid = product(range(self.width), range(self.height))
        quarters = {cell: self._quarters(*cell) for cell in grid}
        return {cell: bits for cell, bits in quarters.items() if bits}

    def _quarters(self, x: int, y: int) -> int:
        if d := self.circle:
            across, down = (max(abs(2 * each + 1 - d) - 1, 0) for each in (x, y))
            return 15 if across**2 + down**2 < d**2 else 0
        return sum(
            self._holds(4 * x + 2 + dx, 4 * y + 2 + dy) << side
            for side, (dx, dy) in enumerate(STEPS)
        )

    def _holds(self, x: int, y: int) -> bool:
        """Whether a point, in quarter cells and on no edge, is inside the polygon."""
        inside = False
        for (ax, ay), (bx, by) in pairwise(self._ring):
            if (2 * ay > y) != (2 * by > y):
                inside ^= x < 2 * ax + (y - 2 * ay) * ((bx - ax) // (by - ay))
        return inside

    def check_door(self, x: int, y: int, side: int) -> None:
        dx, dy = STEPS[side]
        on_wall = (2 * x + 1 + dx, 2 * y + 1 + dy) in self.walls
        if not on_wall or self.cells.get((x, y)) != 15 or (x + dx, y + dy) in self.cells:
            where = "at a compass point" if self.circle else "on the outer wall of a whole cell"
            raise ValueError(f"the door {x}:{y}:{SIDES[side]} is not {where}")

    def turned(self) -> "Outline":
        """After one clockwise quarter turn."""
        height = self.height
        corners = tuple((height - y, x) for x, y in self.corners)
        return Outline(corners, self.circle, tuple((2 * height - y, x) for x, y in self.fence))


def _walk(line: list[Point]) -> list[Point]:
    """Every half step along a line, without its last point."""
    points: list[Point] = []
    for (ax, ay), (bx, by) in pairwise(line):
        across, down = bx - ax, by - ay
        length = max(abs(across), abs(down))
        if not length or {abs(across), abs(down)} - {0, length}:
            raise ValueError("each edge must be level, upright or at 45 degrees, and have a length")
        points += [(ax + n * across // length, ay + n * down // length) for n in range(length)]
    return points


def _midpoints(line: list[Point]) -> frozenset[Point]:
    return frozenset((x, y) for x, y in _walk(line) if x % 2 or y % 2)
