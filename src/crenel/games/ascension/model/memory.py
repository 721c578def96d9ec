# crenel: compile
"""What one seat remembers of the cards that it cannot see.

All of it is certain, and follows from that seat's events alone. There are three kinds of fact:

- **Known** cards are in a given rival's hand.
- **Strays** were known until a theft that the seat did not see. They are still in rivals' hands,
  beside the known cards, and no rival holds more of them than its `room`.
- The draw pile holds nothing but its **candidates**: the cards shuffled into it, less those
  known to have been drawn.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.piles import Hands, empty_hands

# `Memory.cards` has a row for each seat's known cards, then these two.
STRAYS: Final = 4
CANDIDATES: Final = 5
ROOM_BITS: Final = 12
ROOM_MASK: Final = (1 << ROOM_BITS) - 1


@final
class Look:
    """A hand as it was seen through Watchtowers."""

    def __init__(self, turn: i64, cards: tuple[int, ...]) -> None:
        self.turn = turn
        self.cards = cards


@final
class Memory:
    def __init__(self, cards: Hands, rooms: i64, looks: list[Look | None]) -> None:
        self.cards: Final = cards
        self.rooms = rooms  # every seat's room in one number, which keeps a copy cheap
        self.looks = looks  # the last at each seat; shared by copies, so never changed

    def copy(self) -> "Memory":
        return Memory(self.cards.copy(), self.rooms, self.looks)

    def room(self, rival: i64) -> i64:
        return (self.rooms >> (rival * ROOM_BITS)) & ROOM_MASK

    def set_room(self, rival: i64, room: i64) -> None:
        self.rooms += (room - self.room(rival)) << (rival * ROOM_BITS)

    def saw_gain(self, rival: i64, card: i64) -> None:
        self.cards.add(rival, card, 1)

    def saw_loss(self, rival: i64, card: i64, hand_size: i64) -> None:
        """A card left a hand, now of `hand_size`. It may have been the very copy remembered."""
        if self.cards.count(rival, card):
            self.cards.add(rival, card, -1)
        elif self.room(rival):
            if self.cards.count(STRAYS, card):
                self.cards.add(STRAYS, card, -1)
            self.set_room(rival, min(self.room(rival), hand_size - self.cards.size(rival)))
            self._settle_strays()

    def missed_theft(self, thief: i64, victim: i64, count: i64, left: i64) -> None:
        """One rival took `count` unseen cards from another, who has `left`."""
        cards = self.cards
        if left == 0:
            self._move_all(victim, thief)
            self.set_room(thief, self.room(thief) + self.room(victim))
            self.set_room(victim, 0)
        elif cards.size(victim):
            # Of three known Towers, a theft of two leaves one for certain.
            for card in range(cards.kinds):
                doubtful = min(cards.count(victim, card), count)
                cards.add(victim, card, -doubtful)
                cards.add(STRAYS, card, doubtful)
            self.set_room(thief, self.room(thief) + count)
            self.set_room(victim, left - cards.size(victim))
        else:
            self.set_room(thief, self.room(thief) + min(count, self.room(victim)))
            self.set_room(victim, min(self.room(victim), left))
        self._settle_strays()

    def saw_hand(self, rival: i64, hands: Hands, look: Look) -> None:
        cards = self.cards
        for card in range(cards.kinds):
            new = hands.count(rival, card) - cards.count(rival, card)
            cards.add(rival, card, new)
            if self.room(rival):
                cards.add(STRAYS, card, -min(new, cards.count(STRAYS, card)))
        self.set_room(rival, 0)
        self._settle_strays()
        self.looks = self.looks.copy()
        self.looks[rival] = look

    def saw_shuffle(self, pile: vec[i64]) -> None:
        cards = self.cards
        for card in range(cards.kinds):
            cards.add(CANDIDATES, card, -cards.count(CANDIDATES, card))
        for card in pile:
            cards.add(CANDIDATES, card, 1)

    def drew(self, card: i64) -> None:
        self.cards.add(CANDIDATES, card, -1)

    def missed_draw(self, rival: i64, count: i64, pile_size: i64) -> None:
        """A rival is about to draw. From a pile of known make-up, some cards may be unavoidable."""
        cards = self.cards
        if cards.size(CANDIDATES) == pile_size:
            for card in range(cards.kinds):
                unavoidable = count - (pile_size - cards.count(CANDIDATES, card))
                if unavoidable > 0:
                    cards.add(CANDIDATES, card, -unavoidable)
                    cards.add(rival, card, unavoidable)

    def _settle_strays(self) -> None:
        """Strays are known again once only one hand can hold them."""
        if self.cards.size(STRAYS) == 0:
            self.rooms = 0
            return
        for rival in range(i64(STRAYS)):
            if self.rooms == self.room(rival) << (rival * ROOM_BITS):
                self._move_all(STRAYS, rival)
                self.rooms = 0
                return

    def _move_all(self, source: i64, target: i64) -> None:
        cards = self.cards
        for card in range(cards.kinds):
            count = cards.count(source, card)
            cards.add(source, card, -count)
            cards.add(target, card, count)


# By the number of players.
NO_LOOKS: Final[list[list[Look | None]]] = [[None for _ in range(n)] for n in range(STRAYS + 1)]


def blank_memory(config: Config) -> Memory:
    """Knows the deck, and nothing of where its cards are."""
    cards = empty_hands(CANDIDATES + 1, config.kinds)
    for card in config.cards:
        cards.add(CANDIDATES, card.number, card.copies)
    return Memory(cards, 0, NO_LOOKS[config.players])
