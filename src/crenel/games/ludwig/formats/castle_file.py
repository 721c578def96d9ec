"""The castle file: a castle laid out by hand, to check, score or try a tile in."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from crenel.components.schema import validated
from crenel.core.errors import CrenelError
from crenel.core.refusal import Refusal
from crenel.games.ludwig.components.schema import DARK_HALLWAY, FOYER, HALLWAY
from crenel.games.ludwig.formats.castles import card_json, castle_json, placement_json
from crenel.games.ludwig.formats.notation import Reader
from crenel.games.ludwig.model.castle import Castle, bare_ground
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.tiles import DOWNSTAIRS, Tile
from crenel.games.ludwig.rules.placing import Placement, fault, legal_numbers, numbered
from crenel.util.json_data import JsonObject

CASTLE_FILE_LIMIT = 1024 * 1024
TILE_LIMIT = 300
OPEN_DOOR_LIMIT = 500

Text = Annotated[str, Field(max_length=200)]
Coordinate = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Lenient(BaseModel):
    """Other keys are ignored, so that a view's castle or an annotated file reads as it is."""

    model_config = ConfigDict(extra="ignore", strict=True)


class LaidTile(Lenient):
    name: Text
    x: Coordinate
    y: Coordinate
    turns: Annotated[int, Field(ge=0, le=3)]
    down: bool | None = None


class Laid(Lenient):
    tiles: Annotated[list[LaidTile], Field(min_length=1, max_length=TILE_LIMIT)]


class CastleFile(Laid):
    bonus_cards: Annotated[list[Text], Field(max_length=100)] | None = None
    money: Annotated[int, Field(ge=0, le=10**9)] | None = None


class Trial(Laid):
    tile: Text
    down: bool | None = None


class Surveyor:
    """Answers questions about castle files. `source` names the file in errors."""

    def __init__(self, box: Box, names: Reader) -> None:
        self._box = box
        self._names = names

    def score(self, data: object, source: str = "castle") -> JsonObject:
        """The score, or the first illegal tile; and under `castle`, the plan of the legal part."""
        file = validated(CastleFile, data, CrenelError, source)
        where = f"{source}: bonus_cards: "
        cards = [self._names.cards.find(c, CrenelError, where) for c in file.bonus_cards or []]
        if repeated := [card for card in cards if cards.count(card) > 1]:
            raise CrenelError(f"{where}{self._box.bonus_cards[repeated[0]].id!r} is there twice")
        castle, refusal = self._built(file, source)
        plan = castle_json(castle, self._box.activity_points)
        if refusal is not None:
            index, reason = len(castle.tiles), refusal.reason
            return {"illegal": refusal.code, "tile": index, "reason": reason, "castle": plan}
        money = file.money or 0
        scores = [tile["score"] for tile in plan["tiles"]]
        worth = [card_json(self._box.bonus_cards[card], castle, money) for card in cards]
        return {
            "total": sum(scores),
            "tiles": scores,
            "square_feet": sum(placed.tile.square_feet for placed in castle.tiles),
            "bonus_cards": worth,
            "bonus_points": sum(card["points"] for card in worth),
            "money_points": money // self._box.money_a_point,
            "castle": plan,
        }

    def placements(self, data: object, source: str = "castle") -> JsonObject:
        trial = validated(Trial, data, CrenelError, source)
        tile = self._tile(trial.tile, trial.down, f"{source}: ")
        if tile is self._box.foyer:
            raise CrenelError(f"{source}: a castle has only one {FOYER}")
        castle, refusal = self._built(trial, source)
        if refusal is not None:
            raise CrenelError(f"{source}: tiles {len(castle.tiles) + 1}: {refusal.reason}")
        if len(castle.open_doors) > OPEN_DOOR_LIMIT:
            raise CrenelError(f"{source}: more open doors than the limit of {OPEN_DOOR_LIMIT}")
        stride, points = self._box.stride, self._box.activity_points
        found = (numbered(castle, tile, stride, n) for n in legal_numbers(castle, tile, stride, 0))
        return {"placements": [placement_json(castle, each, points) for each in found if each]}

    def _built(self, file: Laid, source: str) -> tuple[Castle, Refusal | None]:
        """The castle up to its first illegal tile, and what is wrong with that."""
        foyer, *rest = self._laid(file, source)
        castle = foyer.added_to(bare_ground())
        for placement in rest:
            if refusal := fault(castle, placement):
                return castle, refusal
            castle = placement.added_to(castle)
        return castle, None

    def _laid(self, file: Laid, source: str) -> list[Placement]:
        laid: list[Placement] = []
        for number, each in enumerate(file.tiles, start=1):
            where = f"{source}: tiles {number}: "
            tile = self._tile(each.name, each.down, where)
            if number == 1 and tile is not self._box.foyer:
                raise CrenelError(f"{where}the {FOYER} must come first, not the {tile.name}")
            if tile not in self._box.corridors and any(tile is old.tile for old in laid):
                raise CrenelError(f"{where}there is only one {tile.name}, and it is used twice")
            laid.append(Placement(tile, tile.poses[each.turns], each.x, each.y))
        return laid

    def _tile(self, name: str, down: bool | None, where: str) -> Tile:
        tile = self._names.tiles.find(name, CrenelError, where)
        if down and tile.name == HALLWAY:
            return self._names.tiles[DARK_HALLWAY]
        if down and tile.type != DOWNSTAIRS:  # those are down whether or not the file says so
            raise CrenelError(f"{where}only a {HALLWAY} can be laid down, not the {tile.name}")
        return tile
