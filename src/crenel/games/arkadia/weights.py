# crenel: compile
"""The greedy bot's weights. Unless said otherwise they count in seals of an average price."""

from typing import Final

# How much a rival's gain hurts, shared out among the rivals.
RIVALRY: Final = 0.6
# How far today's price predicts what a seal earned now will be sold for.
PRICE_TRUST: Final = 0.45
# Placing a castle piece, and so moving the prices.
CASTLE_PIECE: Final = 0.5

# The chance that a building is ever finished, if it needs one square; and its fall with each more.
FINISH_CHANCE: Final = 0.8
FINISH_DECAY: Final = 0.94
# The part of that chance which is left during the last round.
LAST_ROUND_HOPE: Final = 0.15
# The finisher's reward, if it is left within a rival's reach; and if within ours alone.
GIFT: Final = 1.0
CLAIM: Final = 0.15

# By the book a worker is spent for good: the cost of an own one, and of a neutral one.
SPENT_WORKER: Final = 1.15
SPENT_NEUTRAL: Final = 0.3
# A returning worker costs only while it waits on the board.
WAITING_WORKER: Final = 1.1
WAITING_NEUTRAL: Final = 0.8
# Building, as against deploying.
BUILD: Final = 0.6
# Each free square around a new building: by the book workers are too few for a sprawling town.
OPEN_SIDE: Final = 0.12
OPEN_SIDE_RETURNING: Final = 0.02

# Choosing a card: each square of its tile counts against it, and a card seen beats a guess.
CARD_SQUARE: Final = 0.12
BLIND_DRAW: Final = 0.65

# What a seal kept is expected to bring, for each banner that could still sell it at a high price.
BANNER_HOPE: Final = 0.1
# The gain for which a banner is worth spending, when the whole game is still to come.
BANNER_PATIENCE: Final = 2.5
# A worker brought by a banner, to a player who has none.
FRESH_WORKER: Final = 1.8
