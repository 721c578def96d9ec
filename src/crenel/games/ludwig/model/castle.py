# crenel: compile
"""A castle: its tiles, and what has become of each door. It never changes, so copies share it."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.ludwig.geometry.free_cells import FreeCells
from crenel.games.ludwig.geometry.shapes import ADJACENT
from crenel.games.ludwig.model.tiles import EAST, NONE, NORTH, OPPOSITE, SOUTH, Door, Pose, Tile

# What a door leads to, when it is not joined to a tile.
OPEN: Final = -1
BLOCKED: Final = -2
# In place of a count of doors still to join: one of them faces a wall.
NEVER: Final = -1


@final
class Placed:
    """A tile in a castle. Doors are numbered through the castle in build order."""

    def __init__(self, tile: Tile, pose: Pose, x: i64, y: i64, first_door: i64) -> None:
        self.tile: Final = tile
        self.pose: Final = pose
        self.x = x
        self.y = y
        self.right = x + pose.shape.width
        self.bottom = y + pose.shape.height
        self.first_door = first_door

    def enters(self, x: i64, y: i64) -> bool:
        if x < self.x or x >= self.right or y < self.y or y >= self.bottom:
            return False
        return self.pose.shape.enters(x - self.x, y - self.y)

    def is_adjacent(self, other: "Placed") -> bool:
        relation = self.pose.shape.relation(other.pose.shape, other.x - self.x, other.y - self.y)
        return relation & ADJACENT != 0


@final
class OpenDoor:
    """A door that faces the free cell at `x`, `y`."""

    def __init__(self, number: i64, owner: i64, placed: Placed, door: Door) -> None:
        self.number = number
        self.owner = owner
        self.x = placed.x + door.faced_x
        self.y = placed.y + door.faced_y
        self.side = door.side
        self.level = door.level

    def facing_door(self, pose: Pose, x: i64, y: i64) -> i64:
        """Which door of a tile so placed would face this one, on whatever level; or NONE."""
        return pose.door_at(self.x - x, self.y - y, self.side ^ OPPOSITE)

    def joining_door(self, pose: Pose, x: i64, y: i64) -> i64:
        """Which door of a tile so placed would be joined to this one; or NONE."""
        door = self.facing_door(pose, x, y)
        return door if door != NONE and pose.doors[door].level == self.level else i64(NONE)

    def looks_past(self, left: i64, top: i64, right: i64, bottom: i64) -> bool:
        """Whether the straight line of cells ahead of it misses a rectangle."""
        if self.side == NORTH or self.side == SOUTH:
            behind = top > self.y if self.side == NORTH else bottom <= self.y
            return behind or self.x < left or self.x >= right
        behind = right <= self.x if self.side == EAST else left > self.x
        return behind or self.y < top or self.y >= bottom


@final
class Castle:
    def __init__(
        self,
        tiles: list[Placed],
        printed: vec[Tile],
        reaches: vec[i64],
        leads_to: vec[i64],
        lacking: vec[i64],
        open_doors: list[OpenDoor],
        clear_doors: list[OpenDoor],
    ) -> None:
        self.tiles: Final = tiles
        # These two say what `tiles` does, side by side in memory, where it is quick to run through.
        self.printed: Final = printed
        self.reaches: Final = reaches  # for each tile: left, top, right and bottom, with its margin
        self.leads_to: Final = leads_to  # for each door: a tile's index, OPEN or BLOCKED
        self.lacking: Final = lacking  # for each tile: how many doors are still to join, or NEVER
        self.open_doors: Final = open_doors
        # Open doors with nothing ahead of them: known to be external without a search.
        self.clear_doors: Final = clear_doors
        self.cached_view: Any = None  # kept by the first view that draws this castle
        self.cached_observation: Any = None  # and by the first encoder
        self._external_doors: list[OpenDoor] | None = None

    def is_complete(self, index: i64) -> bool:
        return self.lacking[index] == 0

    def are_joined(self, index: i64, other: i64) -> bool:
        placed = self.tiles[index]
        for door in range(placed.first_door, placed.first_door + len(placed.pose.doors)):
            if self.leads_to[door] == other:
                return True
        return False

    def square_feet(self) -> i64:
        total: i64 = 0
        for tile in self.printed:
            total += tile.square_feet
        return total

    def is_free(self, x: i64, y: i64) -> bool:
        return all(not placed.enters(x, y) for placed in self.tiles)

    def with_tile(self, tile: Tile, pose: Pose, x: i64, y: i64) -> "Castle":
        """This castle and one more tile, which must overlap none."""
        index: i64 = len(self.tiles)
        new = Placed(tile, pose, x, y, len(self.leads_to))
        leads_to = _widened(self.leads_to, len(pose.doors), OPEN)
        lacking = _widened(self.lacking, 1, len(pose.doors))
        open_doors: list[OpenDoor] = []
        for old in self.open_doors:
            if not new.enters(old.x, old.y):
                open_doors.append(old)
            elif (joining := old.joining_door(pose, x, y)) == NONE:
                leads_to[old.number] = BLOCKED
                lacking[old.owner] = NEVER
            else:
                leads_to[old.number] = index
                leads_to[new.first_door + joining] = old.owner
                lacking[index] -= 1
                if lacking[old.owner] != NEVER:
                    lacking[old.owner] -= 1
        tiles = self.tiles.copy()
        tiles.append(new)
        clear = [door for door in self.clear_doors if door.looks_past(x, y, new.right, new.bottom)]
        number = new.first_door
        for door in pose.doors:
            if leads_to[number] == OPEN:
                if self.is_free(x + door.faced_x, y + door.faced_y):
                    opened = OpenDoor(number, index, new, door)
                    open_doors.append(opened)
                    if _looks_past_all(opened, tiles):
                        clear.append(opened)
                else:
                    leads_to[number] = BLOCKED
                    lacking[index] = NEVER
            number += 1
        reaches, margin = _widened(self.reaches, 4, 0), pose.margin
        reaches[4 * index], reaches[4 * index + 1] = x - margin, y - margin
        reaches[4 * index + 2], reaches[4 * index + 3] = new.right + margin, new.bottom + margin
        return Castle(
            tiles, append(self.printed[:], tile), reaches, leads_to, lacking, open_doors, clear
        )

    def external_doors(self) -> list[OpenDoor]:
        """The open doors that face the ground around the castle, and not a courtyard."""
        if len(self.clear_doors) == len(self.open_doors):
            return self.open_doors
        if self._external_doors is None:
            self._external_doors = self._doors_reached_from_outside()
        return self._external_doors

    def _doors_reached_from_outside(self) -> list[OpenDoor]:
        top: i64 = min([placed.y for placed in self.tiles])
        bottom: i64 = max([placed.bottom for placed in self.tiles])
        entered: list[list[int]] = [[] for _ in range(bottom - top)]
        for placed in self.tiles:
            for cell in placed.pose.shape.cells:
                entered[placed.y + cell.y - top].append(placed.x + cell.x)
        free = FreeCells(top, entered)
        return [door for door in self.open_doors if free.is_outside(door.x, door.y)]


def empty_castle() -> Castle:
    return Castle([], vec[Tile](), vec[i64](), vec[i64](), vec[i64](), [], [])


def _looks_past_all(door: OpenDoor, tiles: list[Placed]) -> bool:
    return all(door.looks_past(placed.x, placed.y, placed.right, placed.bottom) for placed in tiles)


def _widened(items: vec[i64], count: i64, value: i64) -> vec[i64]:
    wider = vec[i64]([value] * (len(items) + count))
    for at in range(len(items)):
        wider[at] = items[at]
    return wider
