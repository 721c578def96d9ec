# crenel: compile
"""The components and the rule set as plain numbers, shared by every position of a game."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.arkadia.model.constants import shape_of
from crenel.games.arkadia.model.moves import Numbering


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


@final
class Config:
    """`unboxing.py` fills in the counts. Those that the rule set has no use for stay 0."""

    def __init__(
        self, players: i64, grid: Grid, shapes: list[list[Tile]], numbering: Numbering
    ) -> None:
        self.players = players
        self.grid = grid
        self.shapes = shapes
        self.longest_border: i64 = max(len(tiles[0].border_xs) for tiles in shapes)
        self.numbering = numbering
        self.returning = False
        self.buildings_wait = False  # for the next build, when workers have surrounded them
        self.second_floor_ends = False
        self.deck = vec[i64]()
        self.hand_size: i64 = 0
        self.open_size: i64 = 0
        # The lot's squares where the components put it. A game's own are these plus a shift.
        self.lot = vec[i64]()
        self.rim = vec[i64]()  # those that take castle pieces; an index into it is a spot
        self.lot_shifts = vec[i64]()  # those that chance picks from; none if the lot is fixed
        self.printed = vec[i64]()  # the family that each spot shows while bare, or NONE
        self.pools = vec[i64]()  # castle pieces by floor and then family
        self.piece_count: i64 = 0
        self.banners: i64 = 0
        self.workers_a_colour: i64 = 0
        self.workers_at_start: i64 = 0
        self.neutral_workers: i64 = 0
        self.workers_per_banner: i64 = 0
        self.neutrals_per_camp: i64 = 0
        self.own_per_neutral: i64 = 0
        self.seals_per_worker: i64 = 0
        self.seals_per_neutral: i64 = 0
        self.seals_for_finisher: i64 = 0
        self.gold_per_square: i64 = 0

    def tiles(self, card: i64) -> list[Tile]:
        """The distinct orientations of the card's tile."""
        return self.shapes[shape_of(card)]
