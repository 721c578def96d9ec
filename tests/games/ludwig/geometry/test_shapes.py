"""The integer geometry against Shapely, and castles against a plain cell-by-cell search."""

import random
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
import shapely
from shapely import affinity

import crenel
from crenel.core.internals import engine_of, position_of
from crenel.games.ludwig.geometry.shapes import ADJACENT, ON_ITS_FENCE, ON_MY_FENCE, OVERLAP
from crenel.games.ludwig.rules.placing import Placement, placing_refusal
from tests.playing import decisions

# Far below any true gap or overlap, and far above rounding.
TINY = 1e-6


class Figure:
    """A shape in one turn, made from the components by Shapely alone.

    A circle is its centre and radius, so that tangents are exact.
    """

    def __init__(self, spec, turns, shape):
        self.shape, self.radius = shape, spec["circle"] / 2
        r, fence = self.radius, spec.get("fence", [])
        if r:
            body = shapely.Point(r, r)
            walls = shapely.MultiPoint([(r, 0), (2 * r, r), (r, 2 * r), (0, r)])
            fence = shapely.MultiPoint(fence)
        else:
            body = shapely.Polygon(spec["outline"])
            walls, fence = body.exterior, shapely.LineString(fence)
        parts = [affinity.rotate(part, 90 * turns, origin=(0, 0)) for part in (body, walls, fence)]
        left, top = parts[1].bounds[:2]
        self.body, self.walls, self.fence = (affinity.translate(p, -left, -top) for p in parts)


def moved(geometry, offsets):
    count = shapely.get_num_coordinates(geometry)
    shifts = np.repeat(offsets, count, axis=0)
    return shapely.transform(np.full(len(offsets), geometry), lambda points: points + shifts)


def along(a, b, at_points):
    """Whether walls meet: at a compass point if one is a circle's, else over some length."""
    if at_points:
        return shapely.intersects(a, b)
    return shapely.relate_pattern(a, b, "1********")


@cache
def figures():
    game = crenel.load("ludwig")
    components, tiles = game.components, engine_of(game).config.tiles
    specs = [
        (size, next(t for t in tiles if t.stack == n)) for n, size in enumerate(components["sizes"])
    ]
    for name in ("Foyer", "Hallway", "Stairs"):
        specs.append((components[name.lower()], engine_of(game).config.tile_names[name]))
    return [Figure(spec, n, tile.poses[n].shape) for spec, tile in specs for n in range(4)]


def test_overlap_adjacency_and_fences_agree_with_shapely():
    assert len(figures()) == 13 * 4
    for a, b in combinations_with_replacement(figures(), 2):
        across = range(-b.shape.width - 1, a.shape.width + 2)
        down = range(-b.shape.height - 1, a.shape.height + 2)
        offsets = np.array(list(product(across, down)))
        body, reach = moved(b.body, offsets), a.radius + b.radius
        gap = shapely.distance(a.body, body)
        overlap = gap < reach - TINY if reach else (gap == 0) & ~shapely.touches(a.body, body)
        expected = np.where(overlap, OVERLAP, 0)
        touch = ~overlap & (gap < reach + TINY)
        walls, fence = moved(b.walls, offsets[touch]), moved(b.fence, offsets[touch])
        expected[touch] = (
            ADJACENT * along(a.walls, walls, reach)
            + ON_MY_FENCE * along(a.fence, walls, reach)
            + ON_ITS_FENCE * along(a.walls, fence, reach)
        )
        assert [a.shape.relation(b.shape, *at) for at in offsets.tolist()] == expected.tolist()
        swapped = (expected & 3) | (expected & ON_MY_FENCE) << 1 | (expected & ON_ITS_FENCE) >> 1
        assert [b.shape.relation(a.shape, *at) for at in (-offsets).tolist()] == swapped.tolist()


def test_the_cells_that_a_shape_enters_agree_with_shapely():
    for figure in figures():
        for x, y in product(range(-1, 9), repeat=2):
            cell = shapely.box(x, y, x + 1, y + 1)
            if figure.radius:
                enters = figure.body.distance(cell) < figure.radius
            else:
                enters = figure.body.intersection(cell).area > 0
            assert figure.shape.enters(x, y) == enters


def cells_of(castle):
    return {(p.x + c.x, p.y + c.y) for p in castle.tiles for c in p.pose.shape.cells}


def open_ground(castle):
    taken = cells_of(castle)
    across, down = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*taken, strict=True))
    ground, edge = set(), [(across[0], down[0])]
    while edge:
        x, y = cell = edge.pop()
        if x in across and y in down and cell not in taken and cell not in ground:
            ground.add(cell)
            edge += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return ground


@pytest.mark.parametrize("seed", range(6))
def test_external_doors_agree_with_a_flood_of_cells(seed):
    state = crenel.load("ludwig", 4).new(seed)
    for _ in decisions(state, seed=seed):
        if state.view(None)["phase"] == "turn":
            castle = position_of(state).mover.castle
            ground = open_ground(castle)
            expected = [
                placed.first_door + number
                for placed in castle.tiles
                for number, door in enumerate(placed.pose.doors)
                if (placed.x + door.faced_x, placed.y + door.faced_y) in ground
            ]
            assert [door.number for door in castle.external_doors()] == expected != []


@pytest.mark.parametrize("seed", range(2))
def test_each_distinct_legal_placement_is_offered_once(seed):
    state, rng = crenel.load("ludwig", 2).new(seed), random.Random(seed)
    for _ in decisions(state, seed=seed):
        position = position_of(state)
        if state.view(None)["phase"] == "place" and rng.random() < 0.5:
            castle, tile = position.mover.castle, position.config.tiles[position.placing]
            near = [
                range(min(axis) - 7, max(axis) + 2) for axis in zip(*cells_of(castle), strict=True)
            ]
            legal = [
                (x, y, pose.turns)
                for pose, x, y in product(tile.poses, *near)
                if placing_refusal(castle, Placement(tile, pose, x, y)) is None
            ]
            described = [state.describe(move) for move in state.legal_moves()]
            offered = [(d["x"], d["y"], turns) for d in described for turns in d["same_turns"]]
            assert sorted(offered) == sorted(legal)
