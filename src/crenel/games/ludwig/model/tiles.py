# crenel: compile
"""Tiles: what is printed on each, and the ways it can lie."""

from typing import Final, final

from mypy_extensions import i64

from crenel.games.ludwig.geometry.shapes import Shape

NONE: Final = -1

LIVING: Final = 0
ACTIVITY: Final = 1
SLEEPING: Final = 2
OUTDOOR: Final = 3
UTILITY: Final = 4
FOOD: Final = 5
CORRIDOR: Final = 6
DOWNSTAIRS: Final = 7
TYPES: Final = [
    "living",
    "activity",
    "sleeping",
    "outdoor",
    "utility",
    "food",
    "corridor",
    "downstairs",
]

NO_EFFECT: Final = 0
PER_CONNECTION: Final = 1
PER_ADJACENT: Final = 2
PER_CASTLE: Final = 3
EFFECTS: Final = ["none", "connection", "adjacent", "castle"]

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3

UP: Final = 0
DOWN: Final = 1
LEVELS: Final = ["up", "down"]


@final
class Door:
    """In the middle of one side of a tile's cell."""

    def __init__(self, x: i64, y: i64, side: i64, level: i64) -> None:
        self.x = x
        self.y = y
        self.side = side
        self.level = level
        self.faced_x: i64 = x + (1 if side == EAST else -1 if side == WEST else 0)
        self.faced_y: i64 = y + (1 if side == SOUTH else -1 if side == NORTH else 0)


@final
class Pose:
    """A tile in one turn. `same_turns` are all the turns that look like it, in rising order."""

    def __init__(
        self, turns: i64, same_turns: list[int], shape: Shape, fenced: bool, doors: list[Door]
    ) -> None:
        self.turns = turns
        self.same_turns = same_turns
        self.shape = shape
        self.fenced = fenced
        self.doors = doors

    def door_at(self, x: i64, y: i64, side: i64) -> i64:
        """The place in `doors` of the one on that side of that cell, or NONE."""
        if x >= 0 and y >= 0 and x < self.shape.width and y < self.shape.height:
            for number, door in enumerate(self.doors):
                if door.x == x and door.y == y and door.side == side:
                    return number
        return NONE


@final
class Way:
    """A way to join a castle's door: the tile's turn, and which of its own doors it offers."""

    def __init__(self, pose: Pose, door: Door) -> None:
        self.pose = pose
        self.x = door.x
        self.y = door.y


@final
class Tile:
    """One face of a tile. `stack` is the supply that it comes from; for a room, that is its size.

    `effect_types` has a bit for each type, and `traits` one for each way a goal can select it.
    """

    def __init__(
        self,
        number: i64,
        name: str,
        down: bool,
        stack: i64,
        square_feet: i64,
        room_type: i64,
        points: i64,
        effect: i64,
        effect_points: i64,
        effect_types: i64,
        traits: i64,
        poses: list[Pose],
    ) -> None:
        self.number = number
        self.name = name
        self.down = down
        self.stack = stack
        self.square_feet = square_feet
        self.type = room_type
        self.points = points
        self.effect = effect
        self.effect_points = effect_points
        self.effect_types = effect_types
        self.traits = traits
        self.poses = poses
        ways: list[list[Way]] = [[] for _ in range(8)]
        for pose in poses:
            if pose.turns == pose.same_turns[0]:
                for door in pose.doors:
                    ways[2 * opposite(door.side) + door.level].append(Way(pose, door))
        self.ways = ways

    def ways_to_join(self, side: i64, level: i64) -> list[Way]:
        """Each distinct way to join a door that looks out on that side."""
        return self.ways[2 * side + level]


def opposite(side: i64) -> i64:
    return side ^ 2
