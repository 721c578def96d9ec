# crenel: compile
"""How good a move looks at a glance, in tenths of a Tower built. Passing is 0.

It reads only what the mover knows: the public table, its own hand and its own memory.
"""

from typing import Final

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ascension.ai import estimates
from crenel.games.ascension.ai.steps import on_seat, robbing, steps_worth, striking
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, NO_ROW, ROOF, WIZARD, Card
from crenel.games.ascension.model.moves import DISCARD, LOOK, REACT, RECOVER, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import A_RIVAL, PLAYED
from crenel.games.ascension.rules.targets import step_of, units_left

WIN: Final = 1000.0
# Defending
WIZARD_BASE: Final = 2.0
WIZARD_COVER: Final = 0.12  # of the worth of the castle
BARRICADE_COVER: Final = 0.2  # of the worth of the structure
PATIENCE: Final = 0.5  # the share of a reaction's usual worth that keeping it may still bring


def rate_moves(state: GameState, moves: list[int]) -> list[float]:
    return [rate(state, state.config.moves[move]) for move in moves]


def rate(state: GameState, move: Move) -> float:
    seat = state.seat_at(move.offset)
    if move.step == LOOK:
        return _looking(state, seat) if move.offset else 0.0
    card = state.card_of(move)
    if card is None:
        return 0.0
    if move.step == DISCARD:
        return -estimates.worth_in_hand(state, card)
    if card.is_designed or move.step == RECOVER:
        return _designed(state, card, move)
    if not card.is_action:
        return _laying(state, card, move)
    step = card.steps[0]
    if move.row == NO_ROW:
        return robbing(state, step, step.count, seat)
    target = state.villages[seat].row(move.row)[move.index]
    return striking(state, step, units_left(state, card), seat, target)


def _laying(state: GameState, card: Card, move: Move) -> float:
    village = state.villages[state.seat]
    if card.effect == ROOF:
        return WIN
    if card.effect == WIZARD:
        return WIZARD_BASE + WIZARD_COVER * estimates.STOREY * float(village.height)
    if card.effect == BARRICADE:
        target = village.row(move.row)[move.index]
        return BARRICADE_COVER * estimates.worth_standing(village, target)
    return estimates.building_gain(state, card)


def _designed(state: GameState, card: Card, move: Move) -> float:
    """The step being aimed, if any, and then all that the card has still to do."""
    task, seat = state.task, state.seat_at(move.offset)
    if move.step == RECOVER:
        return estimates.worth_of_another(state, card)
    if move.step == REACT and task is not None:
        laid = estimates.building_gain(state, card) if card.row == CASTLE else 0.0
        kept = PATIENCE * max(0.0, estimates.usual_worth(card))
        return laid + steps_worth(state, card, 0, NOBODY, task.seat) - kept
    if move.card is not None and not card.is_action:
        laid = _laying(state, card, move)
        return laid + steps_worth(state, card, 0, NOBODY, NOBODY) if card.when == PLAYED else laid
    if move.offset == 0 and move.row == NO_ROW:
        return steps_worth(state, card, 0, NOBODY, NOBODY)
    step, units = step_of(state, card), units_left(state, card)
    if move.row == NO_ROW:
        worth = on_seat(state, card, step, units, seat)
    else:
        worth = striking(state, step, units, seat, state.villages[seat].row(move.row)[move.index])
    rival = seat if step.target == A_RIVAL else NOBODY
    return worth + steps_worth(state, card, 1 if task is None else task.at + 1, rival, NOBODY)


def _looking(state: GameState, rival: i64) -> float:
    unknown = state.hands.size(rival) - state.memories[state.seat].cards.size(rival)
    return (estimates.SPARE + float(unknown)) * estimates.harm(state, rival)
