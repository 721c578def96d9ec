# crenel: compile
"""Placing a tile: the five rules, and the placements that keep them."""

from typing import final

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ludwig.geometry import shapes
from crenel.games.ludwig.model.castle import Castle, OpenDoor
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import NONE, Anchor, Pose, Tile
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


def placing_refusal(castle: Castle, placement: Placement) -> Refusal | None:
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
    shape, reaches = pose.shape, castle.reaches
    left, top = x - pose.margin, y - pose.margin
    right, bottom = x + shape.width + pose.margin, y + shape.height + pose.margin
    on_fence = False
    for at in range(0, len(reaches), 4):
        # The rectangles meet if all four gaps are negative: one branch, where four guess badly.
        across = (reaches[at] - right) & (left - reaches[at + 2])
        if across & (reaches[at + 1] - bottom) & (top - reaches[at + 3]) < 0:
            placed = castle.tiles[at >> 2]
            relation = shape.relation(placed.pose.shape, placed.x - x, placed.y - y)
            if relation & shapes.OVERLAP:
                return OVERLAP
            if (pose.fenced and relation & shapes.ON_MY_FENCE) or (
                placed.pose.fenced and relation & shapes.ON_ITS_FENCE
            ):
                on_fence = True
    return FENCE if on_fence else None


def _first_joined(
    castle: Castle, pose: Pose, x: i64, y: i64, joined: OpenDoor | None = None
) -> OpenDoor | None:
    """`joined` is a door that it is known to join."""
    right, bottom = x + pose.shape.width, y + pose.shape.height
    for door in castle.open_doors:
        if door is joined:
            return door
        inside = (door.x - x) | (right - 1 - door.x) | (door.y - y) | (bottom - 1 - door.y)
        if inside >= 0 and door.joining_door(pose, x, y) != NONE:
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
        for anchor in tile.anchors_for(door.side, door.level):
            pose, x, y = anchor.pose, door.x - anchor.x, door.y - anchor.y
            if _clash(castle, pose, x, y) is None and _keeps_exit(castle, tile, pose, x, y):
                return True
    return False


def _is_listed(castle: Castle, tile: Tile, door: OpenDoor, anchor: Anchor) -> bool:
    """Whether a placement is legal, and this is the first door that it joins."""
    pose, x, y = anchor.pose, door.x - anchor.x, door.y - anchor.y
    return (
        _clash(castle, pose, x, y) is None
        and _first_joined(castle, pose, x, y, door) is door
        and _keeps_exit(castle, tile, pose, x, y)
    )


def legal_placements(castle: Castle, tile: Tile) -> list[Placement]:
    """Each distinct one, in the order of their moves."""
    return [
        Placement(tile, anchor.pose, door.x - anchor.x, door.y - anchor.y)
        for door in castle.open_doors
        for anchor in tile.anchors_for(door.side, door.level)
        if _is_listed(castle, tile, door, anchor)
    ]


def placing_moves(state: GameState) -> list[int]:
    """The legal moves for the tile in hand."""
    castle, tile, numbering = state.mover.castle, state.tile_in_hand(), state.config.numbering
    moves: list[int] = []
    for door in castle.open_doors:
        move = numbering.placements + door.number * numbering.stride
        for anchor in tile.anchors_for(door.side, door.level):
            if _is_listed(castle, tile, door, anchor):
                moves.append(move)
            move += 1
    return moves


def numbered_placement(state: GameState, move: i64) -> Placement | None:
    """The placement with that number, legal or not."""
    castle, tile, numbering = state.mover.castle, state.tile_in_hand(), state.config.numbering
    number = move - numbering.placements
    door_number, anchor_number = number // numbering.stride, number % numbering.stride
    for door in castle.open_doors:
        if door.number == door_number:
            anchors = tile.anchors_for(door.side, door.level)
            if anchor_number < len(anchors):
                anchor = anchors[anchor_number]
                x, y = door.x - anchor.x, door.y - anchor.y
                if _first_joined(castle, anchor.pose, x, y, door) is door:
                    return Placement(tile, anchor.pose, x, y)
            break
    return None


def placement_of(state: GameState, legal_move: i64) -> Placement:
    placement = numbered_placement(state, legal_move)
    assert placement is not None
    return placement


def move_of(state: GameState, placement: Placement) -> i64:
    """The number of a placement that joins a door."""
    x, y, numbering = placement.x, placement.y, state.config.numbering
    pose = placement.tile.poses[placement.pose.same_turns[0]]
    door = _first_joined(state.mover.castle, pose, x, y)
    assert door is not None
    for number, anchor in enumerate(placement.tile.anchors_for(door.side, door.level)):
        if anchor.pose is pose and door.x - anchor.x == x and door.y - anchor.y == y:
            return numbering.placements + door.number * numbering.stride + number
    raise AssertionError("every door of an offered turn is one of the tile's anchors")
