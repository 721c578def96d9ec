# crenel: compile
"""A small count for every seat, packed in one number so that a state stays cheap to copy."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ascension.model.steps import COUNT_LIMIT

BITS: Final = 8
MASK: Final = (1 << BITS) - 1


def tally(packed: i64, seat: i64) -> i64:
    return (packed >> (seat * BITS)) & MASK


def added(packed: i64, seat: i64, more: i64) -> i64:
    """Anything past the limit is lost."""
    before = tally(packed, seat)
    return packed + ((min(before + more, i64(COUNT_LIMIT)) - before) << (seat * BITS))


def cleared(packed: i64, seat: i64) -> i64:
    return added(packed, seat, -tally(packed, seat))
