# crenel: compile
"""Tiles: what is printed on each, and the ways it can lie."""

from typing import Final, Literal, final, get_args

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.ludwig.geometry.shapes import Shape

NONE: Final = -1

FOYER: Final = "Foyer"
HALLWAY: Final = "Hallway"
DARK_HALLWAY: Final = "Hallway down"
STAIRS: Final = "Stairs"
# What can be bought beside rooms: a Hallway, a Hallway dark side up, and Stairs.
CORRIDOR_FACES: Final = 3

NO_EFFECT: Final = 0
PER_CONNECTION: Final = 1
PER_ADJACENT: Final = 2
PER_CASTLE: Final = 3
Effect = Literal["none", "connection", "adjacent", "castle"]
EFFECTS: Final[tuple[Effect, ...]] = get_args(Effect)

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
OPPOSITE: Final = 2  # the bit in which facing sides differ

UP: Final = 0
DOWN: Final = 1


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
        self.shape: Final = shape
        self.fenced = fenced
        # Only a fence matters to a tile that lies outside the rectangle.
        self.margin: i64 = 1 if fenced else 0
        self.doors: Final = doors
        none: i64 = NONE
        self._door_numbers: Final = vec[i64]([none] * (4 * shape.width * shape.height))
        for number, door in enumerate(doors):
            self._door_numbers[4 * (door.y * shape.width + door.x) + door.side] = number

    @property
    def fence(self) -> frozenset[tuple[int, int]]:
        """The midpoints of its fenced walls, in half cells."""
        return self.shape.outline.fenced_walls if self.fenced else frozenset()

    def door_at(self, x: i64, y: i64, side: i64) -> i64:
        """The place in `doors` of the one on that side of that cell, or NONE."""
        if x >= 0 and y >= 0 and x < self.shape.width and y < self.shape.height:
            return self._door_numbers[4 * (y * self.shape.width + x) + side]
        return NONE


@final
class Anchor:
    """A way to join a castle's door: the tile's turn, and the cell of the door that it offers."""

    def __init__(self, pose: Pose, door: Door) -> None:
        self.pose: Final = pose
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
        self.poses: Final = poses
        anchors: list[list[Anchor]] = [[] for _ in range(8)]
        for pose in poses:
            if pose.turns == pose.same_turns[0]:
                for door in pose.doors:
                    anchors[2 * (door.side ^ OPPOSITE) + door.level].append(Anchor(pose, door))
        self.anchors: Final = anchors

    def effect_shows(self, room_type: i64) -> bool:
        return (self.effect_types >> room_type) & 1 == 1

    def anchors_for(self, side: i64, level: i64) -> list[Anchor]:
        """Each distinct way to join a door that looks out on that side."""
        return self.anchors[2 * side + level]
