# crenel: compile
"""The decision being asked, and why a game ends."""

from typing import Final, Literal, get_args

RETURN: Final = 0
PRICE: Final = 1
TURN: Final = 2
PLACE: Final = 3
REWARD: Final = 4
CHOOSE: Final = 5
FREE_TILE: Final = 6
KEEP: Final = 7
LOOK: Final = 8
PICK: Final = 9
OVER: Final = 10
Phase = Literal[
    "return", "price", "turn", "place", "reward", "choose", "corridor", "keep", "look", "pick",
    "over",
]  # fmt: skip
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

DECK: Final = 0
TURN_LIMIT: Final = 1
STALEMATE: Final = 2
Ending = Literal["deck", "turn_limit", "stalemate"]
ENDINGS: Final[tuple[Ending, ...]] = get_args(Ending)
