"""The castle file: a castle laid out by hand, to check, score or try a tile in."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from crenel.components.schema import validated
from crenel.core.errors import CrenelError
from crenel.core.refusal import Refusal
from crenel.games.ludwig.formats.castles import card_json, castle_json, placement_json
from crenel.games.ludwig.formats.types import PlacementsAnswer, ScoreAnswer
from crenel.games.ludwig.model.castle import Castle, empty_castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.model.tiles import FOYER, HALLWAY, Tile
from crenel.games.ludwig.rules.placing import Placement, legal_placements, placing_refusal
from crenel.games.ludwig.rules.scoring import money_points

CASTLE_FILE_LIMIT = 1024 * 1024
TILE_LIMIT = 300
OPEN_DOOR_LIMIT = 500

Text = Annotated[str, Field(max_length=200)]
Coordinate = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Lenient(BaseModel):
    """Other keys are ignored, so that a view's castle or an annotated file reads as it is."""

    model_config = ConfigDict(extra="ignore", strict=True)


class FileTile(Lenient):
    name: Text
    x: Coordinate
    y: Coordinate
    turns: Annotated[int, Field(ge=0, le=3)]
    down: bool | None = None


class Laid(Lenient):
    tiles: Annotated[list[FileTile], Field(min_length=1, max_length=TILE_LIMIT)]


class CastleFile(Laid):
    bonus_cards: Annotated[list[Text], Field(max_length=100)] | None = None
    money: Annotated[int, Field(ge=0, le=10**9)] | None = None


class Trial(Laid):
    tile: Text
    down: bool | None = None


def score_castle(config: Config, data: object, source: str = "castle") -> ScoreAnswer:
    """The score, or the first illegal tile and the castle before it. Errors name `source`."""
    file = validated(CastleFile, data, CrenelError, source)
    where = f"{source}: bonus_cards: "
    cards = [config.card_names.find(card, CrenelError, where) for card in file.bonus_cards or []]
    if repeated := [card for card in cards if cards.count(card) > 1]:
        raise CrenelError(f"{where}{config.bonus_cards[repeated[0]].id!r} is there twice")
    castle, refusal = built_castle(config, file, source)
    shown = castle_json(config, castle)
    if refusal is not None:
        index, reason = len(castle.tiles), refusal.reason
        return {"illegal": refusal.code, "tile": index, "reason": reason, "castle": shown}
    money = file.money or 0
    scores = [tile["score"] for tile in shown["tiles"]]
    worth = [card_json(config.bonus_cards[card], castle, money) for card in cards]
    return {
        "total": sum(scores),
        "tiles": scores,
        "square_feet": castle.square_feet(),
        "bonus_cards": worth,
        "bonus_points": sum(card["points"] for card in worth),
        "money_points": money_points(config, money),
        "castle": shown,
    }


def list_placements(config: Config, data: object, source: str = "castle") -> PlacementsAnswer:
    trial = validated(Trial, data, CrenelError, source)
    tile = _tile(config, trial.tile, trial.down, f"{source}: ")
    if tile is config.foyer:
        raise CrenelError(f"{source}: a castle has only one {FOYER}")
    castle, refusal = built_castle(config, trial, source)
    if refusal is not None:
        raise CrenelError(f"{source}: tiles {len(castle.tiles) + 1}: {refusal.reason}")
    if len(castle.open_doors) > OPEN_DOOR_LIMIT:
        raise CrenelError(f"{source}: more open doors than the limit of {OPEN_DOOR_LIMIT}")
    found = legal_placements(castle, tile)
    return {"placements": [placement_json(config, castle, each) for each in found]}


def built_castle(config: Config, file: Laid, source: str) -> tuple[Castle, Refusal | None]:
    """The castle up to its first illegal tile, and what is wrong with that."""
    foyer, *rest = _laid(config, file, source)
    castle = foyer.added_to(empty_castle())
    for placement in rest:
        if refusal := placing_refusal(castle, placement):
            return castle, refusal
        castle = placement.added_to(castle)
    return castle, None


def _laid(config: Config, file: Laid, source: str) -> list[Placement]:
    laid: list[Placement] = []
    for number, each in enumerate(file.tiles, start=1):
        where = f"{source}: tiles {number}: "
        tile = _tile(config, each.name, each.down, where)
        if number == 1 and tile is not config.foyer:
            raise CrenelError(f"{where}the {FOYER} must come first, not the {tile.name}")
        if tile not in config.corridors and any(tile is old.tile for old in laid):
            raise CrenelError(f"{where}there is only one {tile.name}, and it is used twice")
        laid.append(Placement(tile, tile.poses[each.turns], each.x, each.y))
    return laid


def _tile(config: Config, name: str, down: bool | None, where: str) -> Tile:
    tile = config.tile_names.find(name, CrenelError, where)
    if down and tile.name == HALLWAY:
        return config.tile(HALLWAY, down)
    if down and tile.type != DOWNSTAIRS:  # those are down whether or not the file says so
        raise CrenelError(f"{where}only a {HALLWAY} can be laid down, not the {tile.name}")
    return tile
