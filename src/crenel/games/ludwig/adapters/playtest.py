"""What the lab measures in Castles of Mad King Ludwig."""

from collections.abc import Mapping
from typing import ClassVar

from crenel.core.adapters.playtest import TACTIC, Element, PlaytestAdapter
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import FREE_TILE, PICK, TURN
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.rules import scoring
from crenel.games.ludwig.rules.position import LudwigPosition

BANKING = Element(TACTIC, "banking", "Taking money by choice")
CORRIDORS = Element(TACTIC, "corridors", "Buying Hallways and Stairs")
FREE_TILES = Element(TACTIC, "free_tiles", "The Corridor reward")
PICKING = Element(TACTIC, "picking", "The Sleeping reward")


class LudwigPlaytest(PlaytestAdapter[LudwigPosition]):
    title = "Castles of Mad King Ludwig"
    endings: ClassVar[Mapping[str, str]] = {
        "deck": "when the Room deck runs out",
        "stalemate": "when nobody buys any more",
        "turn_limit": "at the round limit",
    }
    lead_words = "the best score, were the game to end then"
    option_words = "tiles to buy"

    def __init__(self, config: Config) -> None:
        types = {
            number: Element(TACTIC, name, f"Buying {name.capitalize()} rooms")
            for number, name in enumerate(TYPES)
            if any(room.type == number for room in config.rooms)
        }
        self._rooms = [
            (Element("room", room.name, room.name), types[room.type]) for room in config.rooms
        ]
        tactics = [*types.values(), CORRIDORS, BANKING, FREE_TILES, PICKING]
        self.elements = [room for room, _ in self._rooms] + tactics

    def begins_turn(self, position: LudwigPosition) -> bool:
        return position.phase == TURN

    def round(self, position: LudwigPosition) -> int:
        return position.round

    def standings(self, position: LudwigPosition) -> list[int]:
        return scoring.outcome(position).scores

    def option_count(self, position: LudwigPosition, moves: list[int]) -> int:
        numbering = position.config.numbering
        hallway = numbering.corridors  # its dark side, the next move, is the same tile
        return len({hallway if m == hallway + 1 else m for m in moves if m != numbering.passing})

    def uses(self, position: LudwigPosition, move: int) -> tuple[Element, ...]:
        numbering, phase = position.config.numbering, position.phase
        if move == numbering.passing:
            return (BANKING,) if phase == TURN else ()
        if phase == TURN:
            if move < numbering.corridors:
                return self._rooms[position.market[move - numbering.spaces]]
            return (CORRIDORS,)
        if phase == FREE_TILE:
            return (FREE_TILES,)
        return (PICKING,) if phase == PICK else ()
