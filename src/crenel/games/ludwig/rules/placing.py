# crenel: compile
"""Where a tile may go.

A placement's number is `door * stride + way`: the first door of the castle that it joins, and
which of the tile's ways to join that door it is.
"""

from typing import final

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ludwig.geometry.shapes import ON_ITS_FENCE, ON_MY_FENCE
from crenel.games.ludwig.geometry.shapes import OVERLAP as OVERLAPPING
from crenel.games.ludwig.model.castle import Castle, OpenDoor
from crenel.games.ludwig.model.tiles import NONE, Pose, Tile
from crenel.games.ludwig.rules.refusals import FENCE, LEVEL, NO_DOOR, NO_EXIT, OVERLAP


@final
class Placement:
    def __init__(self, tile: Tile, pose: Pose, x: i64, y: i64) -> None:
        self.tile = tile
        self.pose = pose
        self.x = x
        self.y = y

    def added_to(self, castle: Castle) -> Castle:
        return castle.with_tile(self.tile, self.pose, self.x, self.y)


def fault(castle: Castle, placement: Placement) -> Refusal | None:
    """The first rule of placing that it breaks."""
    pose, x, y = placement.pose, placement.x, placement.y
    clash = _clash(castle, pose, x, y)
    if clash is OVERLAP:
        return clash
    if _first_joined(castle, pose, x, y) is None:
        faces = any(door.facing_door(pose, x, y) != NONE for door in castle.open_doors)
        return LEVEL if faces else NO_DOOR
    if clash is not None:
        return clash
    return None if _keeps_exit(castle, placement.tile, pose, x, y) else NO_EXIT


def _clash(castle: Castle, pose: Pose, x: i64, y: i64) -> Refusal | None:
    """Tiles may not overlap, nor be adjacent along a fence, whichever came first."""
    shape = pose.shape
    right, bottom = x + shape.width, y + shape.height
    on_fence = False
    for placed in castle.tiles:
        if placed.x <= right and placed.right >= x and placed.y <= bottom and placed.bottom >= y:
            relation = shape.relation(placed.pose.shape, placed.x - x, placed.y - y)
            if relation & OVERLAPPING:
                return OVERLAP
            if (pose.fenced and relation & ON_MY_FENCE) or (
                placed.pose.fenced and relation & ON_ITS_FENCE
            ):
                on_fence = True
    return FENCE if on_fence else None


def _first_joined(castle: Castle, pose: Pose, x: i64, y: i64) -> OpenDoor | None:
    right, bottom = x + pose.shape.width, y + pose.shape.height
    for door in castle.open_doors:
        within = door.x >= x and door.x < right and door.y >= y and door.y < bottom
        if within and door.joining_door(pose, x, y) != NONE:
            return door
    return None


def _keeps_exit(castle: Castle, tile: Tile, pose: Pose, x: i64, y: i64) -> bool:
    """The castle must keep one external door."""
    for door in castle.clear_doors:
        if door.looks_past(x, y, x + pose.shape.width, y + pose.shape.height):
            return True
    after = castle.with_tile(tile, pose, x, y)
    return len(after.clear_doors) > 0 or len(after.external_doors()) > 0


def has_place(castle: Castle, tile: Tile) -> bool:
    # The newest doors have the most room around them.
    for door in reversed(castle.open_doors):
        for way in tile.ways_to_join(door.side, door.level):
            pose, x, y = way.pose, door.x - way.x, door.y - way.y
            if _clash(castle, pose, x, y) is None and _keeps_exit(castle, tile, pose, x, y):
                return True
    return False


def legal_numbers(castle: Castle, tile: Tile, stride: i64, base: i64) -> list[int]:
    """Each distinct legal placement's number, plus `base`, in rising order."""
    numbers: list[int] = []
    for door in castle.open_doors:
        number = base + door.number * stride
        for way in tile.ways_to_join(door.side, door.level):
            pose, x, y = way.pose, door.x - way.x, door.y - way.y
            if (
                _clash(castle, pose, x, y) is None
                and _first_joined(castle, pose, x, y) is door
                and _keeps_exit(castle, tile, pose, x, y)
            ):
                numbers.append(number)
            number += 1
    return numbers


def numbered(castle: Castle, tile: Tile, stride: i64, number: i64) -> Placement | None:
    """The placement with that number, legal or not."""
    door_number, way_number = number // stride, number % stride
    for door in castle.open_doors:
        if door.number == door_number:
            ways = tile.ways_to_join(door.side, door.level)
            if way_number < len(ways):
                way = ways[way_number]
                x, y = door.x - way.x, door.y - way.y
                if _first_joined(castle, way.pose, x, y) is door:
                    return Placement(tile, way.pose, x, y)
            break
    return None


def number_of(castle: Castle, placement: Placement, stride: i64) -> i64:
    """The number of a placement that joins a door."""
    x, y = placement.x, placement.y
    pose = placement.tile.poses[placement.pose.same_turns[0]]
    door = _first_joined(castle, pose, x, y)
    assert door is not None
    for number, way in enumerate(placement.tile.ways_to_join(door.side, door.level)):
        if way.pose is pose and door.x - way.x == x and door.y - way.y == y:
            return door.number * stride + number
    raise AssertionError("every door of an offered turn is one of the tile's ways")
