"""The small pieces of JSON that views, moves, events and the canonical form share."""

from collections.abc import Iterable

from crenel.core.position import NOBODY
from crenel.games.ascension.formats import types
from crenel.games.ascension.model.cards import NO_ROW, ROWS, WIZARD, Card
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import AIM, STEPS
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.model.village import Defence


def ids(config: Config, cards: Iterable[int]) -> list[str]:
    kinds = config.cards
    return [kinds[card].id for card in cards]


def id_of(card: Card | None) -> str | None:
    return None if card is None else card.id


def seat_json(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def defence_effect(card: Card) -> types.DefenceEffect:
    return "wizard" if card.effect == WIZARD else "barricade"


def place_json(seat: int, row: int, index: int) -> types.Place:
    return {"seat": seat, "row": ROWS[row], "index": index}


def defence_json(defence: Defence | None) -> types.Defence | None:
    return None if defence is None else {"card": defence.card.id, "hits": defence.hits}


def progress_json(state: GameState) -> types.Progress:
    """Where the game has got to, all of which is public."""
    over, task = state.seat == NOBODY, state.task
    attack: types.Attack | None = None
    if task is not None and state.step == AIM:
        attack = {"card": task.card.id, "left": task.left, "rival": seat_json(task.victim)}
    return {
        "turn": state.turn,
        "to_move": None if over else state.seat,
        "step": None if over else STEPS[state.step],
        "idle_turns": state.idle_turns,
        "attack": attack,
    }


def tasks_of(state: GameState) -> list[Task]:
    """The first begun comes first, and the one now being carried out last."""
    tasks, task = [], state.task
    while task is not None:
        tasks.append(task)
        task = task.below
    return tasks[::-1]


def aim_json(task: Task) -> types.Place | None:
    return None if task.row == NO_ROW else place_json(task.victim, task.row, task.index)
