# crenel: compile
"""The castle: its floors and its pools of pieces."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, FLOORS, NONE


@final
class Castle:
    """It never changes, so copies of a position share it. Floors count from 0 here."""

    def __init__(self, config: Config, pieces: vec[i64], pools: vec[i64], placed: i64) -> None:
        self.config: Final = config
        self.pieces: Final = pieces  # by floor and then spot: a family, or NONE
        self.pools: Final = pools  # by floor and then family
        self.placed = placed
        # What each spot shows from above, or NONE: a piece hides what lies below it.
        self.shows: Final = config.printed[:]
        self.heights: Final = config.printed[:]
        self.squares_showing: Final = vec[i64]([0, 0, 0, 0])  # by family
        for spot in range(i64(len(config.rim))):
            floor: i64 = 0
            while floor < FLOORS and pieces[floor * len(config.rim) + spot] != NONE:
                self.shows[spot] = pieces[floor * len(config.rim) + spot]
                floor += 1
            self.heights[spot] = floor
            if self.shows[spot] != NONE:
                self.squares_showing[self.shows[spot]] += 1

    def floor(self) -> i64:
        """The floor being built. A floor is filled before the next begins."""
        return min(self.placed // len(self.config.rim), FLOORS - 1)

    def floor_left(self) -> i64:
        return (self.floor() + 1) * len(self.config.rim) - self.placed

    def pieces_left(self) -> i64:
        return self.config.piece_count - self.placed

    def in_pool(self, family: i64) -> i64:
        """How many such pieces the current floor's pool has."""
        return self.pools[self.floor() * FAMILIES + family]

    def piece_at(self, floor: i64, spot: i64) -> i64:
        return self.pieces[floor * len(self.config.rim) + spot]

    def is_open(self, spot: i64) -> bool:
        return self.piece_at(self.floor(), spot) == NONE


def bare_castle(config: Config) -> Castle:
    none: i64 = NONE
    return Castle(config, vec[i64]([none] * (FLOORS * len(config.rim))), config.pools, 0)
