"""What the coach needs of a game, to tell hints apart and to give its reasons."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from crenel.core.position import Position
from crenel.util.json_data import JsonData

P = TypeVar("P", bound=Position)


class CoachAdapter(ABC, Generic[P]):
    # By how much a mover's samples overstate the log of their odds, once the game is nearly over.
    optimism = 0.0
    # Log odds are divided by 1 + this times the share of the game left, since people lose leads.
    doubt = 0.0

    @abstractmethod
    def round(self, position: P) -> int:
        """The round being played, from 1, by which a review names a turn."""

    @abstractmethod
    def aims(self, before: P, moves: list[int], after: P) -> set[Hashable]:
        """What one seat's run of moves is for, without its details. Never empty.

        Turns that share an aim are one idea, so no two hints do. Once a turn is begun, the details
        that are left become the aims.
        """

    @abstractmethod
    def consequences(self, before: P, after: P) -> Sequence[JsonData]:
        """Facts about one seat's run of moves that no move's description holds, each with a `kind`.

        The last move may have drawn chance, on which they must not depend.
        """
