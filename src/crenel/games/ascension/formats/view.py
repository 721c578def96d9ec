"""What a seat sees, built up from the public table, its own hand and its own memory."""

from crenel.games.ascension.formats import types
from crenel.games.ascension.formats.names import defence_json, id_of, ids, progress_json
from crenel.games.ascension.model.memory import Memory
from crenel.games.ascension.model.moves import DISCARD
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules.scoring import score
from crenel.games.ascension.rules.turn import cards_to_draw, excess


def view(state: GameState, seat: int | None) -> types.View:
    config = state.config
    memory = None if seat is None else state.memories[seat]
    return {
        "seat": seat,
        **progress_json(state),
        "turn_limit": config.turn_limit,
        "castle_height": config.castle_height,
        "hand_limit": config.hand_limit,
        "pile": len(state.piles.pile),
        "discards": ids(config, state.piles.discards),
        "excess": excess(state) if state.step == DISCARD else 0,
        "hand": None if seat is None else ids(config, state.hands.cards(seat)),
        "players": [_player(state, each, memory) for each in range(config.players)],
    }


def _player(state: GameState, seat: int, memory: Memory | None) -> types.Player:
    config, village = state.config, state.villages[seat]
    look = None if memory is None else memory.looks[seat]
    return {
        "hand_size": state.hands.size(seat),
        "height": village.height,
        "score": score(state, seat),
        "castle": _row(village.castle),
        "yard": _row(village.yard),
        "wizard": defence_json(village.wizard),
        "roof": id_of(village.roof),
        "granaries": village.granaries,
        "watchtowers": village.watchtowers,
        "draws": cards_to_draw(state, seat),
        "known": [] if memory is None else ids(config, memory.cards.cards(seat)),
        "seen": None if look is None else {"turn": look.turn, "cards": ids(config, look.cards)},
    }


def _row(structures: list[Structure]) -> list[types.Structure]:
    return [
        {"card": each.card.id, "key": each.key, "barricade": defence_json(each.barricade)}
        for each in structures
    ]
