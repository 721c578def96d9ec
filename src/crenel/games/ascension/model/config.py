# crenel: compile
"""What never changes in a game: its cards, its options and the numbering of its moves."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ascension.model.cards import BARRICADE, CASTLE, NO_ROW, ROOF, YARD, Card

# The steps of a turn at which a player decides.
PLAY: Final = 0
AIM: Final = 1
LOOK: Final = 2
DISCARD: Final = 3
STEPS: Final = ["play", "aim", "look", "discard"]

PASS: Final = 0


@final
class Move:
    """What a move's number means. `offset` counts seats on from the mover, who is 0.

    Passing is a PLAY without a card, and declining is a LOOK at no rival.
    """

    def __init__(self, step: i64, card: Card | None, offset: i64, row: i64, index: i64) -> None:
        self.step = step
        self.card: Final = card
        self.offset = offset
        self.row = row
        self.index = index


@final
class Config:
    def __init__(self, players: i64, cards: list[Card], options: dict[str, int]) -> None:
        self.players = players
        self.cards: Final = vec[Card](cards)
        self.kinds: i64 = len(cards)
        self.starting_hand: i64 = options["starting_hand"]
        self.granary_draw: i64 = options["granary_draw"]
        self.hand_limit: i64 = options["hand_limit"]
        self.turn_limit: i64 = options["turn_limit"]
        self.deck = vec[i64]([card.number for card in cards for _ in range(card.copies)])
        self.castle_height: i64 = max([c.needs for c in cards if c.effect == ROOF and c.copies])
        # Every card of a castle adds height, so it never has more cards than `castle_height`.
        self.yard_size: i64 = sum([card.copies for card in cards if card.row == YARD])
        self.places: i64 = self.castle_height + self.yard_size

        self.moves: Final = [Move(PLAY, None, 0, NO_ROW, 0)]
        self.first_play: Final = vec[i64]([0] * len(cards))
        self.first_aim: i64 = 0
        self.decline: i64 = 0
        self.first_discard: i64 = 0
        self._number_moves()

    def seat_after(self, seat: i64, offset: i64) -> i64:
        seat += offset
        return seat if seat < self.players else seat - self.players

    def place_number(self, offset: i64, row: i64, index: i64) -> i64:
        """How far a structure's move lies from the first of its kind: own, or else rivals'."""
        village: i64 = offset - 1 if offset else 0
        return village * self.places + row * self.castle_height + index

    def _number_moves(self) -> None:
        for card in self.cards:
            self.first_play[card.number] = len(self.moves)
            if card.aims_at_structure:
                self._add_rivals_places(PLAY, card)
            elif card.aims_at_hand:
                self._add_rivals(PLAY, card)
            elif card.effect == BARRICADE:
                self._add_places(PLAY, card, 0)
            else:
                self.moves.append(Move(PLAY, card, 0, NO_ROW, 0))
        self.first_aim = len(self.moves)
        self._add_rivals_places(AIM, None)
        self.decline = len(self.moves)
        self.moves.append(Move(LOOK, None, 0, NO_ROW, 0))
        self._add_rivals(LOOK, None)
        self.first_discard = len(self.moves)
        self.moves.extend([Move(DISCARD, card, 0, NO_ROW, 0) for card in self.cards])

    def _add_rivals(self, step: i64, card: Card | None) -> None:
        self.moves.extend(
            [Move(step, card, offset, NO_ROW, 0) for offset in range(1, self.players)]
        )

    def _add_rivals_places(self, step: i64, card: Card | None) -> None:
        for offset in range(1, self.players):
            self._add_places(step, card, offset)

    def _add_places(self, step: i64, card: Card | None, offset: i64) -> None:
        self.moves.extend([Move(step, card, offset, CASTLE, n) for n in range(self.castle_height)])
        self.moves.extend([Move(step, card, offset, YARD, n) for n in range(self.yard_size)])
