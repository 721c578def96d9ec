# crenel: compile
"""The components and the rule set as plain numbers, shared by every position of a game."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.arkadia.geometry.grid import Grid, Tile
from crenel.games.arkadia.model.constants import shape_of
from crenel.games.arkadia.model.moves import Numbering


@final
class Config:
    """`configure` fills in the counts. Those that the rule set has no use for stay 0."""

    def __init__(
        self, players: i64, grid: Grid, shapes: list[list[Tile]], numbering: Numbering
    ) -> None:
        self.players = players
        self.grid: Final = grid
        self.shapes: Final = shapes
        self.longest_border: i64 = max(len(tiles[0].border_xs) for tiles in shapes)
        self.numbering: Final = numbering
        self.returning = False
        self.buildings_wait = False  # for the next build, when workers have surrounded them
        self.second_floor_ends = False
        self.deck = vec[i64]()
        self.hand_size: i64 = 0
        self.open_size: i64 = 0
        # The lot's squares where the components put it. A game's own are these plus a shift.
        self.lot = vec[i64]()
        self.rim = vec[i64]()  # those that take castle pieces; an index into it is a spot
        self.lot_shifts = vec[i64]()  # those that chance picks from; none if the lot is fixed
        self.printed = vec[i64]()  # the family that each spot shows while bare, or NONE
        self.pools = vec[i64]()  # castle pieces by floor and then family
        self.piece_count: i64 = 0
        self.banners: i64 = 0
        self.workers_a_colour: i64 = 0
        self.workers_at_start: i64 = 0
        self.neutral_workers: i64 = 0
        self.workers_per_banner: i64 = 0
        self.neutrals_per_camp: i64 = 0
        self.own_per_neutral: i64 = 0
        self.seals_per_worker: i64 = 0
        self.seals_per_neutral: i64 = 0
        self.seals_for_finisher: i64 = 0
        self.gold_per_square: i64 = 0

    def tiles(self, card: i64) -> list[Tile]:
        """The distinct orientations of the card's tile."""
        return self.shapes[shape_of(card)]
