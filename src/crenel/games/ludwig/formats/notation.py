"""Moves as text."""

import re

from crenel.core.errors import UnreadableMove
from crenel.core.refusal import Refusal
from crenel.games.ludwig.components.schema import DARK_HALLWAY
from crenel.games.ludwig.formats.moves import describe
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.names import Names
from crenel.games.ludwig.model.state import PHASES, PLACE
from crenel.games.ludwig.model.tiles import DOWNSTAIRS, TYPES
from crenel.games.ludwig.rules import refusals
from crenel.games.ludwig.rules.placing import Placement, fault, number_of
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.games.ludwig.rules.reward_order import rewarded_tiles
from crenel.util.quoting import quote, unknown

# Each verb's phase, and an example that also shows how much follows it.
VERBS = {
    "return": ("return", "return size_100"),
    "price": ("price", "price Throne Room 4000"),
    "buy": ("turn", "buy Kitchen"),
    "bank": ("turn", "bank"),
    "place": ("place", "place 3,-1,2"),
    "reward": ("reward", "reward Laundry Room"),
    "choose": ("choose", "choose food"),
    "free": ("corridor", "free Hallway down"),
    "decline": ("corridor", "decline"),
    "keep": ("keep", "keep round"),
    "look": ("look", "look 300"),
    "pick": ("pick", "pick Sauna"),
    "done": ("pick", "done"),
}
PLACEMENT = re.compile(r"(-?[0-9]{1,9}) ?[, ] ?(-?[0-9]{1,9}) ?[, ] ?([0-3])")
PRICING = re.compile(r"(.+) ([0-9]{1,9})")


def move_text(table: LudwigPosition, move: int) -> str:
    if table.phase == PLACE:
        placement = table.placement(move)
        assert placement is not None
        return f"place {placement.x},{placement.y},{placement.pose.turns}"
    match describe(table, move):
        case {"kind": "price", "room": room, "price": price}:
            return f"price {room} {price}"
        case {"kind": kind, "down": True}:
            return f"{kind} {DARK_HALLWAY}"
        case {"kind": kind, "tile": what} | {"kind": kind, "room": what}:
            return f"{kind} {what}"
        case {"kind": kind, "card": what} | {"kind": kind, "size": what}:
            return f"{kind} {what}"
        case {"kind": "choose", "type": reward}:
            return f"choose {reward}"
        case described:
            return str(described["kind"])


class Reader:
    """Reads notation, by the names in one box."""

    def __init__(self, box: Box) -> None:
        self.tiles = Names("tile", ((DARK_HALLWAY if t.down else t.name, t) for t in box.tiles))
        self.cards = Names("Bonus card", ((c.id, n) for n, c in enumerate(box.bonus_cards)))
        self.sizes = Names("size", ((str(size), n) for n, size in enumerate(box.sizes)))
        self.rewards = Names("reward", ((name, n) for n, name in enumerate(TYPES[:DOWNSTAIRS])))

    def parse_move(self, table: LudwigPosition, text: str) -> int:
        word, _, rest = text.partition(" ")
        verb = word.casefold()
        if verb not in VERBS:
            raise UnreadableMove(unknown("move", word, VERBS))
        phase, example = VERBS[verb]
        shape = {"place": PLACEMENT, "price": PRICING}.get(verb)
        if bool(rest) != (" " in example) or (shape and not shape.fullmatch(rest)):
            raise UnreadableMove(f"cannot read {quote(text)}; write it like {example!r}")
        in_phase = phase == PHASES[table.phase]
        move = self._move(table, verb, rest) if in_phase else refusals.WRONG_PHASE
        if isinstance(move, Refusal):
            raise move.error(quote(text))
        return move

    def _move(self, table: LudwigPosition, verb: str, rest: str) -> int | Refusal:
        box = table.box
        match verb:
            case "return" | "keep":
                return self.cards.find(rest, UnreadableMove)
            case "choose":
                return box.type_moves + self.rewards.find(rest, UnreadableMove)
            case "look":
                return box.size_moves + self.sizes.find(rest, UnreadableMove)
            case "place":
                return _placement(table, *map(int, re.findall(r"-?[0-9]+", rest)))
            case "price":
                name, _, price = rest.rpartition(" ")
                move = _space(table, self.tiles.find(name, UnreadableMove).number)
                return move if int(price) == box.prices[table.priced] else refusals.PRICE_ORDER
            case "bank" | "decline" | "done":
                return box.pass_move
        return self._tile_move(table, verb, rest)

    def _tile_move(self, table: LudwigPosition, verb: str, name: str) -> int | Refusal:
        box = table.box
        tile = self.tiles.find(name, UnreadableMove)
        if verb == "reward":
            tiles = table.mover.castle.tiles
            named = (at for at in rewarded_tiles(table) if tiles[at].tile.name == tile.name)
            return next((box.index_moves + index for index in named), refusals.NO_REWARD)
        if verb == "pick":
            is_room = tile.number < box.room_count
            return box.room_moves + tile.number if is_room else refusals.NOT_IN_STACK
        if tile in box.corridors:
            return box.corridor_moves + box.corridors.index(tile)
        if verb == "free":
            raise UnreadableMove(f"a free tile is a Hallway or Stairs, not {quote(name)}")
        return _space(table, tile.number)


def _space(table: LudwigPosition, room: int) -> int | Refusal:
    market = list(table.market)
    return table.box.space_moves + market.index(room) if room in market else refusals.NOT_IN_MARKET


def _placement(table: LudwigPosition, x: int, y: int, turns: int) -> int | Refusal:
    box, castle = table.box, table.mover.castle
    tile = box.tiles[table.placing]
    placement = Placement(tile, tile.poses[turns], x, y)
    return fault(castle, placement) or box.place_moves + number_of(castle, placement, box.stride)
