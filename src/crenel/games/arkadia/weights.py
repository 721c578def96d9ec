# crenel: compile
"""The greedy bot's weights. Unless said otherwise they count in seals of an average price."""

from typing import Final, final

# How much a rival's gain hurts, shared out among the rivals.
RIVALRY: Final = 0.6
# How far today's price predicts what a seal earned now will be sold for.
PRICE_TRUST: Final = 0.45
# Placing a castle piece, and so moving the prices.
CASTLE_PIECE: Final = 0.5

# The chance that a building is ever finished, if it needs one square.
FINISH_CHANCE: Final = 0.8
# The part of that chance which is left during the last round.
LAST_ROUND_HOPE: Final = 0.15
# That a rival builds in the last round, and so pays for a waiting building.
LAST_ROUND_BUILD: Final = 0.5


@final
class Tactics:
    """The weights that differ among rule sets."""

    def __init__(
        self,
        *,
        worker: float,
        neutral: float,
        open_side: float,
        build: float = 0.6,
        decay: float = 0.94,
        gift: float = 1.0,
        claim: float = 0.15,
        delay: float = 0.0,
        forfeit: float = 0.0,
    ) -> None:
        # An own worker and a neutral one: spent for good by the book, else while on the board.
        self.worker = worker
        self.neutral = neutral
        self.open_side = open_side  # each free square around a new building
        self.build = build  # building, as against deploying
        self.decay = decay  # of the chance of finishing, with each more square needed
        # The finisher's reward, if it is left within a rival's reach; and if within ours alone.
        self.gift = gift
        self.claim = claim
        # Of a waiting building: the part of its workers' cost that the wait keeps up, and the part
        # of the finisher's reward that counts as a rival's.
        self.delay = delay
        self.forfeit = forfeit


# By the book, workers are too few for a sprawling town.
RULEBOOK: Final = Tactics(worker=1.15, neutral=0.3, open_side=0.12)
RETURNING_V1: Final = Tactics(worker=1.1, neutral=0.8, open_side=0.02)
RETURNING: Final = Tactics(
    worker=2.1,
    neutral=0.35,
    open_side=-0.08,
    build=0.2,
    decay=0.83,
    claim=-0.15,
    delay=-0.85,
    forfeit=0.2,
)

# Choosing a card: each square of its tile counts against it, and a card seen beats a guess.
CARD_SQUARE: Final = 0.12
BLIND_DRAW: Final = 0.65

# What a seal kept is expected to bring, for each banner that could still sell it at a high price.
BANNER_HOPE: Final = 0.1
# The gain for which a banner is worth spending, when the whole game is still to come.
BANNER_PATIENCE: Final = 2.5
# A worker brought by a banner, to a player who has none.
FRESH_WORKER: Final = 1.8
