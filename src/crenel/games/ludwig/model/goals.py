# crenel: compile
"""What is printed on a King's Favor or a Bonus card."""

from typing import Final, Literal, final, get_args

from mypy_extensions import i64

TILES: Final = 0
SQUARE_FEET: Final = 1
EXTERNAL_DOORS: Final = 2
MONEY: Final = 3
ALL_SIZES: Final = 4
ALL_TYPES: Final = 5
Measure = Literal["tiles", "square_feet", "external_doors", "money", "all_sizes", "all_types"]
MEASURES: Final[tuple[Measure, ...]] = get_args(Measure)

# A tile's traits are bits: the eight types, then these, then the sizes.
TRAITS: Final = [
    "complete", "incomplete", "all", "small", "large", "round", "square", "hallway", "stairs"
]  # fmt: skip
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
