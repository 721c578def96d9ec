# crenel: compile
"""The cards outside the villages: the hands, the draw pile and the discards."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i16, i64

from crenel.core.chance import Chance


@final
class Hands:
    """Each hand as a count of every card, since its order means nothing."""

    def __init__(self, kinds: i64, counts: vec[i16]) -> None:
        self.kinds: Final = kinds
        self.counts: Final = counts  # a row a seat: its cards' counts, then their sum

    def copy(self) -> "Hands":
        return Hands(self.kinds, self.counts[:])

    def count(self, seat: i64, card: i64) -> i64:
        return i64(self.counts[seat * (self.kinds + 1) + card])

    def size(self, seat: i64) -> i64:
        return i64(self.counts[seat * (self.kinds + 1) + self.kinds])

    def add(self, seat: i64, card: i64, copies: i64) -> None:
        """Negative `copies` take cards away."""
        row = seat * (self.kinds + 1)
        self.counts[row + card] += i16(copies)
        self.counts[row + self.kinds] += i16(copies)

    def cards(self, seat: i64) -> list[int]:
        cards: list[int] = []
        for card in range(self.kinds):
            for _ in range(self.count(seat, card)):
                cards.append(card)
        return cards

    def random_card(self, seat: i64, chance: Chance) -> i64:
        skipped = chance.below(self.size(seat))
        card: i64 = 0
        while skipped >= self.count(seat, card):
            skipped -= self.count(seat, card)
            card += 1
        return card


def empty_hands(seats: i64, kinds: i64) -> Hands:
    return Hands(kinds, vec[i16]([0] * (seats * (kinds + 1))))


@final
class Piles:
    """Both run from bottom to top."""

    def __init__(self, pile: vec[i64], discards: vec[i64]) -> None:
        self.pile = pile
        self.discards = discards

    def copy(self) -> "Piles":
        return Piles(self.pile[:], self.discards[:])

    def are_empty(self) -> bool:
        return len(self.pile) == 0 and len(self.discards) == 0

    def draw(self) -> i64:
        self.pile, card = pop(self.pile)
        return card

    def discard(self, card: i64) -> None:
        self.discards = append(self.discards, card)

    def recover(self, card: i64) -> None:
        """Takes the topmost copy out of the discards."""
        discards = self.discards
        at: i64 = len(discards) - 1
        while discards[at] != card:
            at -= 1
        for above in range(at + 1, i64(len(discards))):
            discards[above - 1] = discards[above]
        self.discards, _ = pop(discards)

    def reshuffle(self, chance: Chance) -> None:
        """The discards become the draw pile, which has run out."""
        self.pile, self.discards = self.discards, self.pile
        chance.shuffle(self.pile)
