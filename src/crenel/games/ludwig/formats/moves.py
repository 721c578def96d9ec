"""Moves as plain data."""

from typing import Literal, cast

from crenel.core.history import entries
from crenel.games.ludwig.formats.castles import card_json, placement_json
from crenel.games.ludwig.formats.names import or_null
from crenel.games.ludwig.formats.types import BuyMove, Move, Obstacle
from crenel.games.ludwig.model import phases
from crenel.games.ludwig.model.events import REVEALING
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.buying import offer, payee
from crenel.games.ludwig.rules.legal_moves import move_refusal, moves_asked
from crenel.games.ludwig.rules.placing import placement_of
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.games.ludwig.rules.refusals import NOT_IN_MARKET
from crenel.games.ludwig.rules.rewards import lapses, reward_money, reward_points


def describe(state: GameState, move: int) -> Move:
    config, numbering = state.config, state.config.numbering
    phase, player = state.phase, state.mover
    if phase == phases.PLACE:
        return placement_json(config, player.castle, placement_of(state, move))
    if move == numbering.passing:
        if phase == phases.TURN:
            return {"kind": "bank", "money": config.bank_money}
        return {"kind": "done" if phase == phases.PICK else "decline"}
    if phase == phases.TURN:
        return _buy(state, move)
    if phase == phases.PRICE:
        tile, _, coins = offer(state, move)
        price = config.prices[state.priced]
        return {"kind": "price", "room": tile.name, "price": price, "coins": coins}
    if phase == phases.REWARD:
        index = move - numbering.indexes
        tile = player.castle.tiles[index].tile
        return {"kind": "reward", "index": index, "tile": tile.name, "type": TYPES[tile.type]}
    if phase == phases.CHOOSE:
        reward = move - numbering.types
        return {
            "kind": "choose",
            "type": TYPES[reward],
            "points": reward_points(config, player.castle, state.rewarding, reward),
            "money": reward_money(config, reward),
            "lapses": lapses(state, reward),
        }
    if phase == phases.FREE_TILE:
        tile = config.corridors[move - numbering.corridors]
        return {"kind": "free", "tile": tile.name, "down": tile.down}
    if phase == phases.LOOK:
        size = move - numbering.sizes
        return {"kind": "look", "size": config.sizes[size], "left": state.supply.left[size]}
    if phase == phases.PICK:
        return {"kind": "pick", "room": config.tiles[move - numbering.rooms].name}
    card = card_json(config.bonus_cards[move], player.castle, player.money)
    kind: Literal["keep", "return"] = "keep" if phase == phases.KEEP else "return"
    return {"kind": kind, "card": card["id"], "count": card["count"], "points": card["points"]}


def _buy(state: GameState, move: int) -> BuyMove:
    numbering, (tile, price, coins) = state.config.numbering, offer(state, move)
    return {
        "kind": "buy",
        "tile": tile.name,
        "down": tile.down,
        "price": price,
        "coins": coins,
        "cost": price - coins,
        "money_after": state.mover.money + coins - price,
        "space": move - numbering.spaces if move < numbering.corridors else None,
        "paid_to": or_null(payee(state)),
    }


def reveals(state: LudwigPosition, move: int) -> bool:
    # All that leads up to a first reveal is public, so trying the move betrays nothing.
    trial = state.copy()
    trial.apply(move)
    return any(entry.kind in REVEALING for entry in entries(trial.history, state.history))


def obstacles(state: GameState) -> list[Obstacle]:
    if state.phase not in (phases.TURN, phases.FREE_TILE, phases.LOOK):
        return []
    refused = ((move, move_refusal(state, move)) for move in range(*moves_asked(state)))
    return [
        cast(Obstacle, {**describe(state, move), "refusal": refusal.code})
        for move, refusal in refused
        if refusal is not None and refusal is not NOT_IN_MARKET
    ]
