# crenel: compile
"""The eight types of room, which are also the eight rewards."""

from typing import Final, Literal, get_args

LIVING: Final = 0
ACTIVITY: Final = 1
SLEEPING: Final = 2
OUTDOOR: Final = 3
UTILITY: Final = 4
FOOD: Final = 5
CORRIDOR: Final = 6
DOWNSTAIRS: Final = 7
TYPE_COUNT: Final = 8
RoomType = Literal[
    "living", "activity", "sleeping", "outdoor", "utility", "food", "corridor", "downstairs"
]
TYPES: Final[tuple[RoomType, ...]] = get_args(RoomType)
