# crenel: compile
"""The castle: its floors, its pools of pieces, and the prices that it shows."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, FLOORS, NONE

LAST_POOL: Final = (FLOORS - 1) * FAMILIES


@final
class Castle:
    """It never changes, so copies of a position share it. Floors count from 0 here."""

    def __init__(self, config: Config, pieces: vec[i64], pools: vec[i64], placed: i64) -> None:
        self.config = config
        self.pieces = pieces  # by floor and then spot: a family, or NONE
        self.pools = pools  # by floor and then family
        self.placed = placed

    def floor(self) -> i64:
        """The floor being built. A floor is filled before the next begins."""
        return min(self.placed // len(self.config.rim), FLOORS - 1)

    def pieces_left(self) -> i64:
        return self.config.piece_count - self.placed

    def in_pool(self, family: i64) -> i64:
        """How many such pieces the current floor's pool has."""
        return self.pools[self.floor() * FAMILIES + family]

    def piece_at(self, floor: i64, spot: i64) -> i64:
        return self.pieces[floor * len(self.config.rim) + spot]

    def is_open(self, spot: i64) -> bool:
        return self.piece_at(self.floor(), spot) == NONE

    def shows(self, spot: i64) -> i64:
        """The family seen from above, or NONE. A piece hides what lies below it."""
        floor: i64 = FLOORS - 1
        while floor >= 0 and self.piece_at(floor, spot) == NONE:
            floor -= 1
        return self.piece_at(floor, spot) if floor >= 0 else self.config.printed[spot]

    def price(self, family: i64) -> i64:
        squares: i64 = 0
        for spot in range(len(self.config.rim)):
            if self.shows(spot) == family:
                squares += 1
        return squares * self.config.gold_per_square

    def prices(self) -> list[int]:
        return [self.price(family) for family in range(FAMILIES)]

    def worth(self, seals: vec[i64]) -> i64:
        """The gold that the seals would bring now."""
        gold: i64 = 0
        for family in range(FAMILIES):
            gold += seals[family] * self.price(family)
        return gold

    def next_piece_fills_floor(self) -> bool:
        return (self.placed + 1) % len(self.config.rim) == 0

    def with_piece(self, family: i64, spot: i64) -> "Castle":
        floor = self.floor()
        pieces, pools = self.pieces[:], self.pools[:]
        pieces[floor * len(self.config.rim) + spot] = family
        pools[floor * FAMILIES + family] -= 1
        if self.next_piece_fills_floor() and floor < FLOORS - 1:
            for spare in range(FAMILIES):
                pools[LAST_POOL + spare] += pools[floor * FAMILIES + spare]
                pools[floor * FAMILIES + spare] = 0
        return Castle(self.config, pieces, pools, self.placed + 1)


def bare_castle(config: Config) -> Castle:
    pieces = vec[i64](capacity=FLOORS * len(config.rim))
    for _ in range(FLOORS * len(config.rim)):
        pieces = append(pieces, NONE)
    return Castle(config, pieces, config.pools, 0)
