# crenel: compile
"""Everything on the table in a game in progress."""

from typing import Final

from librt.vecs import pop, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import Position
from crenel.games.arkadia.geometry.grid import Tile
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.castle import Castle
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NONE
from crenel.games.arkadia.model.screen import Screen
from crenel.games.arkadia.model.town import Town


class GameState(Position):
    def __init__(
        self,
        chance: Chance,
        config: Config,
        town: Town,
        castle: Castle,
        screens: list[Screen],
        stack: vec[i64],
        open_cards: list[int],
    ) -> None:
        super().__init__(chance)
        self.config: Final = config
        self.town: Final = town
        self.castle = castle
        self.screens: Final = screens
        self.stack = stack  # its top is the last
        self.open_cards = open_cards
        self.neutral_pool: i64 = 0
        self.turn: i64 = 0
        self.turns_left: i64 = NONE  # after this one, once the last round has begun
        self.passes: i64 = 0  # in a row, with no banner used
        self.ending: i64 = NONE
        # The turn in progress.
        self.phase: i64 = phases.ACTION
        self.card: i64 = NONE
        self.orientation: i64 = NONE
        self.placed = vec[i64]()  # the squares of this action's workers
        self.pieces_due: i64 = 0

    def mover(self) -> Screen:
        return self.screens[self.seat]

    def holds_tile(self) -> bool:
        return self.phase == phases.ORIENT or self.phase == phases.LAY

    def shown_phase(self, to_mover: bool) -> i64:
        """A card is picked and turned behind the screen."""
        return i64(phases.ACTION) if self.holds_tile() and not to_mover else self.phase

    def may_deploy(self) -> bool:
        return self.phase == phases.ACTION or self.phase == phases.DEPLOY

    def rim_square(self, spot: i64) -> i64:
        return self.config.rim[spot] + self.town.lot_shift

    def tile(self) -> Tile:
        """The tile about to be laid."""
        return self.config.tiles(self.card)[self.orientation]

    def top_card(self) -> i64:
        """Takes it off the stack."""
        rest, card = pop(self.stack)
        self.stack = rest
        return card
