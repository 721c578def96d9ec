"""History entries as plain data: a reader for each kind that `model/events.py` packs."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from crenel.core.history import Entry
from crenel.games.ludwig.formats.castles import gain_json
from crenel.games.ludwig.formats.names import card_ids, or_null, room_names
from crenel.games.ludwig.formats.types import Completion, Event, Payment
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import ENDINGS
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.rules.rewards import reward_money


def event(config: Config, entry: Entry) -> Event:
    return READERS[entry.kind](config, entry)


def _cards(kind: Literal["deal", "draw"], config: Config, entry: Entry) -> Event:
    cards = card_ids(config, entry.detail) or None
    return {"kind": kind, "seat": entry.seat, "count": entry.a, "cards": cards}


def _card(kind: Literal["return", "keep"], config: Config, entry: Entry) -> Event:
    card = config.bonus_cards[entry.detail[0]].id if entry.detail else None
    return {"kind": kind, "seat": entry.seat, "card": card}


def _refill(config: Config, entry: Entry) -> Event:
    room, size = config.tiles[entry.a].name, config.tiles[entry.a].square_feet
    return {"kind": "refill", "room": room, "size": size, "source": "deck" if entry.b else "card"}


def _price(config: Config, entry: Entry) -> Event:
    room, price = config.tiles[entry.a].name, config.prices[entry.b]
    return {"kind": "price", "seat": entry.seat, "room": room, "price": price, "coins": entry.c}


def _buy(config: Config, entry: Entry) -> Event:
    paid: Payment = {"price": entry.b, "coins": entry.c, "paid_to": or_null(entry.detail[0])}
    return {"kind": "buy", "seat": entry.seat, "tile": config.tiles[entry.a].name, **paid}


def _place(config: Config, entry: Entry) -> Event:
    tile, (x, y, *scored) = config.tiles[entry.a], entry.detail
    gains = [gain_json(*scored[at : at + 4]) for at in range(0, len(scored), 4)]
    return {
        "kind": "place",
        "seat": entry.seat,
        "tile": tile.name,
        "index": entry.b,
        "x": x,
        "y": y,
        "turns": entry.c,
        "down": tile.down,
        "points": sum(gain["points"] for gain in gains),
        "gains": gains,
    }


def _tile(config: Config, entry: Entry) -> Completion:
    return {"tile": config.tiles[entry.a].name, "index": entry.b, "type": TYPES[entry.c]}


def _completion(
    kind: Literal["complete", "choose", "lapse"], config: Config, entry: Entry
) -> Event:
    return {"kind": kind, "seat": entry.seat, **_tile(config, entry)}


def _reward(config: Config, entry: Entry) -> Event:
    tile, points, money = _tile(config, entry), entry.detail[0], reward_money(config, entry.c)
    return {"kind": "reward", "seat": entry.seat, **tile, "points": points, "money": money}


def _free(config: Config, entry: Entry) -> Event:
    return {"kind": "free", "seat": entry.seat, "tile": config.tiles[entry.a].name}


def _look(config: Config, entry: Entry) -> Event:
    rooms = room_names(config, entry.detail) or None
    return {"kind": "look", "seat": entry.seat, "size": config.sizes[entry.a], "rooms": rooms}


def _pick(config: Config, entry: Entry) -> Event:
    size, room = config.sizes[entry.a], config.tiles[entry.detail[0]].name if entry.detail else None
    to: Literal["deck", "box"] = "deck" if entry.b else "box"
    return {"kind": "pick", "seat": entry.seat, "size": size, "room": room, "to": to}


def _shuffle(config: Config, entry: Entry) -> Event:
    return {"kind": "shuffle", "seat": entry.seat, "size": config.sizes[entry.a], "count": entry.b}


def _coins(config: Config, entry: Entry) -> Event:
    rooms = room_names(config, entry.detail)
    return {"kind": "coins", "rooms": rooms, "money": config.unsold_money}


READERS: dict[int, Callable[[Config, Entry], Event]] = {
    events.DEAL: partial(_cards, "deal"),
    events.ROUND: lambda _, e: {"kind": "round", "seat": e.seat, "round": e.a},
    events.REFILL: _refill,
    events.MISS: lambda config, e: {"kind": "miss", "size": config.sizes[e.a]},
    events.LAST_ROUND: lambda _, e: {"kind": "last_round"},
    events.RESHUFFLE: lambda _, e: {"kind": "reshuffle"},
    events.RETURN: partial(_card, "return"),
    events.PRICE: _price,
    events.BUY: _buy,
    events.BANK: lambda config, e: {"kind": "bank", "seat": e.seat, "money": config.bank_money},
    events.PLACE: _place,
    events.COMPLETE: partial(_completion, "complete"),
    events.REWARD: _reward,
    events.CHOOSE: partial(_completion, "choose"),
    events.LAPSE: partial(_completion, "lapse"),
    events.FREE: _free,
    events.DECLINE: lambda _, e: {"kind": "decline", "seat": e.seat},
    events.DRAW: partial(_cards, "draw"),
    events.KEEP: partial(_card, "keep"),
    events.LOOK: _look,
    events.PICK: _pick,
    events.SHUFFLE: _shuffle,
    events.EXTRA_TURN: lambda _, e: {"kind": "extra_turn", "seat": e.seat},
    events.COINS: _coins,
    events.CLEAR: lambda config, e: {"kind": "clear", "rooms": room_names(config, e.detail)},
    events.END: lambda _, e: {"kind": "end", "reason": ENDINGS[e.a]},
}
