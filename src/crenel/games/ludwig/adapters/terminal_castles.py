"""Castles and tiles as line art."""

from collections.abc import Sequence
from functools import lru_cache

from rich.text import Text

from crenel.games.ludwig.adapters.castles import ShownTile, bounds
from crenel.games.ludwig.geometry.outlines import STEPS, Outline
from crenel.games.ludwig.model.room_types import CORRIDOR, DOWNSTAIRS, TYPES
from crenel.games.ludwig.model.tiles import DOWN, Pose, Tile
from crenel.util.floor_plan import MARGIN, FloorPlan, Point
from crenel.util.text import ACCENT, FAINT, WIDTH

FILLS = {
    "living": "color(16) on color(183)",
    "activity": "color(16) on color(216)",
    "sleeping": "color(16) on color(153)",
    "outdoor": "color(16) on color(150)",
    "utility": "color(16) on color(180)",
    "food": "color(16) on color(222)",
    "corridor": "color(16) on color(252)",
    "downstairs": "color(231) on color(240)",
}
SKETCH = "bold color(231) on color(166)"
FENCE = "color(35)"
KEY = "○ open door  ● open downstairs  × blocked  # fence  ✓ complete"


def castle_plan(tiles: Sequence[ShownTile], sketch: ShownTile | None = None) -> Text:
    everything = [*tiles, sketch] if sketch else tiles
    left, top, right, bottom = bounds(everything)
    # With a cell around it, so that the coordinates beside its outer doors can be read.
    xs, ys = range(left - 1, right + 1), range(top - 1, bottom + 1)
    plan = FloorPlan(xs, ys, max(2, min(4, (WIDTH - MARGIN - 1) // len(xs))))
    for x in xs:
        for y in ys:
            plan.mark(2 * x + 1, 2 * y + 1, "·", FAINT)
    for laid in everything:
        fill = SKETCH if laid is sketch else fill_of(laid.tile)
        words = [laid.tile.name, *(["(new)"] if laid is sketch else []), "✓" * laid.complete]
        if laid.tile.type != CORRIDOR:
            words.append(TYPES[laid.tile.type])
        _draw_walls(plan, laid, fill, words)
    for laid in everything:
        _draw_doors(plan, laid)
    return plan.with_names(str, str)


def tile_picture(tile: Tile, pose: Pose) -> list[Text]:
    outline = pose.shape.outline
    plan = FloorPlan(range(outline.width), range(outline.height), 4 if outline.width < 4 else 3)
    laid = ShownTile(tile, pose, 0, 0, tuple("external" for _ in pose.doors))
    _draw_walls(plan, laid, fill_of(tile), [])
    _draw_doors(plan, laid)
    return plan.lines()


def fill_of(tile: Tile) -> str:
    return FILLS[TYPES[DOWNSTAIRS if tile.down else tile.type]]


def _draw_walls(plan: FloorPlan, laid: ShownTile, fill: str, words: list[str]) -> None:
    outline = laid.pose.shape.outline
    halves = _halves(outline)
    rounded = len(halves) != 4 * len(outline.cells)
    plan.enclose({(2 * laid.x + x, 2 * laid.y + y) for x, y in halves}, fill, words, rounded)


def _draw_doors(plan: FloorPlan, laid: ShownTile) -> None:
    left, top = 2 * laid.x, 2 * laid.y
    for x, y in laid.pose.fence:
        plan.mark(left + x, top + y, "#", FENCE)
    for door, state in zip(laid.pose.doors, laid.doors, strict=True):
        dx, dy = STEPS[door.side]
        signs = {"joined": (" ", fill_of(laid.tile)), "blocked": ("×", "color(160)")}
        sign = signs.get(state, ("●" if door.level == DOWN else "○", f"bold {ACCENT}"))
        plan.mark(left + 2 * door.x + 1 + dx, top + 2 * door.y + 1 + dy, *sign)


@lru_cache(maxsize=256)
def _halves(outline: Outline) -> frozenset[Point]:
    """The half cells whose centres are in the shape or on its edge."""
    found = set()
    for (x, y), quarters in outline.cells.items():
        # A half cell lies across the quarters of the two sides that it touches.
        for dx, dy, sides in ((0, 0, 0b1001), (1, 0, 0b0011), (1, 1, 0b0110), (0, 1, 0b1100)):
            across, down = (2 * each + 1 - 2 * outline.circle for each in (2 * x + dx, 2 * y + dy))
            beyond = outline.circle and across**2 + down**2 > 4 * outline.circle**2
            if quarters & sides and not beyond:
                found.add((2 * x + dx, 2 * y + dy))
    return frozenset(found)
