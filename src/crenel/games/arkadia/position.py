# crenel: compile
"""Arkadia as a `Position`, and its set-up."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.arkadia import choices, drawing, turns
from crenel.games.arkadia.box import Box
from crenel.games.arkadia.castle import bare_castle
from crenel.games.arkadia.happenings import LOT_PLACED
from crenel.games.arkadia.screen import Screen
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.town import bare_town


@final
class ArkadiaPosition(Table):
    def legal_moves(self) -> list[int]:
        return choices.legal_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return choices.refusal(self, move)

    def apply(self, move: i64) -> None:
        turns.apply(self, move)

    def copy(self) -> "ArkadiaPosition":
        twin = ArkadiaPosition(
            self.chance.copy(),
            self.box,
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
            turns.put_card_back(self)
        drawing.redeal_cards(self, seat)


def set_up(box: Box, chance: Chance) -> ArkadiaPosition:
    screens = [_first_screen(box) for _ in range(box.players)]
    places: i64 = len(box.lot_shifts)
    shift: i64 = box.lot_shifts[chance.below(places)] if places else 0
    town, castle = bare_town(box, shift), bare_castle(box)
    position = ArkadiaPosition(chance, box, town, castle, screens, box.deck[:], [])
    position.neutral_pool = box.neutral_workers
    if places:
        position.announce(LOT_PLACED, NOBODY, box.lot[0] + shift)
    drawing.deal_cards(position)
    turns.begin_turn(position, 0)
    return position


def _first_screen(box: Box) -> Screen:
    screen = Screen([], [], vec[i64]([0, 0, 0, 0]))
    screen.workers = box.workers_at_start
    screen.supply = box.workers_a_colour - box.workers_at_start
    screen.banners = box.banners
    return screen
