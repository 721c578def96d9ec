"""A seat's view of Arkadia as an observation."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from crenel.core.adapters.observation import (
    Array,
    Arrays,
    Feature,
    ObservationAdapter,
    from_seat,
    numbered,
)
from crenel.core.engine import Engine
from crenel.games.arkadia.components.schema import RIM_MARKS, ArkadiaComponents
from crenel.games.arkadia.formats.names import FAMILY_NAMES, PHASE_NAMES
from crenel.games.arkadia.formats.types import (
    ByFamily,
    Card,
    CastleView,
    ScreenView,
    Square,
    TileView,
    View,
)
from crenel.games.arkadia.model.constants import FLOORS
from crenel.games.arkadia.model.moves import ORIENTATIONS

FAMILY_AXIS = numbered(FAMILY_NAMES)
PHASE_AXIS = numbered(PHASE_NAMES)


class ArkadiaObservation(ObservationAdapter[View]):
    axes: ClassVar[Mapping[str, str]] = {
        "seat": "The observer, then its rivals in playing order",
        "phase": ", ".join(f"`{phase}`" for phase in PHASE_AXIS),
        "family": ", ".join(f"`{family}`" for family in FAMILY_AXIS),
        "building": "The components' buildings, in order",
        "floor": "The castle's floors, from the first",
        "rim": "The squares that take castle pieces, in reading order",
        "orientation": "The picked tile's distinct orientations, in the order of the `turn` moves",
        "span": "Squares from the top left of a tile's rectangle: rows, and then columns",
    }
    features = (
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
    planes = (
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

    def __init__(self, engine: Engine[Any], components: ArkadiaComponents) -> None:
        self._components = components
        self._buildings = numbered(building.id for building in components.buildings)
        outlines = [building.outline for building in components.buildings]
        sizes = {
            "seat": engine.players,
            "phase": len(PHASE_AXIS),
            "family": len(FAMILY_AXIS),
            "building": len(outlines),
            "floor": FLOORS,
            "rim": len(components.lot.cells(RIM_MARKS)),
            "orientation": ORIENTATIONS,
            "span": max(max(len(rows), *map(len, rows)) for rows in outlines),
        }
        super().__init__(engine, sizes, (len(components.board), len(components.board[0])))

    def most_moves(self) -> int:
        components, players = self._components, self.engine.players
        cards = components.card_count()
        # A square takes a second worker only after a building beside it was finished.
        deployed = 5 * self.plane_shape[1] * self.plane_shape[2]
        # Every round but the last has a tile, a worker or a banner.
        turns = players * (cards + deployed + players * components.banners + 1)
        # There is a move number for each seal that can be earned, and a sale is of one at least.
        return int(6 * turns + deployed + cards + self.engine.move_count)

    def write(self, view: View, seat: int, out: Arrays) -> None:
        if view["to_move"] is not None:
            out["to_move"][(view["to_move"] - seat) % self.engine.players] = 1
        out["phase"][PHASE_AXIS[view["phase"]]] = 1
        for name in ("turn", "turns_left", "passes", "stack_size", "neutral_pool"):
            out[name][...] = view[name] or 0
        out["last_round"][...] = view["turns_left"] is not None
        out["neutrals_allowed"][...] = view["neutrals_allowed"] or 0
        out["prices"][:] = _by_family(view["prices"])
        self._count(view["open_cards"], out["open_cards"])
        players = from_seat(seat, view["players"])
        out["banners"][:] = [player["banners"] for player in players]
        out["hand_size"][:] = [player["hand_size"] for player in players]
        screen: ScreenView = players[0]["screen"]
        self._count(screen["cards"] or (), out["cards"])
        out["seals"][:] = _by_family(screen["seals"])
        for key in ("workers", "neutrals", "supply", "seals_worth", "gold"):
            out[key][...] = screen[key]
        self._write_town(view, seat, out)
        _write_castle(view["castle"], out)
        if view["tile"]:
            self._write_tile(view["tile"], out)

    def _write_town(self, view: View, seat: int, out: Arrays) -> None:
        lot = view["board"]["lot"]
        left, top = lot["at"]
        out["lot"][top : top + lot["height"], left : left + lot["width"]] = 1
        _mark(view["board"]["camps"], out["camp"])
        _mark(view["placed"], out["just_placed"])
        self._count(view["buildings"], out["built_cards"])
        free = out["free"]
        free[:] = 1 - out["lot"]
        for building in view["buildings"]:
            family = FAMILY_AXIS[building["family"]]
            cells, needs = building["cells"], building["needs"]
            covered = out["finished" if building["finished"] else "unfinished"][family]
            for x, y in cells:
                covered[y, x], free[y, x] = 1, 0
                out["joins_right"][y, x] = [x + 1, y] in cells
                out["joins_below"][y, x] = [x, y + 1] in cells
            _mark(needs, out["needed"][family])
            if len(needs) == 1:
                _mark(needs, out["last_needed"])
        for worker in view["workers"]:
            (x, y), owner = worker["at"], worker["owner"]
            free[y, x] = 0
            if owner is None:
                out["neutral"][y, x] = 1
            else:
                out["worker"][(owner - seat) % self.engine.players, y, x] = 1

    def _write_tile(self, tile: TileView, out: Arrays) -> None:
        self._count([tile["card"]], out["tile_card"])
        for each in tile["orientations"]:
            _mark(each["cells"], out["tile_shapes"][each["orientation"]])
            if tile["orientation"] in (None, each["orientation"]):
                _mark(each["squares"], out["tile_fits"][each["orientation"]])
        if tile["orientation"] is not None:
            out["tile_orientation"][tile["orientation"]] = 1

    def _count(self, cards: Iterable[Card], out: Array) -> None:
        for card in cards:
            out[self._buildings[card["building"]], FAMILY_AXIS[card["family"]]] += 1


def _write_castle(castle: CastleView, out: Arrays) -> None:
    out["floor"][castle["floor"] - 1] = 1
    for name in ("floor_left", "pieces_left", "pieces_due"):
        out[name][...] = castle[name]
    out["pools"][:] = [_by_family(pool) for pool in castle["pools"]]
    for spot, square in enumerate(castle["squares"]):
        (x, y), height = square["at"], len(square["pieces"])
        out["rim_height"][spot] = height
        out["castle_pieces"][:height, y, x] = 1
        if square["shows"]:
            family = FAMILY_AXIS[square["shows"]]
            out["rim_shows"][spot, family] = out["castle_shows"][family, y, x] = 1


def _by_family(counts: ByFamily) -> list[int]:
    return [counts[family] for family in FAMILY_NAMES]


def _mark(squares: list[Square], plane: Array) -> None:
    for x, y in squares:
        plane[y, x] = 1
