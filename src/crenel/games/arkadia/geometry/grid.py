# crenel: compile
"""The board's squares and a tile's, as numbers that the rules can read quickly."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64


@final
class Grid:
    """The board. Squares are numbered in reading order, and `area` stands for all beyond it."""

    def __init__(self, width: i64, height: i64, camps: list[int]) -> None:
        area = width * height
        self.width = width
        self.height = height
        self.area = area
        self.camps = vec[i64]([1 if square in camps else 0 for square in range(int(area))])
        neighbours: list[int] = []
        for y in range(height):
            for x in range(width):
                square = y * width + x
                neighbours.append(square - width if y > 0 else area)
                neighbours.append(square - 1 if x > 0 else area)
                neighbours.append(square + 1 if x < width - 1 else area)
                neighbours.append(square + width if y < height - 1 else area)
        self.neighbours = vec[i64](neighbours)

    def neighbour(self, square: i64, side: i64) -> i64:
        return self.neighbours[4 * square + side]


@final
class Tile:
    """One orientation of an outline. Offsets count from its corner, the top left of its bounds."""

    def __init__(
        self, cells: list[tuple[int, int]], border: list[tuple[int, int]], board_width: int
    ) -> None:
        self.xs = vec[i64]([x for x, _ in cells])
        self.ys = vec[i64]([y for _, y in cells])
        self.steps = vec[i64]([y * board_width + x for x, y in cells])
        self.border_xs = vec[i64]([x for x, _ in border])
        self.border_ys = vec[i64]([y for _, y in border])
        # For each square of the border, a bit for each cell that is next to it.
        self.border_touches = vec[i64]([_bits_next_to(cells, x, y) for x, y in border])
        self.width: i64 = max(x for x, _ in cells) + 1
        self.height: i64 = max(y for _, y in cells) + 1


def _bits_next_to(cells: list[tuple[int, int]], x: int, y: int) -> int:
    return sum(1 << at for at, cell in enumerate(cells) if abs(cell[0] - x) + abs(cell[1] - y) == 1)


def border_at(grid: Grid, tile: Tile, corner: i64) -> vec[i64]:
    """The board's squares next to a tile laid there, in reading order."""
    left, top = corner % grid.width, corner // grid.width
    border = vec[i64](capacity=len(tile.border_xs))
    for index in range(len(tile.border_xs)):
        x, y = left + tile.border_xs[index], top + tile.border_ys[index]
        if 0 <= x < grid.width and 0 <= y < grid.height:
            border = append(border, y * grid.width + x)
    return border
