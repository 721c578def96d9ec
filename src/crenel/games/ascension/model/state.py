# crenel: compile
"""Everything on the table, and how cards move between hands and piles in the sight of each seat."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY, Position
from crenel.core.refusal import Refusal
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.config import PLAY, Config
from crenel.games.ascension.model.events import DEALT, DREW, RESHUFFLED, TURN_BEGAN
from crenel.games.ascension.model.memory import Memory, blank_memory
from crenel.games.ascension.model.piles import Hands, Piles, empty_hands
from crenel.games.ascension.model.village import EMPTY_VILLAGE, Village
from crenel.games.ascension.rules.legal_moves import list_moves, move_refusal
from crenel.games.ascension.rules.sampling import deal_unseen
from crenel.games.ascension.rules.turn import UNFINISHED, make_move


@final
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

    def legal_moves(self) -> list[int]:
        return list_moves(self)

    def refusal(self, move: i64) -> Refusal | None:
        return move_refusal(self, self.config.moves[move])

    def apply(self, move: i64) -> None:
        make_move(self, self.config.moves[move])

    def copy(self) -> "GameState":
        twin = GameState(
            self.config,
            self.chance.copy(),
            self.hands.copy(),
            self.piles.copy(),
            self.villages[:],
            vec[Memory]([memory.copy() for memory in self.memories]),
        )
        twin.seat = self.seat
        twin.history = self.history
        twin.turn = self.turn
        twin.step = self.step
        twin.idle_turns = self.idle_turns
        twin.ending = self.ending
        twin.attack = self.attack
        twin.hits_left = self.hits_left
        twin.victim = self.victim
        return twin

    def redeal(self, seat: i64) -> None:
        deal_unseen(self.config, seat, self.memories[seat], self.hands, self.piles, self.chance)
        for rival in range(self.config.players):
            if rival != seat:
                self.memories[rival] = blank_memory(self.config)

    def is_full(self, village: Village) -> bool:
        """Whether its castle takes no more Towers or Blessings."""
        return village.height >= self.config.castle_height

    def draws(self, seat: i64) -> i64:
        return self.config.granary_draw if self.villages[seat].granaries else 1

    def excess(self) -> i64:
        """How many cards the mover holds over the hand limit."""
        over = self.hands.size(self.seat) - self.config.hand_limit
        return over if self.config.hand_limit and over > 0 else 0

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

    def draw(self, seat: i64, count: i64) -> None:
        """The discards are shuffled only when a card is needed and the pile is empty."""
        piles = self.piles
        if piles.are_empty():
            self.announce(DREW, seat, 0)
        while count > 0 and not piles.are_empty():
            if len(piles.pile) == 0:
                self._reshuffle()
            batch = min(count, i64(len(piles.pile)))
            self.take_from_pile(seat, batch, DREW)
            count -= batch

    def take_from_pile(self, seat: i64, count: i64, happening: i64) -> None:
        pile_size: i64 = len(self.piles.pile)
        for onlooker in range(self.config.players):
            if onlooker != seat:
                self.memories[onlooker].missed_draw(seat, count, pile_size)
        drawn = self._take_top(seat)
        for _ in range(count - 1):
            drawn += self._take_top(seat)
        self.confide(1 << seat, drawn, happening, seat, count)

    def _take_top(self, seat: i64) -> tuple[int, ...]:
        card = self.piles.draw()
        self.hands.add(seat, card, 1)
        self.memories[seat].drew(card)
        return self.config.cards[card].alone

    def _reshuffle(self) -> None:
        self.piles.reshuffle(self.chance)
        for memory in self.memories:
            memory.saw_shuffle(self.piles.pile)
        self.announce(RESHUFFLED, NOBODY, len(self.piles.pile))


def set_up(config: Config, chance: Chance) -> GameState:
    piles = Piles(config.deck[:], config.deck[:0])
    chance.shuffle(piles.pile)
    hands = empty_hands(config.players, config.kinds)
    villages = vec[Village]([EMPTY_VILLAGE] * config.players)
    memories = vec[Memory]([blank_memory(config) for _ in range(config.players)])
    state = GameState(config, chance, hands, piles, villages, memories)
    if config.starting_hand:
        for seat in range(config.players):
            state.take_from_pile(seat, config.starting_hand, DEALT)
    state.announce(TURN_BEGAN, state.seat, state.turn)
    return state
