# crenel: compile
"""The steps of a turn at which a player decides."""

from typing import Final

ACTION: Final = 0
ORIENT: Final = 1
LAY: Final = 2
DRAW: Final = 3
DEPLOY: Final = 4
CASTLE: Final = 5
BANNER: Final = 6
SELL: Final = 7
OVER: Final = 8
