"""What a seat sees, built up from the public table, its own hand and its own memory."""

from crenel.games.ascension.box import DISCARD
from crenel.games.ascension.memory import Memory
from crenel.games.ascension.table import Table
from crenel.games.ascension.turn import roof_points
from crenel.games.ascension.village import Structure
from crenel.games.ascension.words import defence_json, id_of, ids, progress_json
from crenel.util.json_data import JsonObject


def view(table: Table, seat: int | None) -> JsonObject:
    box = table.box
    memory = None if seat is None else table.memories[seat]
    return {
        "seat": seat,
        **progress_json(table),
        "turn_limit": box.turn_limit,
        "castle_height": box.castle_height,
        "hand_limit": box.hand_limit,
        "pile": len(table.piles.pile),
        "discards": ids(box, table.piles.discards),
        "excess": table.excess() if table.step == DISCARD else 0,
        "hand": None if seat is None else ids(box, table.hands.cards(seat)),
        "players": [_player(table, each, memory) for each in range(box.players)],
    }


def _player(table: Table, seat: int, memory: Memory | None) -> JsonObject:
    village = table.villages[seat]
    look = None if memory is None else memory.looks[seat]
    return {
        "hand_size": table.hands.size(seat),
        "height": village.height,
        "score": village.height + roof_points(table.villages, seat),
        "castle": _row(village.castle),
        "yard": _row(village.yard),
        "wizard": defence_json(village.wizard),
        "roof": id_of(village.roof),
        "granaries": village.granaries,
        "watchtowers": village.watchtowers,
        "draws": table.draws(seat),
        "known": [] if memory is None else ids(table.box, memory.cards.cards(seat)),
        "seen": None if look is None else {"turn": look.turn, "cards": ids(table.box, look.cards)},
    }


def _row(structures: list[Structure]) -> list[JsonObject]:
    return [
        {"card": each.card.id, "key": each.key, "barricade": defence_json(each.barricade)}
        for each in structures
    ]
