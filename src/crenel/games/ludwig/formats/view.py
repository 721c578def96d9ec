"""What a seat sees."""

from collections.abc import Iterable

from crenel.games.ludwig.formats.castles import card_json, castle_json
from crenel.games.ludwig.formats.names import or_null, room_name, room_names
from crenel.games.ludwig.formats.types import CardView, Face, Looking, SeatView, View, WaitingReward
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import KEEP, OVER, PHASES, PRICE
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.state import GameState, Player
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.favors import Standings, favor_standings
from crenel.games.ludwig.rules.rounds import idle_rounds_left, is_last_round
from crenel.games.ludwig.rules.scoring import score_parts, track_score


def placing_json(state: GameState) -> Face | None:
    if state.placing == NONE:
        return None
    tile = state.tile_in_hand()
    return {"tile": tile.name, "down": tile.down}


def waiting_json(state: GameState) -> list[WaitingReward]:
    return [{"type": TYPES[each.type], "indexes": list(each.indexes)} for each in state.waiting]


def view(state: GameState, seat: int | None) -> View:
    config, supply = state.config, state.supply
    standings = favor_standings(state)
    to_price = config.prices[state.priced : state.rooms_on_offer() - 1]
    on_deck = list(zip(supply.deck_rooms, supply.deck_seats, strict=True))
    draws = state.phase == KEEP and seat == state.seat
    return {
        "phase": PHASES[state.phase],
        "to_move": or_null(state.seat),
        "round": state.round,
        "round_limit": config.round_limit,
        "last_round": is_last_round(state),
        "idle_left": or_null(idle_rounds_left(state)),
        "master_builder": state.master_builder,
        "market": [
            {
                "price": config.prices[space],
                "room": room_name(config, room),
                "coins": state.coins[space],
                "priced": space < state.priced,
            }
            for space, room in enumerate(state.market)
        ],
        "to_price": list(to_price) if state.phase == PRICE else [],
        "room_cards": len(supply.cards),
        "deck_tiles": [
            {
                "size": config.tiles[room].square_feet,
                "seat": put_by,
                "room": config.tiles[room].name if put_by == seat else None,
            }
            for room, put_by in reversed(on_deck)
        ],
        "stacks": [
            {"size": size, "left": left, "cards_drawn": drawn}
            for size, left, drawn in zip(config.sizes, supply.left, supply.discards, strict=False)
        ],
        "hallways": supply.left[-2],
        "stairs": supply.left[-1],
        "bonus_deck": len(state.bonus_deck),
        "favors": [
            {"id": favor.id, "counts": counts, "points": points}
            for favor, (counts, points) in zip(state.favors, standings, strict=True)
        ],
        "seats": [_seat(state, at, standings, at == seat) for at in range(config.players)],
        "placing": placing_json(state),
        "rewarding": or_null(state.rewarding),
        "waiting": waiting_json(state),
        "extra_turns": state.extra_turns,
        "corridor_used": state.corridor_used,
        "drawn": _cards(config, state.mover, state.drawn) if draws else None,
        "looking": _looking(state, seat),
    }


def _seat(state: GameState, seat: int, standings: Standings, own: bool) -> SeatView:
    player, over = state.players[seat], state.phase == OVER
    parts = score_parts(state, seat, standings, hand=own or over)
    return {
        "score": sum(parts.values()) if over else track_score(state, seat),
        "money": player.money,
        "square_feet": player.castle.square_feet(),
        "parts": {
            "start": parts["start"],
            "rooms": parts["rooms"],
            "rewards": parts["rewards"],
            "favors": parts["favors"],
            "bonus_cards": parts["bonus_cards"] if own or over else None,
            "money": parts["money"],
            "empty_stacks": parts["empty_stacks"],
        },
        "bonus_cards": len(player.hand),
        "hand": _cards(state.config, player, player.hand) if own or over else None,
        "castle": castle_json(state.config, player.castle),
    }


def _cards(config: Config, player: Player, cards: Iterable[int]) -> list[CardView]:
    return [card_json(config.bonus_cards[card], player.castle, player.money) for card in cards]


def _looking(state: GameState, seat: int | None) -> Looking | None:
    if state.looking == NONE:
        return None
    rooms = None
    if seat == state.seat:
        rooms = room_names(state.config, sorted(state.supply.stack(state.looking)))
    return {"size": state.config.sizes[state.looking], "picked": state.picked, "rooms": rooms}
