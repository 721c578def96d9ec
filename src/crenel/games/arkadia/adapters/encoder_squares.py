# crenel: compile
"""Writes the board: as planes, or as the compact observation's numbers for each square."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from crenel.core.adapters.encoder import Row, zeros
from crenel.games.arkadia.adapters.encoder import ArkadiaEncoder
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.geometry.grid import Tile, border_at
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, Town, card_laid, corner_laid, tile_laid
from crenel.games.arkadia.rules.build import camps_under, corners_for


@final
class PlaneStarts:
    def __init__(self, starts: dict[str, int]) -> None:
        self.free: i64 = starts["free"]
        self.camp: i64 = starts["camp"]
        self.lot: i64 = starts["lot"]
        self.castle_shows: i64 = starts["castle_shows"]
        self.castle_pieces: i64 = starts["castle_pieces"]
        self.unfinished: i64 = starts["unfinished"]
        self.finished: i64 = starts["finished"]
        self.joins_right: i64 = starts["joins_right"]
        self.joins_below: i64 = starts["joins_below"]
        self.needed: i64 = starts["needed"]
        self.last_needed: i64 = starts["last_needed"]
        self.worker: i64 = starts["worker"]
        self.neutral: i64 = starts["neutral"]
        self.just_placed: i64 = starts["just_placed"]
        self.tile_fits: i64 = starts["tile_fits"]


@final
class PlanesEncoder(ArkadiaEncoder):
    def __init__(self, starts: dict[str, int], sizes: dict[str, int], config: Config) -> None:
        super().__init__(starts, sizes, config)
        self.plane: Final = PlaneStarts(starts)
        # What is built or stands is then struck out of these.
        self.bare_board: Final = self.no_planes[:]
        for square in range(self.area):
            self.bare_board[self.plane.free + square] = 1
            self.bare_board[self.plane.camp + square] = u8(config.grid.camps[square])

    def write_squares(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        at, castle, area, planes = self.plane, state.castle, self.area, self.bare_board[:]
        self._draw_ground(state, seat, planes)
        self._draw_buildings(state, planes)
        for square in state.placed:
            planes[at.just_placed + square] = 1
        for spot in range(i64(len(castle.shows))):
            square = state.rim_square(spot)
            for floor in range(castle.heights[spot]):
                planes[at.castle_pieces + floor * area + square] = 1
            if castle.shows[spot] != NONE:
                planes[at.castle_shows + castle.shows[spot] * area + square] = 1
        if seat == state.seat and state.holds_tile():
            tiles = state.config.tiles(state.card)
            for orientation in range(i64(len(tiles))):
                if state.orientation == NONE or state.orientation == orientation:
                    _draw(
                        planes,
                        at.tile_fits + orientation * area,
                        corners_for(state, tiles[orientation]),
                    )
        out.planes = planes

    def _draw_ground(self, state: GameState, seat: i64, planes: vec[u8]) -> None:
        at, town = self.plane, state.town
        for square in rows.squares_in(town.grid, town.worker_rows()):
            owner = town.owner_at(square)
            plane = (
                at.neutral if owner == NEUTRAL else at.worker + self.offset(seat, owner) * self.area
            )
            planes[plane + square], planes[at.free + square] = 1, 0
        self._cover(planes, at.lot, town.lot_shift, state.config.lot)

    def _draw_buildings(self, state: GameState, planes: vec[u8]) -> None:
        at, town = self.plane, state.town
        for laid in town.laid:
            family = family_of(card_laid(laid)) * self.area
            tile, corner = tile_laid(state.config, laid), corner_laid(laid)
            is_open = rows.contains(town.grid, town.unfinished_rows, corner + tile.steps[0])
            self._cover(
                planes, (at.unfinished if is_open else at.finished) + family, corner, tile.steps
            )
            _draw(planes, at.joins_right + corner, tile.joined_right)
            _draw(planes, at.joins_below + corner, tile.joined_below)
            if is_open:
                self._draw_needs(town, tile, corner, at.needed + family, planes)

    def _cover(self, planes: vec[u8], plane: i64, corner: i64, steps: vec[i64]) -> None:
        free, camp = self.plane.free + corner, self.plane.camp + corner
        for step in steps:
            planes[plane + corner + step], planes[free + step], planes[camp + step] = 1, 0, 0

    def _draw_needs(self, town: Town, tile: Tile, corner: i64, plane: i64, planes: vec[u8]) -> None:
        """With no branch on whether a square is free, which a processor could not guess."""
        grid = town.grid
        top, xs, ys = grid.row_of[corner], tile.border_xs, tile.border_ys
        left = corner - top * grid.width
        count: i64 = 0
        total: i64 = 0
        for index in range(i64(len(xs))):
            x, y = left + xs[index], top + ys[index]
            if 0 <= x < grid.width and 0 <= y < grid.height:
                square = y * grid.width + x
                is_free = (town.free_rows[y] >> x) & 1
                planes[plane + square] = u8(is_free)
                count, total = count + is_free, total + is_free * square
        if count == 1:
            planes[self.plane.last_needed + total] = 1


def _draw(planes: vec[u8], corner: i64, steps: vec[i64]) -> None:
    for step in steps:
        planes[corner + step] = 1


@final
class CompactEncoder(ArkadiaEncoder):
    def write_squares(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        at, town, holds = self.starts, state.town, state.town.holds
        free, worker = i64(at["square_free"]), i64(at["square_worker"])
        for square in range(self.area):
            if holds[square] == FREE:
                out.flag(free + square)
            elif (owner := town.owner_at(square)) != NONE:
                out.put(
                    worker + square, i64(-1) if owner == NEUTRAL else self.offset(seat, owner) + 1
                )
        needed, fewest, families = zeros(self.area), zeros(self.area), i64(at["square_family"])
        for building in town.unfinished:
            for step in building.tile.steps:
                out.put(families + building.corner + step, 1 + family_of(building.card))
            needs = town.needs(building)
            for square in building.border:
                if holds[square] == FREE:
                    fewest[square] = min(fewest[square], needs) if needed[square] else needs
                    needed[square] += 1
        out.put_all(at["square_needed"], needed)
        out.put_all(at["square_needs"], fewest)
        if state.phase == phases.LAY:
            for move in moves:
                self._write_lay(state, move - state.config.numbering.lay, needed, out)

    def _write_lay(self, state: GameState, corner: i64, needed: vec[i64], out: Row) -> None:
        at, tile = self.starts, state.tile()
        needs: i64 = 0
        for square in border_at(state.config.grid, tile, corner):
            needs += state.town.holds[square] == FREE
        fills: i64 = 0
        for step in tile.steps:
            fills += needed[corner + step]
        out.put(at["lay_needs"] + corner, 1 + needs)
        out.put(at["lay_fills"] + corner, fills)
        out.put(at["lay_camps"] + corner, camps_under(state, tile, corner))
