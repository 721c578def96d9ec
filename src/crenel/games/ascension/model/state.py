# crenel: compile
"""Everything on the table, and how cards move between hands and piles in the sight of each seat."""

from typing import Final, Literal

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import Position
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.memory import Memory
from crenel.games.ascension.model.moves import AIM, CHOOSE, PLAY, Move
from crenel.games.ascension.model.piles import Hands, Piles
from crenel.games.ascension.model.task import Task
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
        self.decisions: i64 = 0  # made so far
        # Whose turn it is. `seat` is another while that one answers or carries out a card.
        self.active: i64 = 0
        self.task: Task | None = None  # the card being carried out, on top of those that wait
        # What this turn has left, and has used.
        self.plays_left: i64 = config.plays_per_turn
        self.plays_made: i64 = 0
        self.has_passed = False
        self.triggers: i64 = 0
        self.worked: i64 = 0  # a bit for each card that has worked "each turn"
        # Tallies. Blocks last for one attack, and wards until their seat's next turn.
        self.blocks: i64 = 0
        self.wards: i64 = 0
        self.skips: i64 = 0
        self.owed_plays: i64 = 0

    def seat_at(self, offset: i64) -> i64:
        """The seat so many on from the mover's."""
        seat = self.seat + offset
        return seat if seat < self.config.players else seat - self.config.players

    def card_of(self, move: Move) -> Card | None:
        task = self.task
        return task.card if task is not None and move.step in (AIM, CHOOSE) else move.card

    def is_turn_start(self) -> bool:
        return self.step == PLAY and self.plays_made == 0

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
