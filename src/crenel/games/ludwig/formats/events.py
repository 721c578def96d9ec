"""History entries as plain data."""

from crenel.core.history import Entry
from crenel.games.ludwig.formats.castles import gain_json
from crenel.games.ludwig.formats.view import or_null
from crenel.games.ludwig.model import events as kinds
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.state import ENDINGS
from crenel.games.ludwig.model.tiles import OUTDOOR, TYPES
from crenel.util.json_data import JsonObject

NAMES = {kind: name.lower() for name, kind in vars(kinds).items() if type(kind) is int}


def event(box: Box, entry: Entry) -> JsonObject:
    if entry.seat < 0:
        return {"kind": NAMES[entry.kind], **_of_the_table(box, entry)}
    told = _of_a_secret(box, entry) or _of_a_tile(box, entry)
    return {"kind": NAMES[entry.kind], "seat": entry.seat, **told}


def _of_the_table(box: Box, entry: Entry) -> JsonObject:
    match entry.kind:
        case kinds.REFILL:
            room = box.tiles[entry.a]
            source = "deck" if entry.b else "card"
            return {"room": room.name, "size": room.square_feet, "source": source}
        case kinds.MISS:
            return {"size": box.sizes[entry.a]}
        case kinds.COINS:
            return {"rooms": _rooms(box, entry), "money": box.unsold_money}
        case kinds.CLEAR:
            return {"rooms": _rooms(box, entry)}
        case kinds.END:
            return {"reason": ENDINGS[entry.a]}
    return {}


def _of_a_secret(box: Box, entry: Entry) -> JsonObject:
    match entry.kind:
        case kinds.DEAL | kinds.DRAW:
            cards = [box.bonus_cards[card].id for card in entry.detail]
            return {"count": entry.a, "cards": cards or None}
        case kinds.RETURN | kinds.KEEP:
            return {"card": box.bonus_cards[entry.detail[0]].id if entry.detail else None}
        case kinds.LOOK:
            return {"size": box.sizes[entry.a], "rooms": _rooms(box, entry) or None}
        case kinds.PICK:
            room = box.tiles[entry.detail[0]].name if entry.detail else None
            return {"size": box.sizes[entry.a], "room": room, "to": "deck" if entry.b else "box"}
        case kinds.SHUFFLE:
            return {"size": box.sizes[entry.a], "count": entry.b}
    return {}


def _of_a_tile(box: Box, entry: Entry) -> JsonObject:
    match entry.kind:
        case kinds.ROUND:
            return {"round": entry.a}
        case kinds.BANK:
            return {"money": box.bank_money}
        case kinds.DECLINE | kinds.EXTRA_TURN:
            return {}
    tile = box.tiles[entry.a]
    match entry.kind:
        case kinds.PRICE:
            return {"room": tile.name, "price": box.prices[entry.b], "coins": entry.c}
        case kinds.BUY:
            paid_to = or_null(entry.detail[0])
            return {"tile": tile.name, "price": entry.b, "coins": entry.c, "paid_to": paid_to}
        case kinds.FREE:
            return {"tile": tile.name}
        case kinds.PLACE:
            x, y, *scored = entry.detail
            gains = [gain_json(*scored[at : at + 4]) for at in range(0, len(scored), 4)]
            place = {"x": x, "y": y, "turns": entry.c, "down": tile.down}
            points = sum(gain["points"] for gain in gains)
            return {"tile": tile.name, "index": entry.b, **place, "points": points, "gains": gains}
    told = {"tile": tile.name, "index": entry.b, "type": TYPES[entry.c]}
    if entry.kind == kinds.REWARD:
        told |= {"points": entry.detail[0], "money": box.outdoor_money if entry.c == OUTDOOR else 0}
    return told


def _rooms(box: Box, entry: Entry) -> list[str]:
    return [box.tiles[room].name for room in entry.detail]
