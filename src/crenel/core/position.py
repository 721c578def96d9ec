# crenel: compile
"""The part of a game that runs in the search loop."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.history import EVERYONE, Entry
from crenel.core.refusal import Refusal

NOBODY: Final = -1


class Position:
    """Everything on the table, secrets included. `State` is its public face."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.seat: i64 = 0  # who decides now; NOBODY once the game is over
        self.history: Entry | None = None

    @abstractmethod
    def legal_moves(self) -> list[int]:
        """A new sorted list, never empty. Not called once the game is over."""

    @abstractmethod
    def refusal(self, move: i64) -> Refusal | None:
        """Why a move in `range(move_count)` is illegal, judged from what the mover knows."""

    @abstractmethod
    def apply(self, move: i64) -> None:
        """Makes a legal move, and goes on to the next decision."""

    @abstractmethod
    def copy(self) -> "Position":
        """An independent position, with its own generator and the same seat and history."""

    @abstractmethod
    def redeal(self, seat: i64) -> None:
        """Deals afresh all that `seat` does not know, and forgets what only others knew.

        The result may depend only on the seat's knowledge and on `self.chance`.
        """

    def announce(self, kind: i64, seat: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> None:
        """Adds an event that everyone sees whole."""
        self.history = Entry(self.history, kind, seat, a, b, c, (), EVERYONE)

    def confide(
        self,
        witnesses: i64,
        detail: tuple[int, ...],
        kind: i64,
        seat: i64,
        a: i64 = 0,
        b: i64 = 0,
        c: i64 = 0,
    ) -> None:
        """Adds an event whose `detail` is seen only by `witnesses`: seat bits, or EVERYONE."""
        self.history = Entry(self.history, kind, seat, a, b, c, detail, witnesses)
