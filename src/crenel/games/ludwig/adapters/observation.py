"""The sizes of a Ludwig observation, and the bounds of a game."""

from typing import Any

from crenel.core.adapters.encoder import Encoder
from crenel.core.adapters.observation import ObservationAdapter
from crenel.core.engine import Engine
from crenel.games.ludwig.adapters import observation_features as spec
from crenel.games.ludwig.adapters.encoder import PARTS, traits_of
from crenel.games.ludwig.adapters.encoder_castles import FullEncoder
from crenel.games.ludwig.adapters.encoder_drawing import WINDOW
from crenel.games.ludwig.adapters.encoder_offers import OFFERS, UNFINISHED, CompactEncoder
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.rules.scoring import card_points, money_points


class LudwigObservation(ObservationAdapter):
    axes = spec.AXES
    features = spec.FEATURES
    planes = spec.PLANES

    def __init__(self, engine: Engine[Any], config: Config) -> None:
        self._config, numbering = config, config.numbering
        sizes = {
            "seat": engine.players,
            "phase": len(spec.DECISIONS),
            "space": len(config.prices),
            "size": len(config.sizes),
            "stack": len(config.stack_depths),
            "room": len(config.rooms),
            "tile": len(config.tiles),
            "type": len(TYPES),
            "trait": len(traits_of(config, config.foyer)),
            "favor": len(config.favors),
            "bonus": len(config.bonus_cards),
            "part": len(PARTS),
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
            "unfinished": UNFINISHED,
            "offer": OFFERS,
        }
        super().__init__(engine, sizes, (WINDOW, WINDOW))

    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder:
        return FullEncoder(starts, sizes, self._config)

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
        favors = len(config.favors) * max(config.favor_places, default=0)
        return printed + tiles * a_tile + money_points(config, marks) + cards + favors + 1


class CompactObservation(LudwigObservation):
    features = spec.COMPACT_FEATURES
    planes = ()

    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder:
        return CompactEncoder(starts, sizes, self._config)
