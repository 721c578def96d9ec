# crenel: compile
"""Everything on the table, and how cards move between hands and piles in the sight of each seat."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY, Position
from crenel.core.refusal import Refusal
from crenel.games.ascension.box import PLAY, Box
from crenel.games.ascension.cards import Card
from crenel.games.ascension.happenings import DEALT, DREW, RESHUFFLED, TURN_BEGAN
from crenel.games.ascension.legality import list_moves, move_refusal
from crenel.games.ascension.memory import Memory, blank_memory
from crenel.games.ascension.piles import Hands, Piles, empty_hands
from crenel.games.ascension.sampling import deal_unseen
from crenel.games.ascension.turn import UNFINISHED, make_move
from crenel.games.ascension.village import EMPTY_VILLAGE, Village


@final
class Table(Position):
    def __init__(
        self,
        box: Box,
        chance: Chance,
        hands: Hands,
        piles: Piles,
        villages: vec[Village],
        memories: vec[Memory],
    ) -> None:
        super().__init__(chance)
        self.box: Final = box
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
        return move_refusal(self, self.box.moves[move])

    def apply(self, move: i64) -> None:
        make_move(self, self.box.moves[move])

    def copy(self) -> "Table":
        twin = Table(
            self.box,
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
        deal_unseen(self.box, seat, self.memories[seat], self.hands, self.piles, self.chance)
        for rival in range(self.box.players):
            if rival != seat:
                self.memories[rival] = blank_memory(self.box)

    def is_full(self, village: Village) -> bool:
        """Whether its castle takes no more Towers or Blessings."""
        return village.height >= self.box.castle_height

    def draws(self, seat: i64) -> i64:
        return self.box.granary_draw if self.villages[seat].granaries else 1

    def excess(self) -> i64:
        """How many cards the mover holds over the hand limit."""
        over = self.hands.size(self.seat) - self.box.hand_limit
        return over if self.box.hand_limit and over > 0 else 0

    def lose_openly(self, seat: i64, card: i64) -> None:
        self.hands.add(seat, card, -1)
        size = self.hands.size(seat)
        for onlooker in range(self.box.players):
            if onlooker != seat:
                self.memories[onlooker].saw_loss(seat, card, size)

    def gain_openly(self, seat: i64, card: i64) -> None:
        self.hands.add(seat, card, 1)
        for onlooker in range(self.box.players):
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
        for onlooker in range(self.box.players):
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
        return self.box.cards[card].alone

    def _reshuffle(self) -> None:
        self.piles.reshuffle(self.chance)
        for memory in self.memories:
            memory.saw_shuffle(self.piles.pile)
        self.announce(RESHUFFLED, NOBODY, len(self.piles.pile))


def set_up(box: Box, chance: Chance) -> Table:
    piles = Piles(box.deck[:], box.deck[:0])
    chance.shuffle(piles.pile)
    hands = empty_hands(box.players, box.kinds)
    villages = vec[Village]([EMPTY_VILLAGE] * box.players)
    memories = vec[Memory]([blank_memory(box) for _ in range(box.players)])
    table = Table(box, chance, hands, piles, villages, memories)
    if box.starting_hand:
        for seat in range(box.players):
            table.take_from_pile(seat, box.starting_hand, DEALT)
    table.announce(TURN_BEGAN, table.seat, table.turn)
    return table
