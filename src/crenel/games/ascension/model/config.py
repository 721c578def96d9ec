# crenel: compile
"""What never changes in a game: its cards, its options and the numbering of its moves."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ascension.model.cards import ROOF, YARD, Card
from crenel.games.ascension.model.moves import Numbering
from crenel.games.ascension.model.steps import ATTACKED, EACH_TURN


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
        self.plays_per_turn: i64 = options.get("plays_per_turn", 1)
        # Only such a game has the further keys of views, observations and the canonical form.
        self.is_extended = self.plays_per_turn > 1 or any(card.is_designed for card in cards)
        self.has_reactions = any(card.when == ATTACKED and card.copies > 0 for card in cards)
        self.has_each_turn = any(card.when == EACH_TURN and card.copies > 0 for card in cards)
        self.deck = vec[i64]([card.number for card in cards for _ in range(card.copies)])
        self.castle_height: i64 = max([c.needs for c in cards if c.effect == ROOF and c.copies])
        # Every card of a castle adds height, so it never has more cards than `castle_height`.
        self.yard_size: i64 = sum([card.copies for card in cards if card.row == YARD])
        self.numbering: Final = Numbering(players, cards, self.castle_height, self.yard_size)
        self.moves: Final = self.numbering.moves
