# crenel: compile
"""The game's fixed words, and the numbers that stand for them."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

FAMILY_NAMES: Final = ("cloth", "spice", "carpenters", "silversmiths")
FAMILIES: Final = 4
FLOORS: Final = 3
# The owner of a neutral worker: one past the last seat that there can be.
NEUTRAL: Final = 4

# The phases of a turn.
ACTION: Final = 0
ORIENT: Final = 1
LAY: Final = 2
DRAW: Final = 3
DEPLOY: Final = 4
CASTLE: Final = 5
BANNER: Final = 6
SELL: Final = 7
OVER: Final = 8
PHASE_NAMES: Final = (
    "action", "orient", "lay", "draw", "deploy", "castle", "banner", "sell", "over",
)  # fmt: skip

# The endings.
ALL_PIECES: Final = 0
SECOND_FLOOR: Final = 1
BLOCKED: Final = 2
ENDING_NAMES: Final = ("all_pieces", "second_floor", "blocked")


def card_of(shape: i64, family: i64) -> i64:
    return shape * FAMILIES + family


def shape_of(card: i64) -> i64:
    return card // FAMILIES


def family_of(card: i64) -> i64:
    return card % FAMILIES
