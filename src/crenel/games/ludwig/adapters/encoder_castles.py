# crenel: compile
"""Writes what only the full observation has: every castle's planes, and the observer's doors."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from crenel.core.adapters.encoder import Row, zeros
from crenel.games.ludwig.adapters.encoder import LudwigEncoder
from crenel.games.ludwig.adapters.encoder_drawing import PLANE, SIDES, Drawing
from crenel.games.ludwig.model.castle import BLOCKED, OPEN, Castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import DOWN, NONE, Tile
from crenel.games.ludwig.rules.rewards import tile_score

TURNS: Final = 4
# The `door_state` axis.
JOINED: Final = 0
EXTERNAL: Final = 1
COURTYARD: Final = 2
WALLED: Final = 3
DOOR_STATES: Final = 4


@final
class FullEncoder(LudwigEncoder):
    def __init__(self, starts: dict[str, int], sizes: dict[str, int], config: Config) -> None:
        super().__init__(starts, sizes, config)
        self.no_tiles: Final = zeros(len(config.tiles))
        self.span: i64 = sizes["span"]

    def write_castles(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        at, config = self.starts, state.config
        for space in range(i64(len(state.market))):
            if state.market[space] != NONE:
                out.flag(at["market_room"] + space * len(config.rooms) + state.market[space])
        planes = self.no_planes[:]
        for offset in range(self.players):
            drawing = self._drawing(state.players[self.seat_at(seat, offset)].castle)
            self._write_drawing(drawing, offset, planes, out)
        out.planes = planes
        self._write_tiles(config, state.players[seat].castle, out)
        self._write_doors(state.players[seat].castle, out)
        if seat == state.seat:
            for reward in state.waiting:
                for index in reward.indexes:
                    out.flag(at["tile_waiting"] + index)
            if state.rewarding != NONE:
                out.flag(at["tile_rewarding"] + state.rewarding)
        if state.placing != NONE:
            self._write_placing(state.tile_in_hand(), config.numbering.stride, out)

    def _drawing(self, castle: Castle) -> Drawing:
        if castle.cached_observation is None:
            castle.cached_observation = Drawing(castle, self.starts)
        drawing: Drawing = castle.cached_observation
        return drawing

    def _write_drawing(self, drawing: Drawing, offset: i64, planes: vec[u8], out: Row) -> None:
        window, built = self.starts["window"] + 2 * offset, self.no_tiles[:]
        out.put(window, drawing.left)
        out.put(window + 1, drawing.top)
        first: i64 = self.starts["built"] + offset * len(built)
        for number in drawing.tiles:
            built[number] += 1
            out.put(first + number, built[number])
        _mark(planes, offset * self.type_count * PLANE, drawing.by_type)
        _mark(planes, offset * SIDES * PLANE, drawing.by_side)
        _mark(planes, offset * PLANE, drawing.others)

    def _write_tiles(self, config: Config, castle: Castle, out: Row) -> None:
        at = self.starts
        traits, corners, turns = i64(at["tile_traits"]), i64(at["tile_at"]), i64(at["tile_turns"])
        scores, complete = i64(at["tile_score"]), i64(at["tile_complete"])
        for index in range(i64(len(castle.tiles))):
            placed = castle.tiles[index]
            out.put_all(traits + index * self.trait_count, self.traits[placed.tile.number])
            out.put(corners + 2 * index, placed.x)
            out.put(corners + 2 * index + 1, placed.y)
            out.flag(turns + index * TURNS + placed.pose.turns)
            out.put(scores + index, tile_score(config, castle, index))
            out.flag(complete + index, castle.is_complete(index))

    def _write_doors(self, castle: Castle, out: Row) -> None:
        at, states = self.starts, _door_states(castle)
        tiles, flags, sides = i64(at["door_tile"]), i64(at["door_state"]), i64(at["door_side"])
        down, faces = i64(at["door_down"]), i64(at["door_faces"])
        number: i64 = 0
        for index in range(i64(len(castle.tiles))):
            placed = castle.tiles[index]
            for door in placed.pose.doors:
                out.put(tiles + number, index)
                out.flag(flags + number * DOOR_STATES + states[number])
                out.flag(sides + number * SIDES + door.side)
                out.flag(down + number, door.level == DOWN)
                out.put(faces + 2 * number, placed.x + door.faced_x)
                out.put(faces + 2 * number + 1, placed.y + door.faced_y)
                number += 1

    def _write_placing(self, tile: Tile, ways: i64, out: Row) -> None:
        at, span = self.starts, self.span
        out.flag(at["placing"] + tile.number)
        cells, turns, joins = i64(at["placing_cells"]), i64(at["way_turns"]), i64(at["way_cell"])
        for pose in tile.poses:
            for cell in pose.shape.cells:
                out.flag(cells + (pose.turns * span + cell.y) * span + cell.x)
        # The anchors are listed by side and then by level, as the axes are.
        for door in range(i64(len(tile.anchors))):
            way = door * ways
            for anchor in tile.anchors[door]:
                out.flag(turns + way * TURNS + anchor.pose.turns)
                out.put(joins + 2 * way, anchor.x)
                out.put(joins + 2 * way + 1, anchor.y)
                way += 1


def _mark(planes: vec[u8], shift: i64, cells: vec[i32]) -> None:
    for cell in cells:
        planes[shift + i64(cell)] = 1


def _door_states(castle: Castle) -> vec[i64]:
    states = castle.leads_to[:]
    for number in range(i64(len(states))):
        leads_to = states[number]
        states[number] = (
            COURTYARD if leads_to == OPEN else WALLED if leads_to == BLOCKED else JOINED
        )
    for door in castle.external_doors():
        states[door.number] = EXTERNAL
    return states
