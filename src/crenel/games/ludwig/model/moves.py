# crenel: compile
"""Every move is a number, and each kind of move has a block of them."""

from typing import final

from mypy_extensions import i64

from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.model.tiles import CORRIDOR_FACES


@final
class Numbering:
    """Where each block starts. That of the Bonus cards starts at 0.

    A placement's place in its block is `door * stride + anchor`: the first door of the castle
    that it joins, and which of the tile's anchors for that door it uses.
    """

    def __init__(
        self, cards: i64, spaces: i64, sizes: i64, rooms: i64, tiles: i64, doors: i64, stride: i64
    ) -> None:
        self.spaces = cards
        self.corridors: i64 = self.spaces + spaces
        self.passing: i64 = self.corridors + CORRIDOR_FACES  # bank, decline or done
        self.types: i64 = self.passing + 1
        self.sizes: i64 = self.types + DOWNSTAIRS
        self.rooms: i64 = self.sizes + sizes
        self.indexes: i64 = self.rooms + rooms  # of the tiles in a castle
        self.placements: i64 = self.indexes + tiles
        self.stride = stride
        self.count: i64 = self.placements + doors * stride
