"""A seat's view of Ludwig as an observation."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from crenel.core.adapters.observation import Arrays, Layout, ObservationAdapter, from_seat, numbered
from crenel.core.engine import Engine
from crenel.games.ludwig.adapters import observation_features as spec
from crenel.games.ludwig.adapters.castles import ShownTile, bounds, shown_tiles
from crenel.games.ludwig.adapters.observation_features import WINDOW
from crenel.games.ludwig.formats.types import SeatView, View
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import DOWNSTAIRS, TYPES
from crenel.games.ludwig.model.tiles import DOWN, EFFECTS, Tile
from crenel.games.ludwig.rules.scoring import card_points, money_points

TYPE_NUMBERS = numbered(TYPES)
OWN_CASTLE = ("tile_traits", "tile_at", "tile_turns", "tile_score", "tile_complete")
OWN_DOORS = ("door_tile", "door_state", "door_side", "door_down", "door_faces")
FAVOR_UNITS = {goals.SQUARE_FEET: 100, goals.MONEY: 1000}


class CastleFeatures(NamedTuple):
    """What follows from one castle alone: features for any seat, and those for its owner."""

    public: Arrays
    own: Arrays


class LudwigObservation(ObservationAdapter[View]):
    axes = spec.AXES
    features = spec.FEATURES
    planes = spec.PLANES

    def __init__(self, engine: Engine[Any], config: Config) -> None:
        self._config, numbering = config, config.numbering
        self._rooms = numbered(room.name for room in config.rooms)
        self._stacks = numbered(config.sizes)
        self._favors = numbered(favor.id for favor in config.favors)
        self._bonuses = numbered(card.id for card in config.bonus_cards)
        self._traits = np.array([_traits(tile, len(self._stacks) + 2) for tile in config.tiles])
        sizes = {
            "seat": engine.players,
            "phase": len(spec.DECISIONS),
            "space": len(config.prices),
            "size": len(self._stacks),
            "stack": len(self._stacks) + 2,
            "room": len(self._rooms),
            "tile": len(config.tiles),
            "type": len(TYPES),
            "trait": self._traits.shape[1],
            "favor": len(self._favors),
            "bonus": len(self._bonuses),
            "part": len(spec.PARTS),
            "depth": len(config.prices),
            "index": numbering.placements - numbering.indexes,
            "door": (numbering.count - numbering.placements) // numbering.stride,
            "door_state": len(spec.DOOR_STATES),
            "side": 4,
            "level": 2,
            "way": numbering.stride,
            "turns": 4,
            "span": max(pose.shape.width for tile in config.tiles for pose in tile.poses),
            "xy": 2,
        }
        super().__init__(engine, sizes, (WINDOW, WINDOW))
        one_seat = sizes | {"seat": 1}
        self._castle_layout = Layout(
            [f for f in self.features if f.name in ("built", "type_counts", "window")], one_seat
        )
        self._own_layout = Layout(
            [f for f in self.features if f.name in OWN_CASTLE + OWN_DOORS], sizes
        )
        self._castle_planes = Layout(spec.PLANES, one_seat)
        # Most moves change no castle.
        self._castle = lru_cache(maxsize=64)(self._encoded_castle)

    def most_moves(self) -> int:
        config = self._config
        # A tile is taken and placed, and its reward is named, chosen and used.
        tiles = self.sizes["index"] * (6 + config.sleeping_tiles)
        return config.players + config.round_limit * (self.sizes["space"] + config.players) + tiles

    def score_bound(self) -> int:
        config, tiles = self._config, self.sizes["index"]
        # A Living reward scores a tile again, and so may a Downstairs room's.
        printed = 2 * sum(abs(t.points) + abs(t.effect_points) * tiles for t in config.tiles)
        a_tile = abs(config.activity_points) + abs(config.empty_stack_points)
        rounds = config.round_limit + tiles
        income = config.bank_money + self.sizes["space"] * config.unsold_money
        marks = config.start_money + rounds * income + tiles * config.outdoor_money
        most = {
            goals.MONEY: marks,
            goals.SQUARE_FEET: tiles * max(tile.square_feet for tile in config.tiles),
            goals.EXTERNAL_DOORS: self.sizes["door"],
        }
        cards = sum(abs(card_points(c, most.get(c.measure, tiles))) for c in config.bonus_cards)
        favors = len(self._favors) * max(config.favor_places, default=0)
        return printed + tiles * a_tile + money_points(config, marks) + cards + favors + 1

    def write(self, view: View, seat: int, out: Arrays) -> None:
        players = self.engine.players
        if view["to_move"] is not None:
            out["to_move"][(view["to_move"] - seat) % players] = 1
            out["phase"][spec.DECISIONS[view["phase"]]] = 1
        out["master_builder"][(view["master_builder"] - seat) % players] = 1
        for name in ("round", "last_round", "extra_turns", "corridor_used"):
            out[name][...] = view[name]
        rounds_left = view["round_limit"] - view["round"]
        if view["idle_left"] is not None:
            rounds_left = min(rounds_left, view["idle_left"] - 1)
        out["rounds_left"][...] = rounds_left
        self._write_supply(view, out)
        self._write_market(view, out)
        for favor in view["favors"]:
            number = self._favors[favor["id"]]
            unit = FAVOR_UNITS.get(self._config.favors[number].measure, 1)
            out["favors"][number] = 1
            out["favor_counts"][:, number] = [n // unit for n in from_seat(seat, favor["counts"])]
            out["favor_points"][:, number] = from_seat(seat, favor["points"])
        for at, player in enumerate(from_seat(seat, view["seats"])):
            self._write_player(player, at, out)
        for pile, cards in (("hand", view["seats"][seat]["hand"]), ("drawn", view["drawn"])):
            for card in cards or ():
                out[pile][self._bonuses[card["id"]]] = 1
                out["bonus_points"][self._bonuses[card["id"]]] = card["points"]
        self._write_rewards(view, seat, out)
        if placing := view["placing"]:
            self._write_placing(self._config.tile(placing["tile"], placing["down"]), out)

    def _write_supply(self, view: View, out: Arrays) -> None:
        out["room_cards"][...] = view["room_cards"]
        out["bonus_deck"][...] = view["bonus_deck"]
        stacks = view["stacks"]
        out["stack_left"][:] = [*(s["left"] for s in stacks), view["hallways"], view["stairs"]]
        out["cards_drawn"][:] = [stack["cards_drawn"] for stack in stacks]
        out["deck_tiles"][...] = len(view["deck_tiles"])
        for depth, tile in enumerate(view["deck_tiles"]):
            if depth < self.sizes["depth"]:
                out["deck_sizes"][depth, self._stacks[tile["size"]]] = 1
            if tile["room"]:
                out["deck_rooms"][self._rooms[tile["room"]]] = depth + 1

    def _write_market(self, view: View, out: Arrays) -> None:
        market = view["market"]
        for key in ("price", "coins", "priced"):
            out[f"market_{key}"][:] = [space[key] for space in market]
        for number, space in enumerate(market):
            if space["room"]:
                room = self._rooms[space["room"]]
                out["market_room"][number, room] = 1
                out["market_traits"][number] = self._traits[room]
        if view["to_price"]:
            out["next_price"][...] = view["to_price"][0]

    def _write_player(self, player: SeatView, at: int, out: Arrays) -> None:
        for key in ("score", "money", "square_feet", "bonus_cards"):
            out[key][at] = player[key]
        out["parts"][at] = [player["parts"][part] for part in spec.PARTS]
        castle = self._castle(shown_tiles(self._config, player["castle"]))
        for name, array in castle.public.items():
            out[name][at] = array[0]
        if at == 0:
            for name, array in castle.own.items():
                out[name][:] = array

    def _write_rewards(self, view: View, seat: int, out: Arrays) -> None:
        moving = view["to_move"] == seat
        for reward in view["waiting"]:
            out["waiting"][TYPE_NUMBERS[reward["type"]]] += 1
            if moving:
                out["tile_waiting"][reward["indexes"]] = 1
        if moving and view["rewarding"] is not None:
            out["tile_rewarding"][view["rewarding"]] = 1
        if looking := view["looking"]:
            out["looking"][self._stacks[looking["size"]]] = 1
            out["picked"][...] = looking["picked"]
            for room in looking["rooms"] or ():
                out["looking_rooms"][self._rooms[room]] = 1

    def _write_placing(self, tile: Tile, out: Arrays) -> None:
        out["placing"][tile.number] = 1
        out["placing_traits"][:] = self._traits[tile.number]
        for pose in tile.poses:
            for x, y in pose.shape.outline.cells:
                out["placing_cells"][pose.turns, y, x] = 1
        for side, level in np.ndindex(4, 2):
            for number, anchor in enumerate(tile.anchors_for(side, level)):
                out["way_turns"][side, level, number, anchor.pose.turns] = 1
                out["way_cell"][side, level, number] = anchor.x, anchor.y

    def _encoded_castle(self, tiles: tuple[ShownTile, ...]) -> CastleFeatures:
        left, top, right, bottom = bounds(tiles)
        corner = (left + right - WINDOW) // 2, (top + bottom - WINDOW) // 2
        public = self._castle_layout.named(np.zeros(self._castle_layout.length, np.float32))
        public |= self._castle_planes.named(
            np.zeros((self._castle_planes.length, WINDOW, WINDOW), np.int8)
        )
        public["window"][0] = corner
        for laid in tiles:
            public["built"][0, laid.tile.number] += 1
            public["type_counts"][0, laid.tile.type] += 1
            self._draw(laid, laid.x - corner[0], laid.y - corner[1], public)
        return CastleFeatures(public, self._own_castle(tiles))

    def _draw(self, laid: ShownTile, left: int, top: int, out: Arrays) -> None:
        def mark(plane: NDArray[Any], cells: list[tuple[int, int]]) -> None:
            for x, y in cells:
                if 0 <= left + x < WINDOW and 0 <= top + y < WINDOW:
                    plane[top + y, left + x] = 1

        tile, outline = laid.tile, laid.pose.shape.outline
        cells = list(outline.cells)
        mark(out["rooms"][0, tile.type], cells)
        if tile.down or tile.type == DOWNSTAIRS:
            mark(out["downstairs"][0], cells)
        if laid.complete:
            mark(out["complete"][0], cells)
        mark(out["joins_right"][0], [(x, y) for x, y in cells if (x + 1, y) in outline.cells])
        mark(out["joins_below"][0], [(x, y) for x, y in cells if (x, y + 1) in outline.cells])
        beside = [((x - d) // 2, (y - d) // 2) for x, y in laid.pose.fence for d in (0, 1)]
        mark(out["fence"][0], [cell for cell in beside if cell in outline.cells])
        for door, state in zip(laid.pose.doors, laid.doors, strict=True):
            if state in ("external", "courtyard"):
                mark(out["open_door"][0, door.side], [(door.faced_x, door.faced_y)])
                if door.level == DOWN:
                    mark(out["dark_door"][0], [(door.faced_x, door.faced_y)])

    def _own_castle(self, tiles: tuple[ShownTile, ...]) -> Arrays:
        out = self._own_layout.named(np.zeros(self._own_layout.length, np.float32))
        number = 0
        for index, laid in enumerate(tiles):
            out["tile_traits"][index] = self._traits[laid.tile.number]
            out["tile_at"][index] = laid.x, laid.y
            out["tile_turns"][index, laid.pose.turns] = 1
            out["tile_score"][index] = laid.score
            out["tile_complete"][index] = laid.complete
            for door, state in zip(laid.pose.doors, laid.doors, strict=True):
                out["door_tile"][number] = index
                out["door_state"][number, spec.DOOR_STATES[state]] = 1
                out["door_side"][number, door.side] = 1
                out["door_down"][number] = door.level == DOWN
                out["door_faces"][number] = laid.x + door.faced_x, laid.y + door.faced_y
                number += 1
        return out


def _traits(tile: Tile, stacks: int) -> list[int]:
    return [
        *(tile.type == each for each in range(len(TYPES))),
        *(tile.stack == each for each in range(stacks)),
        *(tile.effect == each for each in range(1, len(EFFECTS))),
        *(tile.effect_points * tile.effect_shows(each) for each in range(len(TYPES))),
        tile.points,
        len(tile.poses[0].doors),
    ]
