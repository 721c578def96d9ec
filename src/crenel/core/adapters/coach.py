"""What the coach needs of a game, to tell hints apart and to give its reasons."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from crenel.core.position import Position
from crenel.util.json_data import JsonData

P = TypeVar("P", bound=Position)


class CoachAdapter(ABC, Generic[P]):
    @abstractmethod
    def is_main_choice(self, position: P, move: int) -> bool:
        """Whether the move is the main choice of a turn, or part of it. Hints differ in those."""

    @abstractmethod
    def consequences(self, before: P, after: P) -> Sequence[JsonData]:
        """Facts about one seat's run of moves that no move's description holds, each with a `kind`.

        The last move may have drawn chance, on which they must not depend.
        """
