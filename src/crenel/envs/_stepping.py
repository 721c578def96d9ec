# crenel: compile
"""The loop of a batch: plays and observes every game without returning to Python."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.encoder import Buffers, Encoder, zeros
from crenel.core.position import NOBODY, Position


@final
class Stepper:
    """Keeps each game's moves in place of its history, which would crowd the processor's cache."""

    def __init__(self, size: i64, encoder: Encoder, out: Buffers) -> None:
        self.positions: Final[list[Position]] = []
        self.seats: Final = zeros(size)
        self._moves: Final = vec[vec[i64]]([vec[i64]() for _ in range(size)])
        self._encoder: Final = encoder
        self._out: Final = out

    def deal(self, row: i64, position: Position) -> None:
        """Rows are first dealt in order."""
        if row == len(self.positions):
            self.positions.append(position)
        self.positions[row] = position
        self._moves[row] = vec[i64](capacity=128)

    def moves(self, row: i64) -> list[int]:
        return list(self._moves[row])

    def apply(self, row: i64, move: i64) -> Position:
        position = self.positions[row]
        position.apply(move)
        position.history = None
        self._moves[row] = append(self._moves[row], move)
        return position

    def play(self, actions: vec[i64]) -> list[int]:
        """The actions are legal. Returns the games that have ended, and observes the others."""
        ended: list[int] = []
        for row in range(i64(len(actions))):
            position = self.apply(row, actions[row])
            if position.seat == NOBODY:
                ended.append(row)
            else:
                self.observe(row, position)
        return ended

    def observe(self, row: i64, position: Position) -> None:
        moves = position.legal_moves()
        self.seats[row] = position.seat
        self._out.write(row, self._encoder, position, position.seat, moves)


def first_illegal(actions: vec[i64], masks: bytearray, move_count: i64) -> int | None:
    for row in range(i64(len(actions))):
        move = actions[row]
        if not (0 <= move < move_count and masks[row * move_count + move]):
            return row
    return None
