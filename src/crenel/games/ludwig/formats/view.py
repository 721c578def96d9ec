"""What a seat sees."""

from collections.abc import Iterable

from crenel.games.ludwig.formats.castles import card_json, castle_json
from crenel.games.ludwig.model.state import KEEP, OVER, PHASES, PRICE, Player, Table
from crenel.games.ludwig.model.tiles import NONE, TYPES
from crenel.games.ludwig.rules.scoring import favor_standings, public_parts, square_feet
from crenel.util.json_data import JsonObject


def or_null(number: int) -> int | None:
    """A seat or an index, where NOBODY and NONE are JSON's null."""
    return None if number == NONE else number


def room_name(table: Table, room: int) -> str | None:
    return None if room == NONE else table.box.tiles[room].name


def placing_json(table: Table) -> JsonObject | None:
    if table.placing == NONE:
        return None
    tile = table.box.tiles[table.placing]
    return {"tile": tile.name, "down": tile.down}


def waiting_json(table: Table) -> list[JsonObject]:
    return [{"type": TYPES[each.type], "indexes": list(each.indexes)} for each in table.waiting]


def view(table: Table, seat: int | None) -> JsonObject:
    box, supply = table.box, table.supply
    standings = favor_standings(table)
    unpriced = box.prices[table.priced : table.rooms_on_offer() - 1] if table.phase == PRICE else ()
    draws = table.phase == KEEP and seat == table.seat
    return {
        "phase": PHASES[table.phase],
        "to_move": or_null(table.seat),
        "round": table.round,
        "round_limit": box.round_limit,
        "last_round": table.ends_with_this_round(),
        "idle_left": _idle_left(table),
        "master_builder": table.master_builder,
        "market": [
            {
                "price": box.prices[space],
                "room": room_name(table, room),
                "coins": table.coins[space],
                "priced": space < table.priced,
            }
            for space, room in enumerate(table.market)
        ],
        "to_price": list(unpriced),
        "room_cards": len(supply.cards),
        "deck_tiles": [
            {
                "size": box.tiles[room].square_feet,
                "seat": put_by,
                "room": box.tiles[room].name if put_by == seat else None,
            }
            for room, put_by in zip(supply.deck_rooms, supply.deck_seats, strict=True)
        ][::-1],
        "stacks": [
            {"size": size, "left": left, "cards_drawn": drawn}
            for size, left, drawn in zip(box.sizes, supply.left, supply.discards, strict=False)
        ],
        "hallways": supply.left[-2],
        "stairs": supply.left[-1],
        "bonus_deck": len(table.bonus_deck),
        "favors": [
            {"id": favor.id, "counts": counts, "points": points}
            for favor, (counts, points) in zip(table.favors, standings, strict=True)
        ],
        "seats": [
            _seat(table, player, public_parts(table, at, standings), at == seat)
            for at, player in enumerate(table.players)
        ],
        "placing": placing_json(table),
        "rewarding": or_null(table.rewarding),
        "waiting": waiting_json(table),
        "extra_turns": table.extra_turns,
        "corridor_used": table.corridor_used,
        "drawn": _cards(table, table.mover, table.drawn) if draws else None,
        "looking": _looking(table, seat),
    }


def _idle_left(table: Table) -> int | None:
    """The rounds, this one included, after which the game is a stalemate unless somebody buys."""
    if table.box.idle_limit == 0 or table.phase == OVER:
        return None
    return table.box.idle_limit - table.idle_rounds + 1


def _seat(table: Table, player: Player, parts: JsonObject, own: bool) -> JsonObject:
    over = table.phase == OVER
    hand = _cards(table, player, player.hand) if own or over else None
    parts["bonus_cards"] = None if hand is None else sum(card["points"] for card in hand)
    return {
        "score": sum(parts.values())
        if over
        else parts["start"] + parts["rooms"] + parts["rewards"],
        "money": player.money,
        "square_feet": square_feet(player),
        "parts": parts,
        "bonus_cards": len(player.hand),
        "hand": hand,
        "castle": castle_json(player.castle, table.box.activity_points),
    }


def _cards(table: Table, player: Player, cards: Iterable[int]) -> list[JsonObject]:
    return [card_json(table.box.bonus_cards[card], player.castle, player.money) for card in cards]


def _looking(table: Table, seat: int | None) -> JsonObject | None:
    if table.looking == NONE:
        return None
    rooms = None
    if seat == table.seat:
        rooms = [table.box.tiles[room].name for room in sorted(table.supply.stack(table.looking))]
    return {"size": table.box.sizes[table.looking], "picked": table.picked, "rooms": rooms}
