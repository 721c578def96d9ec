# crenel: compile
"""King's Favors and Bonus cards: what each measures, and what it pays."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.tiles import CORRIDOR

TILES: Final = 0
SQUARE_FEET: Final = 1
EXTERNAL_DOORS: Final = 2
MONEY: Final = 3
ALL_SIZES: Final = 4
ALL_TYPES: Final = 5
MEASURES: Final = ["tiles", "square_feet", "external_doors", "money", "all_sizes", "all_types"]

# A tile's traits are bits: the eight types, then these, then the sizes.
TRAITS: Final = [
    "complete",
    "incomplete",
    "all",
    "small",
    "large",
    "round",
    "square",
    "hallway",
    "stairs",
]
COMPLETE: Final = 1 << 8
INCOMPLETE: Final = 1 << 9


@final
class Goal:
    """A Favor, or a Bonus card that pays `points` for every full `per`.

    `traits` selects the tiles to count; for ALL_SIZES and ALL_TYPES it is the set to collect.
    """

    def __init__(self, name: str, measure: i64, traits: i64, per: i64, points: i64) -> None:
        self.id = name
        self.measure = measure
        self.traits = traits
        self.per = per
        self.points = points

    def count(self, castle: Castle, money: i64) -> i64:
        if self.measure == MONEY:
            return money
        count: i64 = 0
        if self.measure == EXTERNAL_DOORS:
            for door in castle.external_doors():
                if castle.tiles[door.owner].tile.type != CORRIDOR:
                    count += 1
        elif self.measure == ALL_SIZES or self.measure == ALL_TYPES:
            count = 0 if self.missing(castle) else 1
        else:
            for index, placed in enumerate(castle.tiles):
                state: i64 = COMPLETE if castle.is_complete(index) else INCOMPLETE
                if (placed.tile.traits | state) & self.traits:
                    count += placed.tile.square_feet if self.measure == SQUARE_FEET else 1
        return count

    def missing(self, castle: Castle) -> i64:
        """The traits of the set that no tile has yet."""
        missing = self.traits
        for placed in castle.tiles:
            missing &= ~placed.tile.traits
        return missing

    def worth(self, count: i64) -> i64:
        return self.points * (count // self.per)


def favor_points(count: i64, counts: vec[i64], places: vec[i64]) -> i64:
    """A Favor's pay for one of `counts`. Ties share their places' points, rounded down."""
    if count == 0:
        return 0
    ahead: i64 = 0
    tied: i64 = 0
    for other in counts:
        if other > count:
            ahead += 1
        elif other == count:
            tied += 1
    shared: i64 = 0
    for place in range(ahead, min(ahead + tied, len(places))):
        shared += places[place]
    return shared // tied
