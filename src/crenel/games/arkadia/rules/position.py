# crenel: compile
"""The state with its rules attached, as the search and `State` use it."""

from typing import final

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import sampling, turn
from crenel.games.arkadia.rules.legal_moves import legal_moves, move_refusal


@final
class ArkadiaPosition(GameState):
    def legal_moves(self) -> list[int]:
        return legal_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return move_refusal(self, move)

    def apply(self, move: i64) -> None:
        turn.make_move(self, move)

    def copy(self) -> "ArkadiaPosition":
        twin = ArkadiaPosition(
            self.chance.copy(),
            self.config,
            self.town.copy(),
            self.castle,
            [screen.copy() for screen in self.screens],
            self.stack[:],
            self.open_cards.copy(),
        )
        twin.seat = self.seat
        twin.history = self.history
        twin.neutral_pool = self.neutral_pool
        twin.turn = self.turn
        twin.turns_left = self.turns_left
        twin.passes = self.passes
        twin.ending = self.ending
        twin.phase = self.phase
        twin.card = self.card
        twin.orientation = self.orientation
        twin.placed = self.placed[:]
        twin.pieces_due = self.pieces_due
        return twin

    def redeal(self, seat: i64) -> None:
        sampling.redeal(self, seat)
