# crenel: compile
"""Arkadia as a `Position`, and its set-up."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.arkadia.model.castle import bare_castle
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.events import LOT_PLACED
from crenel.games.arkadia.model.screen import Screen
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import bare_town
from crenel.games.arkadia.rules import legal_moves as choices
from crenel.games.arkadia.rules import sampling, turn


@final
class ArkadiaPosition(GameState):
    def legal_moves(self) -> list[int]:
        return choices.legal_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return choices.refusal(self, move)

    def apply(self, move: i64) -> None:
        turn.apply(self, move)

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
        # All else behind the screens follows from public moves.
        if seat != self.seat:
            turn.put_card_back(self)
        sampling.redeal_cards(self, seat)


def set_up(config: Config, chance: Chance) -> ArkadiaPosition:
    screens = [_first_screen(config) for _ in range(config.players)]
    places: i64 = len(config.lot_shifts)
    shift: i64 = config.lot_shifts[chance.below(places)] if places else 0
    town, castle = bare_town(config, shift), bare_castle(config)
    position = ArkadiaPosition(chance, config, town, castle, screens, config.deck[:], [])
    position.neutral_pool = config.neutral_workers
    if places:
        position.announce(LOT_PLACED, NOBODY, config.lot[0] + shift)
    sampling.deal_cards(position)
    turn.begin_turn(position, 0)
    return position


def _first_screen(config: Config) -> Screen:
    screen = Screen([], [], vec[i64]([0, 0, 0, 0]))
    screen.workers = config.workers_at_start
    screen.supply = config.workers_a_colour - config.workers_at_start
    screen.banners = config.banners
    return screen
