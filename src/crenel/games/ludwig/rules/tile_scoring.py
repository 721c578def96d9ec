# crenel: compile
"""Scoring a tile: its points, its centre effect, and the older effects that it sets off."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.tiles import NONE, PER_ADJACENT, PER_CONNECTION


def centre_effect(castle: Castle, index: i64, other: i64) -> i64:
    """What one tile's centre effect scores for another tile, which may be itself."""
    tile = castle.printed[index]
    if not tile.effect_shows(castle.printed[other].type):
        return 0
    if tile.effect == PER_CONNECTION and not castle.are_joined(index, other):
        return 0
    if tile.effect == PER_ADJACENT and not castle.tiles[index].is_adjacent(castle.tiles[other]):
        return 0
    return tile.effect_points


def points_and_effect(castle: Castle, index: i64) -> i64:
    points = castle.tiles[index].tile.points
    for other in range(len(castle.lacking)):
        points += centre_effect(castle, index, other)
    return points


def gains(castle: Castle) -> vec[i64]:
    """What the newest tile scored, in threes: who scores, for which tile (or NONE), how much."""
    new: i64 = len(castle.tiles) - 1
    found = _with_gain(vec[i64](), new, NONE, castle.tiles[new].tile.points)
    for other in range(new + 1):
        found = _with_gain(found, new, other, centre_effect(castle, new, other))
    for old in range(new):
        found = _with_gain(found, old, new, centre_effect(castle, old, new))
    return found


def total_of(found: vec[i64]) -> i64:
    total: i64 = 0
    for at in range(2, len(found), 3):
        total += found[at]
    return total


def _with_gain(found: vec[i64], index: i64, other: i64, points: i64) -> vec[i64]:
    return append(append(append(found, index), other), points) if points else found
