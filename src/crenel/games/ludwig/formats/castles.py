# crenel: compile
"""Castles and placements as plain data, with all that a client needs to draw and explain them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crenel.games.ludwig.model.castle import BLOCKED, Castle, Placed
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.room_types import LIVING, TYPES
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.measures import measure
from crenel.games.ludwig.rules.placing import Placement
from crenel.games.ludwig.rules.rewards import blocked, completed, reward_points, tile_score
from crenel.games.ludwig.rules.scoring import card_points
from crenel.games.ludwig.rules.tile_scoring import gains

if TYPE_CHECKING:
    from crenel.games.ludwig.formats import types

SIDES: Final[list[types.Side]] = ["N", "E", "S", "W"]
LEVELS: Final[list[types.Level]] = ["up", "down"]
REASONS: Final[list[types.GainReason]] = ["tile", "connection", "adjacent", "castle"]  # by effect


def place_json(placed: Placed) -> types.LaidTile:
    """A tile as the castle file has it."""
    tile, turns = placed.tile, placed.pose.turns
    return {"name": tile.name, "x": placed.x, "y": placed.y, "turns": turns, "down": tile.down}


def castle_json(config: Config, castle: Castle) -> types.CastleView:
    if castle.cached_view is None:
        castle.cached_view = _built_tiles(config, castle)
    cached: list[types.BuiltTile] = castle.cached_view
    tiles = [tile.copy() for tile in cached]
    for tile in tiles:
        tile["doors"], tile["levels"] = tile["doors"].copy(), tile["levels"].copy()
        tile["joined"], tile["adjacent"] = tile["joined"].copy(), tile["adjacent"].copy()
    return {"tiles": tiles}


def _built_tiles(config: Config, castle: Castle) -> list[types.BuiltTile]:
    states: list[types.DoorState] = [
        "joined" if tile >= 0 else "blocked" if tile == BLOCKED else "courtyard"
        for tile in castle.leads_to
    ]
    for door in castle.external_doors():
        states[door.number] = "external"
    return [
        {
            **place_json(placed),
            "score": tile_score(config, castle, index),
            "complete": castle.is_complete(index),
            "doors": states[placed.first_door : placed.first_door + len(placed.pose.doors)],
            "levels": [LEVELS[door.level] for door in placed.pose.doors],
            "joined": _joined(castle, index),
            "adjacent": _adjacent(castle, index),
        }
        for index, placed in enumerate(castle.tiles)
    ]


def _joined(castle: Castle, index: i64) -> list[int]:
    placed = castle.tiles[index]
    doors = castle.leads_to[placed.first_door : placed.first_door + len(placed.pose.doors)]
    return sorted({tile for tile in doors if tile >= 0})


def _adjacent(castle: Castle, index: i64) -> list[int]:
    placed = castle.tiles[index]
    return [at for at, other in enumerate(castle.tiles) if placed.is_adjacent(other)]


def gain_json(effect: i64, index: i64, other: i64, points: i64) -> types.Gain:
    if other == NONE:
        return {"index": index, "reason": "tile", "other": None, "points": points}
    return {"index": index, "reason": REASONS[effect], "other": other, "points": points}


def placement_json(config: Config, before: Castle, placement: Placement) -> types.PlaceMove:
    after = placement.added_to(before)
    new: i64 = len(before.tiles)
    pose, x, y = placement.pose, placement.x, placement.y
    scored = gains(after)
    reasons = [
        gain_json(after.tiles[scored[at]].tile.effect, scored[at], scored[at + 1], scored[at + 2])
        for at in range(0, len(scored), 3)
    ]
    completes: list[types.Completion] = []
    for index in completed(before, after):
        tile = after.tiles[index].tile
        completes.append({"index": index, "tile": tile.name, "type": TYPES[tile.type]})
        if points := reward_points(config, after, index, tile.type):
            reason: types.GainReason = "living" if tile.type == LIVING else "activity"
            reasons.append({"index": index, "reason": reason, "other": None, "points": points})
    first_door = after.tiles[new].first_door
    return {
        "kind": "place",
        "tile": placement.tile.name,
        "down": placement.tile.down,
        "x": x,
        "y": y,
        "turns": pose.turns,
        "same_turns": pose.same_turns.copy(),
        "points": sum([gain["points"] for gain in reasons]),
        "gains": reasons,
        "joins": [
            [x + door.x, y + door.y, SIDES[door.side]]
            for number, door in enumerate(pose.doors)
            if after.leads_to[first_door + number] >= 0
        ],
        "joined": _joined(after, new),
        "adjacent": _adjacent(after, new),
        "blocks": list(blocked(before, after)),
        "completes": completes,
    }


def card_json(card: Goal, castle: Castle, money: i64) -> types.CardView:
    count = measure(card, castle, money)
    return {"id": card.id, "count": count, "points": card_points(card, count)}
