# crenel: compile
"""Binds the state to the rules, as the core's `Position`."""

from typing import final

from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.refusal import Refusal
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.legal_moves import legal_moves, move_refusal
from crenel.games.ludwig.rules.sampling import redeal
from crenel.games.ludwig.rules.setup import dealt_supply, set_up
from crenel.games.ludwig.rules.turn import make_move


@final
class LudwigPosition(GameState):
    def legal_moves(self) -> list[int]:
        return legal_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return move_refusal(self, move)

    def apply(self, move: i64) -> None:
        make_move(self, move)

    def redeal(self, seat: i64) -> None:
        redeal(self, seat)

    def copy(self) -> "LudwigPosition":
        players = [player.copy() for player in self.players]
        twin = LudwigPosition(self.chance.copy(), self.config, players, self.supply.copy())
        twin.market = self.market[:]
        twin.coins = self.coins[:]
        twin.favors = self.favors
        twin.seat = self.seat
        twin.history = self.history
        twin.priced = self.priced
        twin.phase = self.phase
        twin.round = self.round
        twin.idle_rounds = self.idle_rounds
        twin.master_builder = self.master_builder
        twin.bonus_deck = self.bonus_deck
        twin.put_under_by = self.put_under_by
        twin.drawn = self.drawn
        twin.cleared = self.cleared
        twin.waiting = self.waiting
        twin.placing = self.placing
        twin.rewarding = self.rewarding
        twin.looking = self.looking
        twin.picked = self.picked
        twin.extra_turns = self.extra_turns
        twin.corridor_used = self.corridor_used
        return twin


def new_game(config: Config, chance: Chance) -> LudwigPosition:
    state = LudwigPosition(chance, config, [], dealt_supply(config, chance))
    set_up(state)
    return state
