# crenel: compile
"""What the mover may do. Listing moves and refusing one share the same few tests."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ascension.model.cards import BARRICADE, CASTLE, GIANT, ROOF, WIZARD, YARD, Card
from crenel.games.ascension.model.config import AIM, DISCARD, LOOK, PASS, PLAY, Move
from crenel.games.ascension.model.village import Structure, Village
from crenel.games.ascension.rules import refusals

if TYPE_CHECKING:
    from crenel.games.ascension.model.state import GameState


def card_refusal(state: "GameState", card: Card) -> Refusal | None:
    """Why the mover cannot play a card, whatever its target."""
    held = state.hands.count(state.seat, card.number)
    if held < card.spent:
        return refusals.TOO_FEW_COPIES if held else refusals.NOT_IN_HAND
    village = state.villages[state.seat]
    if card.row == CASTLE and state.is_full(village):
        return refusals.CASTLE_FULL
    if card.effect == ROOF and village.height < card.needs:
        return refusals.CASTLE_TOO_LOW
    if card.effect == WIZARD and village.wizard is not None:
        return refusals.HAS_WIZARD
    return None


def structure_refusal(card: Card, village: Village, target: Structure) -> Refusal | None:
    """Why a Barricade, or an attack, cannot go to a structure."""
    if card.effect == BARRICADE:
        return None if target.barricade is None else refusals.HAS_BARRICADE
    if card.effect == GIANT and village.defender(target) is not None:
        if village.wizard is None:
            return refusals.PROTECTED_BY_BARRICADE
        return refusals.PROTECTED_BY_WIZARD
    return None


def hand_refusal(state: "GameState", rival: i64) -> Refusal | None:
    """Why a hand cannot be robbed, raided or looked at."""
    return None if state.hands.size(rival) else refusals.EMPTY_HAND


def aim_refusal(state: "GameState", rival: i64) -> Refusal | None:
    """Why the attack under way cannot turn on a rival."""
    return None if state.victim in (NOBODY, rival) else refusals.SAME_RIVAL


def move_refusal(state: "GameState", move: Move) -> Refusal | None:
    if move.step != state.step:
        return step_refusal(state.step)
    card = move.card
    if move.step == DISCARD and card is not None:
        return None if state.hands.count(state.seat, card.number) else refusals.NOT_IN_HAND
    seat = state.config.seat_after(state.seat, move.offset)
    if move.step == LOOK:
        return hand_refusal(state, seat) if move.offset else None
    if move.step == AIM:
        card, refusal = state.attack, aim_refusal(state, seat)
    else:
        refusal = None if card is None else card_refusal(state, card)
    if refusal is not None or card is None:
        return refusal
    if card.aims_at_hand:
        return hand_refusal(state, seat)
    if card.aims_at_structure or card.effect == BARRICADE:
        village = state.villages[seat]
        structures = village.row(move.row)
        if move.index >= len(structures):
            return refusals.NO_STRUCTURE
        return structure_refusal(card, village, structures[move.index])
    return None


def step_refusal(step: i64) -> Refusal:
    if step == PLAY:
        return refusals.MUST_PLAY
    if step == AIM:
        return refusals.MUST_AIM
    return refusals.MUST_LOOK if step == LOOK else refusals.MUST_DISCARD


def list_moves(state: "GameState") -> list[int]:
    config, hands, seat = state.config, state.hands, state.seat
    moves: list[int] = []
    if state.step == PLAY:
        moves.append(PASS)
        for number in range(config.kinds):
            if hands.count(seat, number) and card_refusal(state, config.cards[number]) is None:
                add_plays(moves, state, config.cards[number])
    elif state.step == AIM:
        add_aims(moves, state)
    elif state.step == LOOK:
        moves.append(config.decline)
        add_hands(moves, state, config.decline + 1)
    else:
        for number in range(config.kinds):
            if hands.count(seat, number):
                moves.append(config.first_discard + number)
    return moves


def add_plays(moves: list[int], state: "GameState", card: Card) -> None:
    """One move for each target, so a card with no target cannot be played."""
    first = state.config.first_play[card.number]
    if card.aims_at_hand:
        add_hands(moves, state, first)
    elif card.aims_at_structure:
        for offset in range(1, state.config.players):
            _add_structures(moves, state, card, first, offset)
    elif card.effect == BARRICADE:
        _add_structures(moves, state, card, first, 0)
    else:
        moves.append(first)


def add_aims(moves: list[int], state: "GameState") -> None:
    config, attack = state.config, state.attack
    assert attack is not None
    for offset in range(1, config.players):
        if aim_refusal(state, config.seat_after(state.seat, offset)) is None:
            _add_structures(moves, state, attack, config.first_aim, offset)


def add_hands(moves: list[int], state: "GameState", first: i64) -> None:
    for offset in range(1, state.config.players):
        if hand_refusal(state, state.config.seat_after(state.seat, offset)) is None:
            moves.append(first + offset - 1)


def _add_structures(
    moves: list[int], state: "GameState", card: Card, first: i64, offset: i64
) -> None:
    village = state.villages[state.config.seat_after(state.seat, offset)]
    for row in range(i64(YARD + 1)):
        move = first + state.config.place_number(offset, row, 0)
        for structure in village.row(row):
            if structure_refusal(card, village, structure) is None:
                moves.append(move)
            move += 1
