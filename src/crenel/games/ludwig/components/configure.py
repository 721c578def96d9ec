"""Turns checked components into the `Config` that the compiled rules read."""

from collections.abc import Iterable
from functools import lru_cache

from crenel.core.options import Options
from crenel.games.ludwig.components.schema import (
    BonusCard,
    Favor,
    LudwigComponents,
    Room,
    read_door,
)
from crenel.games.ludwig.geometry.outlines import Outline
from crenel.games.ludwig.geometry.shapes import Shape
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import CORRIDOR, TYPES
from crenel.games.ludwig.model.tiles import (
    DOWN,
    EFFECTS,
    FOYER,
    HALLWAY,
    NO_EFFECT,
    NONE,
    STAIRS,
    UP,
    Door,
    Pose,
    Tile,
)


def configure(components: LudwigComponents, players: int, options: Options, version: int) -> Config:
    sizes = [size.shape(size.fence) for size in components.sizes]
    others = [each.shape() for each in (components.hallway, components.stairs, components.foyer)]
    shapes = turned_shapes((*sizes, *others))
    tiles = [_room(components, n, room, shapes) for n, room in enumerate(components.rooms)]
    tiles += _corridors(components, shapes)
    favors = [goal_of(components, favor) for favor in components.favors]
    bonus_cards = [goal_of(components, card) for card in components.bonus_cards]
    return Config(components, players, options["round_limit"], version, tiles, favors, bonus_cards)


@lru_cache(maxsize=8)
def turned_shapes(outlines: tuple[Outline, ...]) -> list[list[Shape]]:
    """Each outline in its four turns. Games with the same outlines share them and their tables."""
    shapes: list[Shape] = []
    for outline in outlines:
        for _ in range(4):
            shapes.append(Shape(len(shapes), 4 * len(outlines), outline))
            outline = outline.turned()
    return [shapes[at : at + 4] for at in range(0, len(shapes), 4)]


def _room(components: LudwigComponents, number: int, room: Room, shapes: list[list[Shape]]) -> Tile:
    stack = [size.square_feet for size in components.sizes].index(room.size)
    size = components.sizes[stack]
    traits = ["all", room.type, str(room.size), "large" if size.large else "small", size.form]
    doors = _doors(room.doors, DOWN if room.type == "downstairs" else UP)
    return Tile(
        number,
        room.name,
        False,
        stack,
        room.size,
        TYPES.index(room.type),
        room.points,
        EFFECTS.index(room.effect),
        room.effect_points,
        _bits(components, room.effect_types),
        _bits(components, traits),
        _poses(shapes[stack], doors, fenced=room.type == "outdoor"),
    )


def _corridors(components: LudwigComponents, shapes: list[list[Shape]]) -> list[Tile]:
    hallway, stairs, foyer = components.hallway, components.stairs, components.foyer
    sizes = len(components.sizes)
    both_ends = _doors(stairs.doors, UP) + _doors(stairs.dark_doors, DOWN)
    faces = [
        (HALLWAY, False, sizes, hallway.square_feet, _doors(hallway.doors, UP)),
        (HALLWAY, True, sizes, hallway.square_feet, _doors(hallway.doors, DOWN)),
        (STAIRS, False, sizes + 1, stairs.square_feet, both_ends),
        (FOYER, False, NONE, foyer.square_feet, _doors(foyer.doors, UP)),
    ]
    tiles = []
    for number, (name, down, stack, feet, doors) in enumerate(faces, len(components.rooms)):
        traits = _bits(components, ["all", "corridor", name.lower()])
        poses = _poses(shapes[stack], doors, fenced=False)
        tiles.append(
            Tile(number, name, down, stack, feet, CORRIDOR, 0, NO_EFFECT, 0, 0, traits, poses)
        )
    return tiles


def _doors(texts: list[str], level: int) -> list[Door]:
    return [Door(*read_door(text), level) for text in texts]


def _poses(shapes: list[Shape], upright: list[Door], fenced: bool) -> list[Pose]:
    turned = [upright]
    for shape in shapes[:3]:
        turned.append(
            [Door(shape.height - 1 - d.y, d.x, (d.side + 1) % 4, d.level) for d in turned[-1]]
        )
    looks = [
        (
            {(wall.x, wall.y, fenced and wall.mark) for wall in shape.walls},
            {(cell.x, cell.y, cell.mark) for cell in shape.cells},
            {(door.x, door.y, door.side, door.level) for door in doors},
        )
        for shape, doors in zip(shapes, turned, strict=True)
    ]
    return [
        Pose(turns, [n for n in range(4) if looks[n] == look], shapes[turns], fenced, turned[turns])
        for turns, look in enumerate(looks)
    ]


def _bits(components: LudwigComponents, traits: Iterable[str]) -> int:
    wanted = set(traits)
    return sum(1 << bit for bit, trait in enumerate(components.traits()) if trait in wanted)


def goal_of(components: LudwigComponents, goal: Favor | BonusCard) -> goals.Goal:
    sets = {"all_types": TYPES, "all_sizes": [str(size.square_feet) for size in components.sizes]}
    traits = _bits(components, sets.get(goal.measure, [goal.of]))
    per, points = (goal.per, goal.points) if isinstance(goal, BonusCard) else (1, 0)
    return goals.Goal(goal.id, goals.MEASURES.index(goal.measure), traits, per, points)
