"""What the lab measures in Castles of Mad King Ludwig."""

from collections.abc import Mapping
from typing import ClassVar

from crenel.components.schema import Components
from crenel.core.adapters.playtest import TACTIC, Element, PlaytestAdapter
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.state import FREE_TILE, PICK, TURN
from crenel.games.ludwig.model.tiles import TYPES
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.games.ludwig.rules.scoring import outcome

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

    def __init__(self, box: Box, components: Components) -> None:
        rooms = box.tiles[: box.room_count]
        types = {
            number: Element(TACTIC, name, f"Buying {name.capitalize()} rooms")
            for number, name in enumerate(TYPES)
            if any(room.type == number for room in rooms)
        }
        self._rooms = [(Element("room", room.name, room.name), types[room.type]) for room in rooms]
        tactics = [*types.values(), CORRIDORS, BANKING, FREE_TILES, PICKING]
        self.elements = [room for room, _ in self._rooms] + tactics

    def begins_turn(self, position: LudwigPosition) -> bool:
        return position.phase == TURN

    def round(self, position: LudwigPosition) -> int:
        return position.round

    def standings(self, position: LudwigPosition) -> list[int]:
        return outcome(position).scores

    def option_count(self, position: LudwigPosition, moves: list[int]) -> int:
        box = position.box
        hallway = box.corridor_moves  # its dark side, the next move, is the same tile
        return len({hallway if m == hallway + 1 else m for m in moves if m != box.pass_move})

    def uses(self, position: LudwigPosition, move: int) -> tuple[Element, ...]:
        box, phase = position.box, position.phase
        if move == box.pass_move:
            return (BANKING,) if phase == TURN else ()
        if phase == TURN:
            if move < box.corridor_moves:
                return self._rooms[position.market[move - box.space_moves]]
            return (CORRIDORS,)
        if phase == FREE_TILE:
            return (FREE_TILES,)
        return (PICKING,) if phase == PICK else ()
