# crenel: compile
"""Cards as the networks know them: by what their steps do, so that a new card is no stranger."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import Card

VERBS: Final = steps.BLOCK + 1


def no_verbs() -> vec[float]:
    """Units of each verb that fall on a card's owner, and then those that fall on rivals."""
    return vec[float]([0.0] * (2 * VERBS))


def count_verbs(units: vec[float], card: Card, times: float, first: i64 = 0) -> None:
    for at in range(first, i64(len(card.steps))):
        step = card.steps[at]
        units[step.verb + (0 if step.target == steps.ME else VERBS)] += times * float(step.count)


def add_verbs(row: Rows, name: str, units: vec[float]) -> None:
    first = row.place
    for at in range(i64(len(units))):
        if units[at] != 0.0:
            row.place = first + at
            row.add(name, min(units[at], 6.0) / 2.0)
    row.place = first + 2 * VERBS
