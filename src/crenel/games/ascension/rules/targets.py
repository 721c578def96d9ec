# crenel: compile
"""Whom a step may fall on. Only public facts decide, so that no question betrays a hand."""

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import YARD, Card
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import CardStep
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.attacking import hand_refusal, protection_refusal
from crenel.games.ascension.rules.building import is_full


def step_of(state: GameState, card: Card) -> CardStep:
    """The step that the mover is choosing a target for."""
    task = state.task
    return card.steps[0] if task is None else task.step


def units_left(state: GameState, card: Card) -> i64:
    """Of that step, counting the one now being chosen."""
    task = state.task
    return card.steps[0].count if task is None else task.left


def seat_refusal(state: GameState, step: CardStep, seat: i64) -> Refusal | None:
    """Why the mover's step cannot turn on a seat, whatever that seat has."""
    task = state.task
    if task is not None and task.victim != NOBODY:
        if seat == task.victim:
            return None
        return refusals.SAME_RIVAL if step.target == steps.A_RIVAL else refusals.WRONG_VILLAGE
    if seat == state.seat:
        return refusals.NOT_A_RIVAL
    if step.target == steps.LEADER and not is_leader(state, seat):
        return refusals.NOT_THE_LEADER
    return None


def is_leader(state: GameState, rival: i64) -> bool:
    """Whether no other rival of the mover has a taller castle."""
    for offset in range(1, state.config.players):
        if state.villages[state.seat_at(offset)].height > state.villages[rival].height:
            return False
    return True


def reach_refusal(state: GameState, card: Card, step: CardStep, seat: i64) -> Refusal | None:
    """Why a step could do nothing to a seat."""
    if step.aims_at_hand or step.verb == steps.DISCARD:
        return hand_refusal(state, seat)
    if step.aims_at_structure:
        village = state.villages[seat]
        for row in range(i64(YARD + 1)):
            for target in village.row(row):
                if protection_refusal(step, village, target) is None:
                    return None
        return refusals.ALL_PROTECTED if village.castle or village.yard else refusals.NO_TARGET
    if step.verb == steps.RECOVER:
        for number in state.piles.discards:
            if number != card.number:
                return None
        return refusals.NOTHING_TO_RECOVER
    if step.verb == steps.BUILD:
        full = is_full(state, state.villages[seat])
        return refusals.CASTLE_FULL if full else hand_refusal(state, seat)
    return None


def rival_refusal(state: GameState, card: Card, step: CardStep, rival: i64) -> Refusal | None:
    refusal = seat_refusal(state, step, rival)
    return reach_refusal(state, card, step, rival) if refusal is None else refusal


def rivals_in_reach(state: GameState, card: Card, step: CardStep) -> list[int]:
    rivals: list[int] = []
    for offset in range(1, state.config.players):
        if rival_refusal(state, card, step, state.seat_at(offset)) is None:
            rivals.append(state.seat_at(offset))
    return rivals


def action_refusal(state: GameState, card: Card) -> Refusal | None:
    """An action in hand can be played only if its first step has something to work on."""
    step, seat = card.steps[0], state.seat
    if step.target == steps.ME:
        if step.verb in (steps.DISCARD, steps.RAID):
            return None if state.hands.size(seat) > card.spent else refusals.NOTHING_TO_DISCARD
        refusal = reach_refusal(state, card, step, seat)
        return refusals.NOTHING_TO_HIT if refusal is refusals.NO_TARGET else refusal
    if rivals_in_reach(state, card, step):
        return None
    if step.verb == steps.RECOVER:
        return refusals.NOTHING_TO_RECOVER
    if step.target == steps.LEADER:
        return refusals.LEADER_OUT_OF_REACH
    if not step.aims_at_structure:
        return refusals.NO_CARDS_TO_TAKE
    for offset in range(1, state.config.players):
        if reach_refusal(state, card, step, state.seat_at(offset)) is refusals.ALL_PROTECTED:
            return refusals.ALL_PROTECTED
    return refusals.NO_TARGET
