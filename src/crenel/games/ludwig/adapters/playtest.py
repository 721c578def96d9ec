"""What the lab measures in Castles of Mad King Ludwig."""

from collections.abc import Iterator

from crenel.core.adapters.playtest import TACTIC, Element, Fate, PlaytestAdapter
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import FREE_TILE, PICK, TURN
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules import scoring
from crenel.games.ludwig.rules.position import LudwigPosition

BANKING = Element(TACTIC, "banking")
CORRIDORS = Element(TACTIC, "corridors")
FREE_TILES = Element(TACTIC, "free_tiles")
PICKING = Element(TACTIC, "picking")


class LudwigPlaytest(PlaytestAdapter[LudwigPosition]):
    endings = ("deck", "stalemate", "turn_limit")
    stages = ("drawn", "playable", "played", "took_effect")

    def __init__(self, config: Config) -> None:
        types = {
            number: Element(TACTIC, name)
            for number, name in enumerate(TYPES)
            if any(room.type == number for room in config.rooms)
        }
        self._rooms = [
            (Element("room", room.name, room.name), types[room.type]) for room in config.rooms
        ]
        tactics = [*types.values(), CORRIDORS, BANKING, FREE_TILES, PICKING]
        self.cards = [room for room, _ in self._rooms]
        self.elements = self.cards + tactics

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

    def cards_played(self, position: LudwigPosition, moves: list[int]) -> list[str]:
        if position.phase != TURN:
            return []
        used = (element for move in moves for element in self.uses(position, move))
        return [element.id for element in used if element.kind != TACTIC]

    def cards_offered(self, position: LudwigPosition) -> list[str]:
        if position.phase != TURN:
            return []
        return [self.cards[room].id for room in position.market if room != NONE]

    def fates(self, position: LudwigPosition) -> Iterator[Fate]:
        for seat, player in enumerate(position.players):
            for index, placed in enumerate(player.castle.tiles):
                if placed.tile.number < len(self.cards) and player.castle.is_complete(index):
                    yield "took_effect", self.cards[placed.tile.number].id, seat

    def effect_of(self, card: str) -> str:
        return "complete"
