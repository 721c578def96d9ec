"""What an Arkadia observation holds. `encoder.py` fills it in."""

from collections.abc import Mapping
from typing import Any, ClassVar

from crenel.core.adapters.encoder import Encoder
from crenel.core.adapters.observation import Feature, ObservationAdapter
from crenel.core.engine import Engine
from crenel.games.arkadia.adapters.encoder_squares import CompactEncoder, PlanesEncoder
from crenel.games.arkadia.components.schema import RIM_MARKS, ArkadiaComponents
from crenel.games.arkadia.formats.names import FAMILY_NAMES, PHASE_NAMES
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FLOORS
from crenel.games.arkadia.model.moves import ORIENTATIONS


class ArkadiaObservation(ObservationAdapter):
    axes: ClassVar[Mapping[str, str]] = {
        "seat": "The observer, then its rivals in playing order",
        "phase": ", ".join(f"`{phase}`" for phase in PHASE_NAMES),
        "family": ", ".join(f"`{family}`" for family in FAMILY_NAMES),
        "building": "The components' buildings, in order",
        "floor": "The castle's floors, from the first",
        "rim": "The squares that take castle pieces, in reading order",
        "orientation": "The picked tile's distinct orientations, in the order of the `turn` moves",
        "span": "Squares from the top left of a tile's rectangle: rows, and then columns",
        "y": "The board's rows",
        "x": "Its columns",
    }
    features: ClassVar[tuple[Feature, ...]] = (
        Feature("to_move", "seat", "1 for the seat that decides"),
        Feature("phase", "phase", "1 for the phase, as the observer sees it"),
        Feature("turn", "", "The turn being played", 100),
        Feature("last_round", "", "1 once the last round has begun"),
        Feature("turns_left", "", "In the last round, the turns after this one", 4),
        Feature("passes", "", "Turns in a row that were passed", 4),
        Feature("prices", "family", "Gold for a seal", 5),
        Feature("floor", "floor", "1 for the floor being built"),
        Feature("floor_left", "", "Its free squares", 10),
        Feature("pieces_left", "", "Castle pieces not yet placed", 30),
        Feature("pieces_due", "", "Pieces that the mover must still place"),
        Feature("pools", "floor family", "Pieces in each pool", 3),
        Feature("rim_shows", "rim family", "1 for the family that the square shows"),
        Feature("rim_height", "rim", "Pieces on the square", 3),
        Feature("open_cards", "building family", "Copies face up"),
        Feature("built_cards", "building family", "Copies whose tiles are on the board"),
        Feature("stack_size", "", "Cards face down", 20),
        Feature("neutral_pool", "", "Neutral workers that nobody has", 20),
        Feature("banners", "seat", "Banners left", 4),
        Feature("hand_size", "seat", "Cards held", 4),
        Feature("cards", "building family", "Copies in the observer's hand"),
        Feature("workers", "", "Own workers behind the observer's screen", 5),
        Feature("neutrals", "", "Neutral workers behind it", 5),
        Feature("supply", "", "Own workers not yet brought in", 5),
        Feature("seals", "family", "The observer's seals", 10),
        Feature("seals_worth", "", "What they would sell for now", 100),
        Feature("gold", "", "The observer's gold", 100),
        Feature("neutrals_allowed", "", "Neutral workers that the observer may place now"),
        Feature("tile_card", "building family", "1 for the card that the observer has picked"),
        Feature("tile_shapes", "orientation span span", "1 for each square of its tile"),
        Feature("tile_orientation", "orientation", "1 for the orientation chosen"),
    )
    planes: ClassVar[tuple[Feature, ...]] = (
        Feature("free", "", "No building, worker or lot is here"),
        Feature("camp", "", "A camp"),
        Feature("lot", "", "The castle's lot"),
        Feature("castle_shows", "family", "A rim square that shows the family"),
        Feature("castle_pieces", "floor", "A rim square with a piece on that floor"),
        Feature("unfinished", "family", "An unfinished building of the family"),
        Feature("finished", "family", "A finished one"),
        Feature("joins_right", "", "The same building covers the square to the right"),
        Feature("joins_below", "", "The same building covers the square below"),
        Feature("needed", "family", "An unfinished building of the family needs this square"),
        Feature("last_needed", "", "Some building needs only this square"),
        Feature("worker", "seat", "That seat's worker"),
        Feature("neutral", "", "A neutral worker"),
        Feature("just_placed", "", "A worker deployed in this action"),
        Feature(
            "tile_fits",
            "orientation",
            "`lay` may name this square; in `lay`, only the chosen orientation is marked",
        ),
    )

    def __init__(self, engine: Engine[Any], config: Config, components: ArkadiaComponents) -> None:
        self._config, self._components = config, components
        outlines = [building.outline for building in components.buildings]
        sizes = {
            "seat": engine.players,
            "phase": len(PHASE_NAMES),
            "family": len(FAMILY_NAMES),
            "building": len(outlines),
            "floor": FLOORS,
            "rim": len(components.lot.cells(RIM_MARKS)),
            "orientation": ORIENTATIONS,
            "span": max(max(len(rows), *map(len, rows)) for rows in outlines),
            "y": config.grid.height,
            "x": config.grid.width,
        }
        super().__init__(engine, sizes, (sizes["y"], sizes["x"]))

    def most_moves(self) -> int:
        components, players = self._components, self.engine.players
        cards = components.card_count()
        # A square takes a second worker only after a building beside it was finished.
        deployed = 5 * self._config.grid.area
        # Every round but the last has a tile, a worker or a banner.
        turns = players * (cards + deployed + players * components.banners + 1)
        # There is a move number for each seal that can be earned, and a sale is of one at least.
        return int(6 * turns + deployed + cards + self.engine.move_count)

    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder:
        return PlanesEncoder(starts, sizes, self._config)


class CompactObservation(ArkadiaObservation):
    """A move names a square, so what it would do there is told square by square."""

    features = (
        *ArkadiaObservation.features,
        Feature("square_free", "y x", "1 if no building, worker or lot is here"),
        Feature("square_family", "y x", "1 more than the `family` of an unfinished building", 4),
        Feature("square_worker", "y x", "1 more than the `seat` of a worker; -1 if neutral", 4),
        Feature("square_needed", "y x", "Unfinished buildings that need this square", 2),
        Feature("square_needs", "y x", "The fewest squares that any of those still needs", 8),
        Feature("lay_needs", "y x", "If `lay` may name this square, 1 more than the free squares "
                "that the tile would have next to it", 8),
        Feature("lay_fills", "y x", "The squares that it would cover, each counted once for every "
                "building that needs it", 4),
        Feature("lay_camps", "y x", "The camps that it would cover"),
    )  # fmt: skip
    planes = ()

    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder:
        return CompactEncoder(starts, sizes, self._config)
