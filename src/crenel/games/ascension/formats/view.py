"""What a seat sees, built up from the public table, its own hand and its own memory."""

from crenel.games.ascension.formats import types
from crenel.games.ascension.formats.names import (
    aim_json,
    defence_json,
    id_of,
    ids,
    progress_json,
    seat_json,
    tasks_of,
)
from crenel.games.ascension.model.memory import Memory
from crenel.games.ascension.model.moves import DISCARD
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import TARGETS, VERBS
from crenel.games.ascension.model.tallies import tally
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules.attacking import blocks_of
from crenel.games.ascension.rules.drawing import cards_to_draw
from crenel.games.ascension.rules.scoring import score
from crenel.games.ascension.rules.triggers import works_each_turn
from crenel.games.ascension.rules.turn import excess


def view(state: GameState, seat: int | None) -> types.View:
    config = state.config
    memory = None if seat is None else state.memories[seat]
    progress = progress_json(state)
    shown: types.View = {
        "seat": seat,
        "turn": progress["turn"],
        "to_move": progress["to_move"],
        "step": progress["step"],
        "idle_turns": progress["idle_turns"],
        "attack": progress["attack"],
        "turn_limit": config.turn_limit,
        "castle_height": config.castle_height,
        "hand_limit": config.hand_limit,
        "pile": len(state.piles.pile),
        "discards": ids(config, state.piles.discards),
        "excess": excess(state) if state.step == DISCARD else 0,
        "hand": None if seat is None else ids(config, state.hands.cards(seat)),
        "players": [_player(state, each, memory) for each in range(config.players)],
    }
    if config.is_extended:
        over = shown["to_move"] is None
        shown["active"] = None if over else state.active
        shown["plays_left"] = 0 if over else state.plays_left
        shown["plays_made"] = state.plays_made
        shown["tasks"] = [_task(task) for task in tasks_of(state)]
        for each, player in enumerate(shown["players"]):
            village = state.villages[each]
            player["working"] = [c.id for c in config.cards if works_each_turn(village, c)]
            player["blocks"] = blocks_of(state, each)
            player["skips"] = tally(state.skips, each)
            player["owed_plays"] = tally(state.owed_plays, each)
    return shown


def _task(task: Task) -> types.Task:
    return {
        "card": task.card.id,
        "seat": task.seat,
        "attacker": seat_json(task.attacker),
        "verb": VERBS[task.step.verb],
        "target": TARGETS[task.step.target],
        "left": task.left,
        "victim": seat_json(task.victim),
        "place": aim_json(task),
        "steps_left": len(task.card.steps) - task.at - 1,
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
