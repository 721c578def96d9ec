"""A position as plain data, and back."""

from collections.abc import Iterator
from itertools import chain, count

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.games.ascension.formats.canonical_turn import restore_turn, turn_json
from crenel.games.ascension.formats.names import defence_json, id_of, ids, progress_json
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.memory import CANDIDATES, STRAYS, Look, Memory, blank_memory
from crenel.games.ascension.model.moves import PLAY, STEPS
from crenel.games.ascension.model.piles import Piles, empty_hands
from crenel.games.ascension.model.state import ENDINGS, UNFINISHED, GameState
from crenel.games.ascension.model.village import Defence, Structure, Village
from crenel.games.ascension.rules.position import AscensionPosition
from crenel.util.json_data import JsonObject


def canonical(state: GameState) -> JsonObject:
    """Records digest this, so it must never change."""

    def row(structures: list[Structure]) -> list[JsonObject]:
        return [{"card": s.card.id, "barricade": defence_json(s.barricade)} for s in structures]

    config = state.config
    return {
        **progress_json(state),
        "ending": None if state.ending == UNFINISHED else ENDINGS[state.ending],
        "pile": ids(config, state.piles.pile),
        "discards": ids(config, state.piles.discards),
        "hands": [ids(config, state.hands.cards(seat)) for seat in range(config.players)],
        "villages": [
            {
                "castle": row(village.castle),
                "yard": row(village.yard),
                "wizard": defence_json(village.wizard),
                "roof": id_of(village.roof),
            }
            for village in state.villages
        ],
        **(turn_json(state) if config.is_extended else {}),
    }


def memory(state: GameState) -> JsonObject:
    return {
        "keys": [each.key for village in state.villages for each in village.castle + village.yard],
        "seats": [_memory_json(state.config, each) for each in state.memories],
    }


def _memory_json(config: Config, memory: Memory) -> JsonObject:
    return {
        "known": [ids(config, memory.cards.cards(seat)) for seat in range(config.players)],
        "strays": ids(config, memory.cards.cards(STRAYS)),
        "room": [memory.room(seat) for seat in range(config.players)],
        "candidates": ids(config, memory.cards.cards(CANDIDATES)),
        "looks": [look and [look.turn, ids(config, look.cards)] for look in memory.looks],
    }


def restore(config: Config, truth: JsonObject, memory: JsonObject, chance: Chance) -> GameState:
    """With an empty `memory`, nobody remembers anything."""
    cards = {card.id: card for card in config.cards}
    hands = empty_hands(config.players, config.kinds)
    for seat, hand in enumerate(truth["hands"]):
        for card_id in hand:
            hands.add(seat, cards[card_id].number, 1)
    piles = Piles(*(vec[i64](cards[c].number for c in truth[key]) for key in ("pile", "discards")))
    keys = chain(memory.get("keys", []), count(-1, -1))
    villages = vec[Village]([_village(cards, village, keys) for village in truth["villages"]])
    memories = vec[Memory]([blank_memory(config) for _ in villages])
    for seat, facts in enumerate(memory.get("seats", [])):
        memories[seat] = _memory(cards, facts)

    state = AscensionPosition(config, chance, hands, piles, villages, memories)
    state.turn, state.idle_turns = truth["turn"], truth["idle_turns"]
    if truth["ending"] is None:
        state.seat, state.step = truth["to_move"], STEPS.index(truth["step"])
    else:
        state.seat, state.step, state.ending = NOBODY, PLAY, ENDINGS.index(truth["ending"])
    restore_turn(state, cards, truth)
    return state


def _village(cards: dict[str, Card], village: JsonObject, keys: Iterator[int]) -> Village:
    def defence(data: JsonObject | None) -> Defence | None:
        return None if data is None else Defence(cards[data["card"]], data["hits"])

    castle, yard = (
        [Structure(cards[each["card"]], next(keys), defence(each["barricade"])) for each in row]
        for row in (village["castle"], village["yard"])
    )
    return Village(castle, yard, defence(village["wizard"]), cards.get(village["roof"]))


def _memory(cards: dict[str, Card], facts: JsonObject) -> Memory:
    looks: list[Look | None] = [
        look and Look(look[0], tuple(cards[each].number for each in look[1]))
        for look in facts["looks"]
    ]
    memory = Memory(empty_hands(CANDIDATES + 1, len(cards)), 0, looks)
    rows = [
        *enumerate(facts["known"]),
        (STRAYS, facts["strays"]),
        (CANDIDATES, facts["candidates"]),
    ]
    for row, card_ids in rows:
        for card_id in card_ids:
            memory.cards.add(row, cards[card_id].number, 1)
    for seat, room in enumerate(facts["room"]):
        memory.set_room(seat, room)
    return memory
