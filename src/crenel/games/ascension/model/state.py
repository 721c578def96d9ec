# crenel: compile
"""Everything on the table, and how cards move between hands and piles in the sight of each seat."""

from typing import Final, Literal

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY, Position
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.memory import Memory
from crenel.games.ascension.model.moves import AIM, PLAY, Move
from crenel.games.ascension.model.piles import Hands, Piles
from crenel.games.ascension.model.village import Village

UNFINISHED: Final = -1
ROOF_PLAYED: Final = 0
STALEMATE: Final = 1
TURN_LIMIT: Final = 2
Ending = Literal["roof", "stalemate", "turn_limit"]
ENDINGS: Final[tuple[Ending, ...]] = ("roof", "stalemate", "turn_limit")


class GameState(Position):
    def __init__(
        self,
        config: Config,
        chance: Chance,
        hands: Hands,
        piles: Piles,
        villages: vec[Village],
        memories: vec[Memory],
    ) -> None:
        super().__init__(chance)
        self.config: Final = config
        self.hands: Final = hands
        self.piles: Final = piles
        self.villages: Final = villages
        self.memories: Final = memories
        self.turn: i64 = 1
        self.step: i64 = PLAY
        self.idle_turns: i64 = 0
        self.ending: i64 = UNFINISHED
        # The attack being aimed, its hits to come, and the rival that it must keep to, if any.
        self.attack: Card | None = None
        self.hits_left: i64 = 0
        self.victim: i64 = NOBODY

    def seat_at(self, offset: i64) -> i64:
        """The seat so many on from the mover's."""
        seat = self.seat + offset
        return seat if seat < self.config.players else seat - self.config.players

    def card_of(self, move: Move) -> Card | None:
        return self.attack if move.step == AIM else move.card

    def lose_openly(self, seat: i64, card: i64) -> None:
        self.hands.add(seat, card, -1)
        size = self.hands.size(seat)
        for onlooker in range(self.config.players):
            if onlooker != seat:
                self.memories[onlooker].saw_loss(seat, card, size)

    def gain_openly(self, seat: i64, card: i64) -> None:
        self.hands.add(seat, card, 1)
        for onlooker in range(self.config.players):
            if onlooker != seat:
                self.memories[onlooker].saw_gain(seat, card)

    def discard(self, seat: i64, card: i64) -> None:
        self.lose_openly(seat, card)
        self.piles.discard(card)

    def take_from_pile(self, seat: i64, count: i64) -> tuple[int, ...]:
        pile_size: i64 = len(self.piles.pile)
        for onlooker in range(self.config.players):
            if onlooker != seat:
                self.memories[onlooker].missed_draw(seat, count, pile_size)
        drawn = self._take_top(seat)
        for _ in range(count - 1):
            drawn += self._take_top(seat)
        return drawn

    def _take_top(self, seat: i64) -> tuple[int, ...]:
        card = self.piles.draw()
        self.hands.add(seat, card, 1)
        self.memories[seat].drew(card)
        return self.config.cards[card].alone
