# crenel: compile
"""What the policy sees of a card, a turn of its tile, and a place for it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, capped, flag
from crenel.games.arkadia.ai.sites import BITS, MOST_SITES, SEALS, Sites, first_alike
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.geometry.grid import Tile
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of, shape_of
from crenel.games.arkadia.model.town import FREE, WORKER
from crenel.games.arkadia.rules import build

# A ring counts what lies around a place, a byte each: free squares, and workers by owner.
OWN: Final = 8
THEIRS: Final = 16
NEUTRALS: Final = 24
BYTE: Final = 255
CAMPS: Final = BITS * MOST_SITES  # a cover counts them above its sites
SITE_BITS: Final = (1 << CAMPS) - 1

# A card or a turn has a row for the place that stands out in each of these ways.
PAYS_MOST: Final = 0
MOST_WORKERS: Final = 1
TIGHTEST: Final = 2
MOST_CAMPS: Final = 3
ROOMIEST: Final = 4
WAYS: Final = 5
UNFOUND: Final = -(1 << 40)


@final
class TileFeatures:
    def __init__(self, sites: Sites, row: Rows) -> None:
        state = sites.outlook.state
        grid, holds = state.config.grid, state.town.holds
        self.state: Final = state
        self.sites: Final = sites
        self.row: Final = row
        self.contact: Final = build.contact_rows(state)
        # With a square to spare on every side, so that no ring needs its bounds checked.
        self.width = grid.width + 2
        nothing: i64 = 0
        self.rings: Final = vec[i64]([nothing] * (self.width * (grid.height + 2)))
        self.covers: Final = sites.covers[:]
        camps = state.config.neutrals_per_camp > 0 and state.neutral_pool > 0
        for square in range(grid.area):
            held, ring = holds[square], nothing
            if held == FREE:
                ring = 1
                if camps:
                    self.covers[square] += grid.camps[square] << CAMPS
            elif held == WORKER - state.seat:
                ring = 1 << OWN
            elif held <= WORKER:
                ring = i64(1 << NEUTRALS) if held == WORKER - NEUTRAL else i64(1 << THEIRS)
            self.rings[self._padded(square)] = ring
        # For each way: its best score so far, and that place's ring and cover.
        self.found: Final = vec[i64]([nothing] * (3 * WAYS))
        self.shape: i64 = NONE  # of which those are the places

    def _padded(self, square: i64) -> i64:
        return square + 2 * self.state.config.grid.row_of[square] + self.width + 1

    def add_card(self, owner: i64, card: i64) -> None:
        if shape_of(card) != self.shape:
            self._forget()
            self.shape = shape_of(card)
            for tile in self.state.config.tiles(card):
                self._survey(tile)
        self._add_found(owner, card)

    def add_turn(self, owner: i64, tile: Tile) -> None:
        self._forget()
        self._survey(tile)
        self._add_found(owner, self.state.card)

    def add_places(self, moves: list[int]) -> None:
        state, tile = self.state, self.state.tile()
        around, seen = self._around(tile), vec[i64](capacity=64)
        for at in range(i64(len(moves))):
            corner: i64 = moves[at] - state.config.numbering.lay
            ring, cover = self._ring(around, corner), self._cover(tile, corner)
            # A ring fits between the lanes' bits well enough that two places seldom pass for one.
            key = cover ^ (ring * 1021 << 19)
            if (earlier := first_alike(seen, key)) != NONE:
                self.row.twin(at, earlier)
            else:
                seen = append(append(seen, key), at)
                self._add_place(at, state.card, ring, cover)

    def _around(self, tile: Tile) -> vec[i64]:
        steps = tile.border_xs[:]
        for at in range(len(steps)):
            steps[at] += tile.border_ys[at] * self.width
        return steps

    def _ring(self, around: vec[i64], corner: i64) -> i64:
        rings, padded = self.rings, self._padded(corner)
        ring: i64 = 0
        for step in around:
            ring += rings[padded + step]
        return ring

    def _cover(self, tile: Tile, corner: i64) -> i64:
        covers = self.covers
        cover: i64 = 0
        for step in tile.steps:
            cover += covers[corner + step]
        return cover

    def _forget(self) -> None:
        for way in range(i64(WAYS)):
            self.found[3 * way] = UNFOUND

    def _survey(self, tile: Tile) -> None:
        grid, sites, around = self.state.config.grid, self.sites, self._around(tile)
        first: i64 = 0
        for bits in rows.corners(grid, tile, self.state.town.free_rows, self.contact):
            while bits:
                corner = first + rows.first_column(bits)
                bits &= bits - 1
                ring, cover = self._ring(around, corner), self._cover(tile, corner)
                needs, camps = ring & BYTE, cover >> CAMPS
                lead = (ring >> OWN & BYTE) - (ring >> THEIRS & BYTE)
                if sites.closes_any(cover) or needs == 0:
                    gain: i64 = int(12.0 * sites.closing_gain(cover))
                    gain += 12 * (lead + 1) if needs == 0 else 0
                    self._note(PAYS_MOST, 8 * gain + 32 * lead + camps, ring, cover)
                self._note(MOST_WORKERS, 64 * lead + 2 * camps - needs, ring, cover)
                self._note(TIGHTEST, 4 * lead + camps - 64 * needs, ring, cover)
                if camps:
                    self._note(MOST_CAMPS, 1024 * camps + 32 * lead - needs, ring, cover)
                if cover & SITE_BITS == 0:
                    self._note(ROOMIEST, 8 * needs + 12 * lead, ring, cover)
            first += grid.width

    def _note(self, way: i64, score: i64, ring: i64, cover: i64) -> None:
        found = self.found
        if score > found[3 * way]:
            found[3 * way], found[3 * way + 1], found[3 * way + 2] = score, ring, cover

    def _add_found(self, owner: i64, card: i64) -> None:
        found = self.found
        for at in range(0, i64(3 * WAYS), 3):
            fresh = found[at] != UNFOUND
            for earlier in range(0, at, 3):
                same = found[earlier + 1] == found[at + 1] and found[earlier + 2] == found[at + 2]
                fresh = fresh and not (same and found[earlier] != UNFOUND)
            if fresh:
                self._add_place(owner, card, found[at + 1], found[at + 2])

    def _add_place(self, owner: i64, card: i64, ring: i64, cover: i64) -> None:
        sites, row, family = self.sites, self.row, family_of(card)
        outlook, needs = sites.outlook, ring & BYTE
        hope = 1.0 if needs == 0 else sites.hope
        own = float(ring >> OWN & BYTE) * sites.own_pay
        theirs = float(ring >> THEIRS & BYTE) * sites.rival_pay
        stake, premium = hope * (own - theirs) / SEALS, outlook.closing_premium(family)
        row.begin(owner)
        row.flag("builds", True)
        row.add("squares", float(len(self.state.config.tiles(card)[0].steps) - 3))
        row.add("premium", premium)
        row.add("family_lead", capped(sites.leads[family], 2.0))
        row.one_of("needs", needs, 9)
        row.add("own_workers", hope * own / SEALS)
        row.add("rivals_workers", hope * theirs / SEALS)
        row.add("neutral_workers", float(ring >> NEUTRALS) * sites.neutral_pay / SEALS)
        row.add("stake_near", 2.0 * stake / float(1 + needs))
        row.add("stake_premium", stake * premium)
        row.add("stake_in_lead", stake * capped(sites.leads[family], 2.0))
        row.flag("within_rivals_reach", 0 < needs <= sites.rival_reach)
        row.add("within_own_reach", sites.hope * flag(0 < needs <= sites.own_reach))
        row.add("neutrals_won", float(build.neutrals_from(self.state, cover >> CAMPS)) * sites.hope)
        sites.add_effects(row, cover & SITE_BITS, 0.0, 0.0)
