"""Moves as plain data."""

from crenel.games.ludwig.formats.castles import card_json, placement_json
from crenel.games.ludwig.formats.view import or_null
from crenel.games.ludwig.model.state import (
    CHOOSE,
    FREE_TILE,
    LOOK,
    PHASES,
    PICK,
    PLACE,
    PRICE,
    REWARD,
    TURN,
)
from crenel.games.ludwig.model.tiles import OUTDOOR, TYPES
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.games.ludwig.rules.refusals import NOT_IN_MARKET
from crenel.games.ludwig.rules.rewards import lapses
from crenel.games.ludwig.rules.rounds import payee
from crenel.games.ludwig.rules.tile_scoring import reward_points
from crenel.util.json_data import JsonObject


def describe(table: LudwigPosition, move: int) -> JsonObject:
    box, phase, player = table.box, table.phase, table.mover
    if phase == PLACE:
        placement = table.placement(move)
        assert placement is not None
        return placement_json(player.castle, placement, box.activity_points)
    if phase == TURN:
        return _turn(table, move)
    if move == box.pass_move:
        return {"kind": "done" if phase == PICK else "decline"}
    if phase == PRICE:
        space = move - box.space_moves
        room, price = box.tiles[table.market[space]].name, box.prices[table.priced]
        return {"kind": "price", "room": room, "price": price, "coins": table.coins[space]}
    if phase == REWARD:
        index = move - box.index_moves
        tile = player.castle.tiles[index].tile
        return {"kind": "reward", "index": index, "tile": tile.name, "type": TYPES[tile.type]}
    if phase == CHOOSE:
        reward = move - box.type_moves
        return {
            "kind": "choose",
            "type": TYPES[reward],
            "points": reward_points(player.castle, table.rewarding, reward, box.activity_points),
            "money": box.outdoor_money if reward == OUTDOOR else 0,
            "lapses": lapses(table, reward),
        }
    if phase == FREE_TILE:
        tile = box.corridors[move - box.corridor_moves]
        return {"kind": "free", "tile": tile.name, "down": tile.down}
    if phase == LOOK:
        size = move - box.size_moves
        return {"kind": "look", "size": box.sizes[size], "left": table.supply.left[size]}
    if phase == PICK:
        return {"kind": "pick", "room": box.tiles[move - box.room_moves].name}
    card = card_json(box.bonus_cards[move], player.castle, player.money)
    return {"kind": PHASES[phase], "card": card.pop("id"), **card}


def _turn(table: LudwigPosition, move: int) -> JsonObject:
    box = table.box
    if move == box.pass_move:
        return {"kind": "bank", "money": box.bank_money}
    space: int | None = None
    if move < box.corridor_moves:
        space = move - box.space_moves
        tile, price, coins = box.tiles[table.market[space]], box.prices[space], table.coins[space]
    else:
        face = move - box.corridor_moves
        tile, price, coins = box.corridors[face], box.corridor_prices[face], 0
    return {
        "kind": "buy",
        "tile": tile.name,
        "down": tile.down,
        "price": price,
        "coins": coins,
        "cost": price - coins,
        "money_after": table.mover.money + coins - price,
        "space": space,
        "paid_to": or_null(payee(table)),
    }


def obstacles(table: LudwigPosition) -> list[JsonObject]:
    if table.phase not in (TURN, FREE_TILE, LOOK):
        return []
    refused = ((move, table.refusal(move)) for move in range(*table.moves_asked()))
    return [
        {**describe(table, move), "refusal": refusal.code}
        for move, refusal in refused
        if refusal is not None and refusal is not NOT_IN_MARKET
    ]
