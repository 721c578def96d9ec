"""The printed tiles behind the names in a view, for observations and text boards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from crenel.core.engine import Engine
from crenel.games.ludwig.geometry.outlines import Outline
from crenel.games.ludwig.model.tiles import Tile
from crenel.util.json_data import JsonObject

if TYPE_CHECKING:
    from crenel.games.ludwig.components.schema import LudwigComponents
    from crenel.games.ludwig.game import Ludwig


class Laid(NamedTuple):
    """A tile of a view's castle."""

    tile: Tile
    x: int
    y: int
    turns: int
    doors: tuple[str, ...]
    score: int = 0
    complete: bool = False


class Blueprints:
    def __init__(self, engine: Engine[Any]) -> None:
        self.box = cast("Ludwig", engine).box
        components = cast("LudwigComponents", engine.components)
        self._tiles = {(tile.name, tile.down): tile for tile in self.box.tiles}
        # In the order of a tile's `stack`, which for the Foyer is -1.
        self._shapes = [*components.sizes, components.hallway, components.stairs, components.foyer]
        self._fences = [size.fence for size in components.sizes]
        self._outlines: dict[tuple[int, bool, int], Outline] = {}

    def tile(self, name: str, down: bool = False) -> Tile:
        return self._tiles[name, down]

    def outline(self, tile: Tile, turns: int) -> Outline:
        """It has a fence only if the tile has."""
        fenced = tile.poses[0].fenced
        key = tile.stack, fenced, turns
        if key not in self._outlines:
            self._outlines[key] = (
                self.outline(tile, turns - 1).turned()
                if turns
                else self._shapes[tile.stack].shape(self._fences[tile.stack] if fenced else ())
            )
        return self._outlines[key]

    def laid(self, castle: JsonObject) -> tuple[Laid, ...]:
        return tuple(
            Laid(
                self._tiles[each["name"], each["down"]],
                *(each["x"], each["y"], each["turns"]),
                *(tuple(each["doors"]), each["score"], each["complete"]),
            )
            for each in castle["tiles"]
        )

    def bounds(self, tiles: Iterable[Laid]) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of the rectangle around the tiles."""
        shapes = [(laid.x, laid.y, laid.tile.poses[laid.turns].shape) for laid in tiles]
        return (
            min(x for x, _, _ in shapes),
            min(y for _, y, _ in shapes),
            max(x + shape.width for x, _, shape in shapes),
            max(y + shape.height for _, y, shape in shapes),
        )
