# crenel: compile
"""What sets a card's steps going: playing it, its turn, an attack, or its fall."""

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ascension.model import events, steps
from crenel.games.ascension.model.cards import CASTLE, Card
from crenel.games.ascension.model.moves import Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.model.village import Village
from crenel.games.ascension.rules.building import build


def play(state: GameState, card: Card, move: Move) -> None:
    """An action is spent, and any other card is laid, before its steps begin."""
    state.idle_turns = 0
    state.plays_made += 1
    if card.is_action:
        rival = state.seat_at(move.offset) if move.offset else NOBODY
        _spend(state, card)
        events.record_action(state, card, rival)
        task = _start(state, card, state.seat, NOBODY)
        if move.offset:
            task.choose(rival, move.row, move.index)
    else:
        build(state, card, move)
        if card.when == steps.PLAYED and card.steps:
            _start(state, card, state.seat, NOBODY)


def may_react(state: GameState, task: Task, victim: i64) -> bool:
    """Once for each card that attacks it, a seat with any card is asked: no hand is betrayed."""
    return (
        state.config.has_reactions
        and task.step.is_attack
        and task.card.when in (steps.PLAYED, steps.EACH_TURN)
        and (task.asked >> victim) & 1 == 0
        and state.hands.size(victim) > 0
        and state.triggers < steps.TRIGGER_LIMIT
    )


def is_answerable(state: GameState, card: Card, victim: i64) -> bool:
    """Whether the seat would be asked to react, were the mover to aim at it now."""
    return may_react(state, state.task or Task(card, state.seat, NOBODY, None), victim)


def react(state: GameState, attack: Task, card: Card, move: Move) -> None:
    state.idle_turns = 0
    state.triggers += 1
    events.record_reaction(state, card, attack.seat)
    if card.row == CASTLE:
        build(state, card, move)
    else:
        _spend(state, card)
    if card.steps:
        _start(state, card, state.seat, attack.seat)


def works_each_turn(village: Village, card: Card) -> bool:
    return card.when == steps.EACH_TURN and village.standing(card) >= card.needs


def start_village_effect(state: GameState) -> bool:
    """The next of the mover's cards that works each turn and has not yet, oldest first."""
    village = state.villages[state.seat]
    for structure in village.yard:
        card = structure.card
        if (state.worked >> card.number) & 1 == 0 and works_each_turn(village, card):
            state.worked |= 1 << card.number
            _trigger(state, card, state.seat, NOBODY)
            return True
    return False


def after_fall(state: GameState, card: Card, owner: i64) -> None:
    """The mover has destroyed a structure."""
    if card.when == steps.DESTROYED:
        _trigger(state, card, owner, NOBODY if owner == state.seat else state.seat)


def _trigger(state: GameState, card: Card, seat: i64, attacker: i64) -> None:
    if state.triggers < steps.TRIGGER_LIMIT:
        state.triggers += 1
        events.record_trigger(state, seat, card, attacker)
        _start(state, card, seat, attacker)
    else:
        events.record_over_limit(state, seat, card)


def _spend(state: GameState, card: Card) -> None:
    for _ in range(card.spent):
        state.discard(state.seat, card.number)


def _start(state: GameState, card: Card, seat: i64, attacker: i64) -> Task:
    task = Task(card, seat, attacker, state.task)
    task.begin(0, state.config.players)
    state.task = task
    return task
