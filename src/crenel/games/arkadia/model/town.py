# crenel: compile
"""What stands on the board: the lot, buildings and workers."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.geometry.grid import Grid, Tile, border_at
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NONE
from crenel.games.arkadia.model.moves import ORIENTATIONS

# What a square holds. From 0 up it is a building's number; from WORKER down, a worker by owner.
FREE: Final = -1
LOT: Final = -2
EDGE: Final = -3
WORKER: Final = -4

CORNER_BITS: Final = 12


@final
class Building:
    """A laid tile. It never changes, so copies of a town share it."""

    def __init__(
        self, config: Config, number: i64, card: i64, orientation: i64, corner: i64
    ) -> None:
        self.number = number
        self.card = card
        self.orientation = orientation
        self.corner = corner
        self.tile: Final = config.tiles(card)[orientation]
        self.border: Final = border_at(config.grid, self.tile, corner)


@final
class Town:
    def __init__(
        self,
        grid: Grid,
        lot_shift: i64,
        holds: vec[i64],
        free_rows: vec[i64],
        built_rows: vec[i64],
        unfinished_rows: vec[i64],
        buildings: list[Building],
        unfinished: list[Building],
        laid: vec[i64],
    ) -> None:
        self.grid: Final = grid
        self.lot_shift = lot_shift
        self.holds: Final = holds
        self.free_rows: Final = free_rows
        self.built_rows: Final = built_rows  # buildings and the lot
        self.unfinished_rows: Final = unfinished_rows
        # These two lists are replaced and never changed, so copies share them.
        self.buildings = buildings
        self.unfinished = unfinished
        # So is this: each building's card, orientation and corner in one number, quick to read.
        self.laid = laid

    def copy(self) -> "Town":
        return Town(
            self.grid,
            self.lot_shift,
            self.holds[:],
            self.free_rows[:],
            self.built_rows[:],
            self.unfinished_rows[:],
            self.buildings,
            self.unfinished,
            self.laid,
        )

    def owner_at(self, square: i64) -> i64:
        """Whose worker stands there: a seat, NEUTRAL or NONE."""
        held = self.holds[square]
        return i64(WORKER) - held if held <= WORKER else i64(NONE)

    def worker_rows(self) -> vec[i64]:
        found = rows.all_but(self.grid, self.free_rows)
        for y in range(self.grid.height):
            found[y] &= ~self.built_rows[y]
        return found

    def is_built(self, square: i64) -> bool:
        """Whether a building or the lot is there."""
        held = self.holds[square]
        return held >= 0 or held == LOT

    def is_next_to(self, square: i64, held: i64) -> bool:
        """Whether the square shares an edge with that building, or with the LOT."""
        side: i64 = 0
        while side < 4 and self.holds[self.grid.neighbour(square, side)] != held:
            side += 1
        return side < 4

    def needs(self, building: Building) -> i64:
        """How many squares next to it are still free."""
        return self._count_by(building, FREE)

    def is_surrounded(self, building: Building) -> bool:
        return all(self.holds[square] != FREE for square in building.border)

    def workers_by(self, building: Building, owner: i64) -> i64:
        return self._count_by(building, WORKER - owner)

    def _count_by(self, building: Building, held: i64) -> i64:
        count: i64 = 0
        for square in building.border:
            if self.holds[square] == held:
                count += 1
        return count

    def lay(self, config: Config, card: i64, orientation: i64, corner: i64) -> Building:
        building = Building(config, len(self.buildings), card, orientation, corner)
        for step in building.tile.steps:
            self.build_on(corner + step, building.number)
            rows.include(self.grid, self.unfinished_rows, corner + step)
        self.buildings = [*self.buildings, building]
        self.unfinished = [*self.unfinished, building]
        self.laid = append(
            self.laid[:], (card * ORIENTATIONS + orientation) << CORNER_BITS | corner
        )
        return building

    def finish(self, building: Building) -> None:
        for step in building.tile.steps:
            rows.exclude(self.grid, self.unfinished_rows, building.corner + step)
        self.unfinished = [other for other in self.unfinished if other is not building]

    def build_on(self, square: i64, held: i64) -> None:
        self.holds[square] = held
        rows.exclude(self.grid, self.free_rows, square)
        rows.include(self.grid, self.built_rows, square)

    def stand(self, square: i64, owner: i64) -> None:
        self.holds[square] = WORKER - owner
        rows.exclude(self.grid, self.free_rows, square)

    def lift(self, square: i64) -> None:
        self.holds[square] = FREE
        rows.include(self.grid, self.free_rows, square)


def card_laid(laid: i64) -> i64:
    return (laid >> CORNER_BITS) // ORIENTATIONS


def tile_laid(config: Config, laid: i64) -> Tile:
    return config.tiles(card_laid(laid))[(laid >> CORNER_BITS) % ORIENTATIONS]


def corner_laid(laid: i64) -> i64:
    return laid & ((1 << CORNER_BITS) - 1)


def bare_town(config: Config, lot_shift: i64) -> Town:
    grid = config.grid
    free: i64 = FREE
    holds = vec[i64]([free] * (grid.area + 1))
    holds[grid.area] = EDGE
    nothing = rows.no_rows(grid)
    town = Town(
        grid,
        lot_shift,
        holds,
        rows.all_but(grid, nothing),
        nothing[:],
        nothing[:],
        [],
        [],
        vec[i64](),
    )
    for square in config.lot:
        town.build_on(square + lot_shift, LOT)
    return town
