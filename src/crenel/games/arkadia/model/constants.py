# crenel: compile
"""The numbers that stand for families, owners, endings and cards."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

FAMILIES: Final = 4
FLOORS: Final = 3
# The owner of a neutral worker: one past the last seat that there can be.
NEUTRAL: Final = 4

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
