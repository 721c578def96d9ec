# crenel: compile
"""What never changes in a game: its cards, its options and the numbering of its moves."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ascension.model.cards import ROOF, YARD, Card
from crenel.games.ascension.model.moves import Numbering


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
        self.numbering: Final = Numbering(players, cards, self.castle_height, self.yard_size)
        self.moves: Final = self.numbering.moves
