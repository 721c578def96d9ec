# crenel: compile
"""The numbering of moves, which follows the components' order of cards."""

from typing import Final, Literal, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, NO_ROW, YARD, Card

# The steps of a turn at which a player decides.
PLAY: Final = 0
AIM: Final = 1
LOOK: Final = 2
DISCARD: Final = 3
# Only designed cards ask these.
CHOOSE: Final = 4
REACT: Final = 5
RECOVER: Final = 6
BUILD: Final = 7
Step = Literal["play", "aim", "look", "discard", "choose", "react", "recover", "build"]
STEPS: Final[tuple[Step, ...]] = (
    "play", "aim", "look", "discard", "choose", "react", "recover", "build",
)  # fmt: skip

PASS: Final = 0


@final
class Move:
    """What a move's number means. `offset` counts seats on from the mover, who is 0.

    Passing is a PLAY without a card, and declining is a LOOK at no rival. At REACT and BUILD
    a seat may decline too, and BUILD takes the PLAY moves of castle cards.
    """

    def __init__(
        self, step: i64, card: Card | None, offset: i64 = 0, row: i64 = NO_ROW, index: i64 = 0
    ) -> None:
        self.step = step
        self.card: Final = card
        self.offset = offset
        self.row = row
        self.index = index


@final
class Numbering:
    def __init__(self, players: i64, cards: list[Card], castle_size: i64, yard_size: i64) -> None:
        self.castle_size = castle_size
        self.places = castle_size + yard_size
        rivals = list(range(1, int(players)))
        places = [(CASTLE, n) for n in range(castle_size)] + [(YARD, n) for n in range(yard_size)]
        targets = [(offset, row, index) for offset in rivals for row, index in places]

        self.moves: Final = [Move(PLAY, None)]
        self.first_play: Final = vec[i64]([0] * len(cards))
        for card in cards:
            self.first_play[card.number] = len(self.moves)
            if card.aims_at_structure:
                self.moves.extend([Move(PLAY, card, offset, row, n) for offset, row, n in targets])
            elif card.aims_at_rival:
                self.moves.extend([Move(PLAY, card, offset) for offset in rivals])
            elif card.effect == BARRICADE:
                self.moves.extend([Move(PLAY, card, 0, row, n) for row, n in places])
            else:
                self.moves.append(Move(REACT if card.when == steps.ATTACKED else PLAY, card))
        self.first_aim: i64 = len(self.moves)
        self.moves.extend([Move(AIM, None, offset, row, n) for offset, row, n in targets])
        self.decline: i64 = len(self.moves)
        self.moves.extend([Move(LOOK, None, offset) for offset in range(players)])
        self.first_discard: i64 = len(self.moves)
        self.moves.extend([Move(DISCARD, card) for card in cards])

        # A deck has these only if it can use them, so the printed deck's numbers stay as they are.
        written = [step for card in cards if card.is_designed for step in card.steps]
        self.first_choice: i64 = len(self.moves)
        if any(step.is_chosen and not step.aims_at_structure for step in written):
            self.moves.extend([Move(CHOOSE, None, offset) for offset in rivals])
        self.first_recover: i64 = len(self.moves)
        if any(step.verb == steps.RECOVER for step in written):
            self.moves.extend([Move(RECOVER, card) for card in cards])
        self.first_own_aim: i64 = len(self.moves)
        if any(step.verb == steps.HIT and step.target == steps.ME for step in written):
            self.moves.extend([Move(AIM, None, 0, row, n) for row, n in places])

    def place_number(self, offset: i64, row: i64, index: i64) -> i64:
        """How far a structure's move lies from the first of its kind: own, or else rivals'."""
        village: i64 = offset - 1 if offset else offset
        return village * self.places + row * self.castle_size + index
