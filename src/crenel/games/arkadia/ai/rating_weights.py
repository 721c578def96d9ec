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
        name: str,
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
        self.name = name  # of the table in `weights.toml` that was fitted over these
        # The cost of an own worker and of a neutral one. By the book they are spent for good.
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
RULEBOOK: Final = Tactics("rulebook", worker=1.15, neutral=0.3, open_side=0.12)
RETURNING_V1: Final = Tactics("returning_v1", worker=1.1, neutral=0.8, open_side=0.02)
# These two were tuned together in duels, so a weight means little alone; a negative cost is a gain.
# One rival punishes every worker left out. Among several it pays to have a stake in all that they
# finish, and to leave the building to them.
RETURNING_TWO: Final = Tactics(
    "returning_two",
    worker=2.2,
    neutral=-0.15,
    open_side=0.0,
    build=0.45,
    decay=0.86,
    gift=0.76,
    claim=0.15,
    delay=-1.1,
    forfeit=1.1,
)
RETURNING: Final = Tactics(
    "returning",
    worker=-1.0,
    neutral=-0.43,
    open_side=-0.04,
    build=-1.55,
    decay=0.93,
    gift=0.2,
    claim=-0.08,
    delay=-0.5,
    forfeit=0.5,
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
