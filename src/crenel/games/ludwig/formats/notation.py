"""Moves as text."""

import re

from crenel.core.errors import UnreadableMove
from crenel.core.refusal import Refusal
from crenel.games.ludwig.formats.moves import describe
from crenel.games.ludwig.model.names import NameIndex
from crenel.games.ludwig.model.phases import PHASES, PLACE
from crenel.games.ludwig.model.room_types import DOWNSTAIRS, TYPES
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import DARK_HALLWAY
from crenel.games.ludwig.rules import refusals
from crenel.games.ludwig.rules.placing import Placement, move_of, placement_of, placing_refusal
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
REWARDS = NameIndex("reward", [(name, n) for n, name in enumerate(TYPES[:DOWNSTAIRS])])
PRICING = re.compile(r"(.+) ([0-9]{1,9})")


def move_text(state: GameState, move: int) -> str:
    if state.phase == PLACE:
        placement = placement_of(state, move)
        return f"place {placement.x},{placement.y},{placement.pose.turns}"
    match describe(state, move):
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


def parse_move(state: GameState, text: str) -> int:
    word, _, rest = text.partition(" ")
    verb = word.casefold()
    if verb not in VERBS:
        raise UnreadableMove(unknown("move", word, VERBS))
    phase, example = VERBS[verb]
    shape = {"place": PLACEMENT, "price": PRICING}.get(verb)
    if bool(rest) != (" " in example) or (shape and not shape.fullmatch(rest)):
        raise UnreadableMove(f"cannot read {quote(text)}; write it like {example!r}")
    move = _move(state, verb, rest) if phase == PHASES[state.phase] else refusals.WRONG_PHASE
    if isinstance(move, Refusal):
        raise move.error(quote(text))
    return move


def _move(state: GameState, verb: str, rest: str) -> int | Refusal:
    config = state.config
    match verb:
        case "return" | "keep":
            return config.card_names.find(rest, UnreadableMove)
        case "choose":
            return config.numbering.types + REWARDS.find(rest, UnreadableMove)
        case "look":
            return config.numbering.sizes + config.size_names.find(rest, UnreadableMove)
        case "place":
            x, y, turns = map(int, re.findall(r"-?[0-9]+", rest))
            tile = state.tile_in_hand()
            placement = Placement(tile, tile.poses[turns], x, y)
            return placing_refusal(state.mover.castle, placement) or move_of(state, placement)
        case "price":
            name, _, price = rest.rpartition(" ")
            move = _space(state, config.tile_names.find(name, UnreadableMove).number)
            return move if int(price) == config.prices[state.priced] else refusals.PRICE_ORDER
        case "bank" | "decline" | "done":
            return config.numbering.passing
    return _tile_move(state, verb, rest)


def _tile_move(state: GameState, verb: str, name: str) -> int | Refusal:
    config, numbering = state.config, state.config.numbering
    tile = config.tile_names.find(name, UnreadableMove)
    if verb == "reward":
        tiles = state.mover.castle.tiles
        named = (at for at in rewarded_tiles(state) if tiles[at].tile.name == tile.name)
        return next((numbering.indexes + index for index in named), refusals.NO_REWARD)
    if verb == "pick":
        return numbering.rooms + tile.number if tile in config.rooms else refusals.NOT_IN_STACK
    if tile in config.corridors:
        return numbering.corridors + config.corridors.index(tile)
    if verb == "free":
        raise UnreadableMove(f"a free tile is a Hallway or Stairs, not {quote(name)}")
    return _space(state, tile.number)


def _space(state: GameState, room: int) -> int | Refusal:
    market, first = list(state.market), state.config.numbering.spaces
    return first + market.index(room) if room in market else refusals.NOT_IN_MARKET
