# crenel: compile
"""What the mover may do. Listing moves and refusing one ask the chapters the same questions."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, NO_ROW, YARD, Card
from crenel.games.ascension.model.moves import (
    AIM,
    BUILD,
    CHOOSE,
    DISCARD,
    LOOK,
    PASS,
    PLAY,
    REACT,
    RECOVER,
    Move,
)
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import ATTACKED, ME, CardStep
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.attacking import hand_refusal, protection_refusal
from crenel.games.ascension.rules.building import barricade_refusal, building_refusal
from crenel.games.ascension.rules.targets import (
    action_refusal,
    rival_refusal,
    seat_refusal,
    step_of,
)


def legal_moves(state: GameState) -> list[int]:
    config, hands, seat, task = state.config, state.hands, state.seat, state.task
    moves: list[int] = []
    if state.step == PLAY:
        moves.append(PASS)
        for number in range(config.kinds):
            if hands.count(seat, number) and card_refusal(state, config.cards[number]) is None:
                _add_plays(moves, state, config.cards[number])
    elif state.step == DISCARD:
        for number in range(config.kinds):
            if hands.count(seat, number):
                moves.append(config.numbering.first_discard + number)
    elif task is not None:
        _add_answers(moves, state, task)
    else:
        moves.append(config.numbering.decline)
        for offset in range(1, config.players):
            if hand_refusal(state, state.seat_at(offset)) is None:
                moves.append(config.numbering.decline + offset)
    return moves


def move_refusal(state: GameState, move: Move) -> Refusal | None:
    if move.step != state.step:
        is_play = move.card is not None and move.step in (PLAY, REACT)
        is_decline = move.step == LOOK and move.offset == 0
        if not (is_play and takes_cards(state)) and not (is_decline and may_decline(state)):
            return step_refusal(state)
    card, seat = state.card_of(move), state.seat_at(move.offset)
    if card is None:
        return hand_refusal(state, seat) if move.offset else None
    if move.step == DISCARD:
        return None if state.hands.count(seat, card.number) else refusals.NOT_IN_HAND
    if move.step == RECOVER:
        return _recover_refusal(state, card)
    refusal = None if move.card is None else card_refusal(state, card)
    if refusal is not None:
        return refusal
    if move.row != NO_ROW:
        return _place_refusal(state, card, seat, move)
    if move.offset:
        return rival_refusal(state, card, step_of(state, card), seat)
    return action_refusal(state, card) if card.is_action else None


def takes_cards(state: GameState) -> bool:
    """Whether the decision is one at which a card may be played from the hand."""
    return state.step in (PLAY, REACT, BUILD)


def may_decline(state: GameState) -> bool:
    return state.step in (LOOK, REACT, BUILD)


def step_refusal(state: GameState) -> Refusal:
    """For a move that belongs to another decision."""
    forced = state.step == DISCARD and state.task is not None
    return refusals.MUST_FORFEIT if forced else refusals.BY_STEP[state.step]


def card_refusal(state: GameState, card: Card) -> Refusal | None:
    """Why the mover cannot play a card, whatever its target."""
    held = state.hands.count(state.seat, card.number)
    if held == 0:
        return refusals.NOT_IN_HAND
    if card.when == ATTACKED:
        if state.step != REACT:
            return refusals.ONLY_WHEN_ATTACKED
    elif state.step == REACT:
        return refusals.NOT_A_REACTION
    elif state.step == BUILD and card.row != CASTLE:
        return refusals.NOT_A_CASTLE_CARD
    return refusals.TOO_FEW_COPIES if held < card.spent else building_refusal(state, card)


def target_refusal(state: GameState, card: Card) -> Refusal | None:
    """Why a card that is ready to play has nowhere to go."""
    if card.is_action:
        return action_refusal(state, card)
    plays: list[int] = []
    _add_plays(plays, state, card)
    return None if plays else refusals.NOTHING_TO_BARRICADE


def _place_refusal(state: GameState, card: Card, seat: i64, move: Move) -> Refusal | None:
    village = state.villages[seat]
    step = None if card.effect == BARRICADE else step_of(state, card)
    refusal = None if step is None else seat_refusal(state, step, seat)
    if refusal is not None:
        return refusal
    if move.index >= len(village.row(move.row)):
        return refusals.NO_STRUCTURE
    target = village.row(move.row)[move.index]
    return barricade_refusal(target) if step is None else protection_refusal(step, village, target)


def _recover_refusal(state: GameState, card: Card) -> Refusal | None:
    task = state.task
    if task is not None and task.card is card:
        return refusals.OWN_COPY
    for number in state.piles.discards:
        if number == card.number:
            return None
    return refusals.NOT_IN_DISCARDS


def _add_plays(moves: list[int], state: GameState, card: Card) -> None:
    """One move for each target, so a card with no target cannot be played."""
    first = state.config.numbering.first_play[card.number]
    if card.aims_at_rival:
        _add_rivals(moves, state, card, card.steps[0], first)
    elif card.aims_at_structure:
        _add_targets(moves, state, card.steps[0], first)
    elif card.effect == BARRICADE:
        _add_structures(moves, state, None, first, 0)
    elif not card.is_action or action_refusal(state, card) is None:
        moves.append(first)


def _add_answers(moves: list[int], state: GameState, task: Task) -> None:
    numbering = state.config.numbering
    if state.step == AIM:
        if task.step.target == ME:
            _add_structures(moves, state, task.step, numbering.first_own_aim, 0)
        else:
            _add_targets(moves, state, task.step, numbering.first_aim)
    elif state.step == CHOOSE:
        _add_rivals(moves, state, task.card, task.step, numbering.first_choice)
    elif state.step == RECOVER:
        for card in state.config.cards:
            if _recover_refusal(state, card) is None:
                moves.append(numbering.first_recover + card.number)
    else:
        for card in state.config.cards:
            if card_refusal(state, card) is None:
                moves.append(numbering.first_play[card.number])
        moves.append(numbering.decline)


def _add_rivals(moves: list[int], state: GameState, card: Card, step: CardStep, first: i64) -> None:
    for offset in range(1, state.config.players):
        if rival_refusal(state, card, step, state.seat_at(offset)) is None:
            moves.append(first + offset - 1)


def _add_targets(moves: list[int], state: GameState, step: CardStep, first: i64) -> None:
    for offset in range(1, state.config.players):
        if seat_refusal(state, step, state.seat_at(offset)) is None:
            _add_structures(moves, state, step, first, offset)


def _add_structures(
    moves: list[int], state: GameState, step: CardStep | None, first: i64, offset: i64
) -> None:
    """Those that the step can strike; or, without one, those that can take a Barricade."""
    village = state.villages[state.seat_at(offset)]
    for row in range(i64(YARD + 1)):
        move = first + state.config.numbering.place_number(offset, row, 0)
        for target in village.row(row):
            if step is None:
                refusal = barricade_refusal(target)
            else:
                refusal = protection_refusal(step, village, target)
            if refusal is None:
                moves.append(move)
            move += 1
