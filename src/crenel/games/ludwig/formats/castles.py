# crenel: compile
"""Castles and placements as plain data, with all that a client needs to draw and explain them."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ludwig.model.castle import BLOCKED, NEVER, Castle, Placed
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.tiles import EFFECTS, LEVELS, NONE, TYPES
from crenel.games.ludwig.rules.placing import Placement
from crenel.games.ludwig.rules.tile_scoring import completed, gains, reward_points, tile_score
from crenel.util.json_data import JsonObject

SIDES: Final = ["N", "E", "S", "W"]
LISTS: Final = ("doors", "levels", "joined", "adjacent")


def place_json(placed: Placed) -> JsonObject:
    """A tile as the castle file has it."""
    tile, turns = placed.tile, placed.pose.turns
    return {"name": tile.name, "x": placed.x, "y": placed.y, "turns": turns, "down": tile.down}


def castle_json(castle: Castle, activity_points: i64) -> JsonObject:
    if castle.plan is None:
        castle.plan = _plan(castle, activity_points)
    plan: list[JsonObject] = castle.plan
    tiles = [tile.copy() for tile in plan]
    for tile in tiles:
        for key in LISTS:
            items: list[object] = tile[key]
            tile[key] = items.copy()
    return {"tiles": tiles}


def _plan(castle: Castle, activity_points: i64) -> list[JsonObject]:
    states = [
        "joined" if tile >= 0 else "blocked" if tile == BLOCKED else "courtyard"
        for tile in castle.leads_to
    ]
    for door in castle.external_doors():
        states[door.number] = "external"
    return [
        place_json(placed)
        | {
            "score": tile_score(castle, index, activity_points),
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


def gain_json(effect: i64, index: i64, other: i64, points: i64) -> JsonObject:
    if other == NONE:
        return {"index": index, "reason": "tile", "other": None, "points": points}
    return {"index": index, "reason": EFFECTS[effect], "other": other, "points": points}


def placement_json(before: Castle, placement: Placement, activity_points: i64) -> JsonObject:
    after = placement.added_to(before)
    new: i64 = len(before.tiles)
    pose, x, y = placement.pose, placement.x, placement.y
    scored = gains(after)
    reasons = [
        gain_json(after.tiles[scored[at]].tile.effect, scored[at], scored[at + 1], scored[at + 2])
        for at in range(0, len(scored), 3)
    ]
    completes: list[JsonObject] = []
    for index in completed(before, after):
        tile = after.tiles[index].tile
        completes.append({"index": index, "tile": tile.name, "type": TYPES[tile.type]})
        if points := reward_points(after, index, tile.type, activity_points):
            reason = TYPES[tile.type]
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
        "points": sum([reason["points"] for reason in reasons]),
        "gains": reasons,
        "joins": [
            [x + door.x, y + door.y, SIDES[door.side]]
            for number, door in enumerate(pose.doors)
            if after.leads_to[first_door + number] >= 0
        ],
        "joined": _joined(after, new),
        "adjacent": _adjacent(after, new),
        "blocks": [
            index
            for index in range(new + 1)
            if after.lacking[index] == NEVER and (index == new or before.lacking[index] != NEVER)
        ],
        "completes": completes,
    }


def card_json(card: Goal, castle: Castle, money: i64) -> JsonObject:
    count = card.count(castle, money)
    return {"id": card.id, "count": count, "points": card.worth(count)}
