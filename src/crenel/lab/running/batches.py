"""The unit of work: a stretch of numbered games, of whatever kind."""

import time
from typing import Any, NamedTuple, Protocol


class Playable(Protocol):
    """Numbered games, each of which follows from its number alone. It must pickle."""

    @property
    def key(self) -> str:
        """Equal for series that play the same games."""

    @property
    def games(self) -> int: ...

    @property
    def trials(self) -> int:
        """How many of the first games are several times the work."""

    def packed(self, numbers: range) -> Any:
        """Plays these games, and gives what the store keeps of them."""


class Batch(NamedTuple):
    series: Playable
    first: int
    size: int


def play_batch(batch: Batch) -> tuple[Any, float]:
    """The games, packed, and the seconds that they took."""
    began = time.perf_counter()
    packed = batch.series.packed(range(batch.first, batch.first + batch.size))
    return packed, time.perf_counter() - began
