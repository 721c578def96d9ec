# crenel: compile
"""The state, joined to the rules that the core calls."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ascension.model.memory import Memory
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.rules.legal_moves import legal_moves, move_refusal
from crenel.games.ascension.rules.sampling import redeal
from crenel.games.ascension.rules.turn import make_move


@final
class AscensionPosition(GameState):
    def legal_moves(self) -> list[int]:
        return legal_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return move_refusal(self, self.config.moves[move])

    def apply(self, move: i64) -> None:
        make_move(self, self.config.moves[move])

    def redeal(self, seat: i64) -> None:
        redeal(self, seat)

    def copy(self) -> "AscensionPosition":
        hands, piles = self.hands.copy(), self.piles.copy()
        memories = vec[Memory]([memory.copy() for memory in self.memories])
        twin = AscensionPosition(
            self.config, self.chance.copy(), hands, piles, self.villages[:], memories
        )
        twin.seat = self.seat
        twin.history = self.history
        twin.turn = self.turn
        twin.step = self.step
        twin.idle_turns = self.idle_turns
        twin.ending = self.ending
        twin.decisions = self.decisions
        twin.active = self.active
        twin.task = None if self.task is None else self.task.copy()
        twin.plays_left = self.plays_left
        twin.plays_made = self.plays_made
        twin.has_passed = self.has_passed
        twin.triggers = self.triggers
        twin.worked = self.worked
        twin.blocks = self.blocks
        twin.wards = self.wards
        twin.skips = self.skips
        twin.owed_plays = self.owed_plays
        return twin
