# crenel: compile
"""Which number stands for which move."""

from typing import Any, Final, final

from mypy_extensions import i64

from crenel.games.arkadia.model.constants import FAMILIES

PASS: Final = 0
DONE: Final = 1
END: Final = 2
USE_BANNER: Final = 3
DRAW_FROM_STACK: Final = 4
ORIENTATIONS: Final = 8


@final
class Numbering:
    """After the five plain moves come runs of one kind. Each field is its run's first number."""

    def __init__(self, cards: i64, area: i64, rim: i64, most_seals: i64) -> None:
        self.rim = rim
        self.most_seals = most_seals
        self.card: i64 = DRAW_FROM_STACK + 1
        self.take: i64 = self.card + cards
        self.turn: i64 = self.take + cards
        self.lay: i64 = self.turn + ORIENTATIONS
        self.worker: i64 = self.lay + area
        self.neutral: i64 = self.worker + area
        self.castle: i64 = self.neutral + area
        self.sell: i64 = self.castle + FAMILIES * rim
        self.count: i64 = self.sell + FAMILIES * most_seals
        # Each as a ready Python object, so that listing a hundred moves allocates none.
        self.objects: Final[list[Any]] = list(range(int(self.count)))

    def piece(self, family: i64, spot: i64) -> i64:
        return self.castle + family * self.rim + spot

    def piece_family(self, move: i64) -> i64:
        return (move - self.castle) // self.rim

    def piece_spot(self, move: i64) -> i64:
        return (move - self.castle) % self.rim

    def sale(self, family: i64, count: i64) -> i64:
        return self.sell + family * self.most_seals + count - 1

    def sale_family(self, move: i64) -> i64:
        return (move - self.sell) // self.most_seals

    def sale_count(self, move: i64) -> i64:
        return (move - self.sell) % self.most_seals + 1
