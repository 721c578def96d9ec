"""A view's castle with its printed tiles, for the terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from crenel.games.ludwig.formats.types import CastleView, DoorState
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.tiles import Pose, Tile


class ShownTile(NamedTuple):
    tile: Tile
    pose: Pose
    x: int
    y: int
    doors: tuple[DoorState, ...]
    score: int = 0
    complete: bool = False


def shown_tiles(config: Config, castle: CastleView) -> tuple[ShownTile, ...]:
    shown = []
    for each in castle["tiles"]:
        tile = config.tile(each["name"], each["down"])
        where = tile.poses[each["turns"]], each["x"], each["y"]
        shown.append(ShownTile(tile, *where, tuple(each["doors"]), each["score"], each["complete"]))
    return tuple(shown)


def bounds(tiles: Sequence[ShownTile]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of the rectangle around the tiles."""
    return (
        min(each.x for each in tiles),
        min(each.y for each in tiles),
        max(each.x + each.pose.shape.width for each in tiles),
        max(each.y + each.pose.shape.height for each in tiles),
    )
