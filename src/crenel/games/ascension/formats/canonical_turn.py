"""The part of the canonical form that only designed cards or several plays a turn need."""

from crenel.core.position import NOBODY
from crenel.games.ascension.formats.names import aim_json, seat_json, tasks_of
from crenel.games.ascension.model.cards import ROWS, Card
from crenel.games.ascension.model.moves import PLAY
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.tallies import added, tally
from crenel.games.ascension.model.task import Task
from crenel.util.json_data import JsonObject

COUNTERS = ("decisions", "active", "plays_left", "plays_made", "has_passed", "triggers")
TALLIES = ("blocks", "wards", "skips", "owed_plays")
SEATS = ("attacker", "victim", "rival", "leader")


def turn_json(state: GameState) -> JsonObject:
    seats = range(state.config.players)
    return {
        **{name: getattr(state, name) for name in COUNTERS},
        "worked": [card.id for card in state.config.cards if state.worked >> card.number & 1],
        **{name: [tally(getattr(state, name), seat) for seat in seats] for name in TALLIES},
        "tasks": [
            {
                "card": task.card.id,
                "seat": task.seat,
                "at": task.at,
                "left": task.left,
                **{name: seat_json(getattr(task, name)) for name in SEATS},
                "place": aim_json(task),
                "asked": [seat for seat in seats if task.asked >> seat & 1],
            }
            for task in tasks_of(state)
        ],
    }


def restore_turn(state: GameState, cards: dict[str, Card], truth: JsonObject) -> None:
    if not state.config.is_extended:
        _restore_printed(state, cards, truth["attack"])
        return
    for name in COUNTERS:
        setattr(state, name, truth[name])
    state.worked = sum(1 << cards[card].number for card in truth["worked"])
    for name in TALLIES:
        setattr(state, name, sum(added(0, seat, count) for seat, count in enumerate(truth[name])))
    for saved in truth["tasks"]:
        task = state.task = Task(cards[saved["card"]], saved["seat"], NOBODY, state.task)
        task.begin(saved["at"], state.config.players)
        task.left, task.asked = saved["left"], sum(1 << seat for seat in saved["asked"])
        for name in SEATS:
            setattr(task, name, NOBODY if saved[name] is None else saved[name])
        if place := saved["place"]:
            task.row, task.index = ROWS.index(place["row"]), place["index"]


def _restore_printed(state: GameState, cards: dict[str, Card], attack: JsonObject | None) -> None:
    """With one play a turn and the printed cards, all of it follows from the rest of the form."""
    state.active = state.seat
    if state.step != PLAY:
        state.plays_left, state.plays_made = 0, 1
    if attack:
        task = state.task = Task(cards[attack["card"]], state.seat, NOBODY, None)
        task.left = attack["left"]
        task.victim = task.rival = NOBODY if attack["rival"] is None else attack["rival"]
