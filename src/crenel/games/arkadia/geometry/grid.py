# crenel: compile
"""The board's squares and a tile's, as numbers that the rules can read quickly."""

from typing import Final, final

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
        self.camps: Final = vec[i64]([1 if square in camps else 0 for square in range(int(area))])
        # Looked up, since dividing is slow.
        self.row_of: Final = vec[i64]([square // width for square in range(area)])
        self.bit_of: Final = vec[i64]([1 << (square % width) for square in range(area)])
        # Copied, which is quicker than filling.
        self.empty_rows: Final = vec[i64]([0 for _ in range(height)])
        neighbours: list[int] = []
        for y in range(height):
            for x in range(width):
                square = y * width + x
                neighbours.append(square - width if y > 0 else area)
                neighbours.append(square - 1 if x > 0 else area)
                neighbours.append(square + 1 if x < width - 1 else area)
                neighbours.append(square + width if y < height - 1 else area)
        self.neighbours: Final = vec[i64](neighbours)

    def neighbour(self, square: i64, side: i64) -> i64:
        return self.neighbours[4 * square + side]


@final
class Tile:
    """One orientation of an outline. Offsets count from its corner, the top left of its bounds."""

    def __init__(
        self, cells: list[tuple[int, int]], border: list[tuple[int, int]], board_width: int
    ) -> None:
        self.xs: Final = vec[i64]([x for x, _ in cells])
        self.ys: Final = vec[i64]([y for _, y in cells])
        self.steps: Final = vec[i64]([y * board_width + x for x, y in cells])
        # The steps of the cells that have another of the tile's to their right, and below them.
        self.joined_right: Final = vec[i64](
            [y * board_width + x for x, y in cells if (x + 1, y) in cells]
        )
        self.joined_below: Final = vec[i64](
            [y * board_width + x for x, y in cells if (x, y + 1) in cells]
        )
        self.border_xs: Final = vec[i64]([x for x, _ in border])
        self.border_ys: Final = vec[i64]([y for _, y in border])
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
