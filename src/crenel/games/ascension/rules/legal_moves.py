# crenel: compile
"""What the mover may do. Listing moves and refusing one ask the chapters the same questions."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ascension.model.cards import BARRICADE, NO_ROW, YARD, Card
from crenel.games.ascension.model.moves import AIM, DISCARD, LOOK, PASS, PLAY, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure, Village
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.attacking import aim_refusal, hand_refusal, protection_refusal
from crenel.games.ascension.rules.building import barricade_refusal, building_refusal


def legal_moves(state: GameState) -> list[int]:
    config, hands, seat, attack = state.config, state.hands, state.seat, state.attack
    moves: list[int] = []
    if state.step == PLAY:
        moves.append(PASS)
        for number in range(config.kinds):
            if hands.count(seat, number) and card_refusal(state, config.cards[number]) is None:
                _add_plays(moves, state, config.cards[number])
    elif attack is not None:
        _add_targets(moves, state, attack, config.numbering.first_aim)
    elif state.step == LOOK:
        moves.append(config.numbering.decline)
        _add_hands(moves, state, config.numbering.decline + 1)
    else:
        for number in range(config.kinds):
            if hands.count(seat, number):
                moves.append(config.numbering.first_discard + number)
    return moves


def move_refusal(state: GameState, move: Move) -> Refusal | None:
    if move.step != state.step:
        return refusals.BY_STEP[state.step]
    card, seat = state.card_of(move), state.seat_at(move.offset)
    if card is None:
        return hand_refusal(state, seat) if move.offset else None
    if move.step == DISCARD:
        return None if state.hands.count(seat, card.number) else refusals.NOT_IN_HAND
    refusal = aim_refusal(state, seat) if move.step == AIM else card_refusal(state, card)
    if refusal is not None:
        return refusal
    if move.row == NO_ROW:
        return hand_refusal(state, seat) if card.aims_at_hand else None
    village = state.villages[seat]
    if move.index >= len(village.row(move.row)):
        return refusals.NO_STRUCTURE
    return _structure_refusal(card, village, village.row(move.row)[move.index])


def card_refusal(state: GameState, card: Card) -> Refusal | None:
    """Why the mover cannot play a card, whatever its target."""
    held = state.hands.count(state.seat, card.number)
    if held < card.spent:
        return refusals.TOO_FEW_COPIES if held else refusals.NOT_IN_HAND
    return building_refusal(state, card)


def target_refusal(state: GameState, card: Card) -> Refusal | None:
    """Why a card that is ready to play has nowhere to go."""
    plays: list[int] = []
    _add_plays(plays, state, card)
    if plays:
        return None
    if card.effect == BARRICADE:
        return refusals.NOTHING_TO_BARRICADE
    if card.aims_at_hand:
        return refusals.NO_CARDS_TO_TAKE
    rivals = [village for seat, village in enumerate(state.villages) if seat != state.seat]
    standing = any(village.castle or village.yard for village in rivals)
    return refusals.ALL_PROTECTED if standing else refusals.NO_TARGET


def _structure_refusal(card: Card, village: Village, target: Structure) -> Refusal | None:
    if card.effect == BARRICADE:
        return barricade_refusal(target)
    return protection_refusal(card, village, target)


def _add_plays(moves: list[int], state: GameState, card: Card) -> None:
    """One move for each target, so a card with no target cannot be played."""
    first = state.config.numbering.first_play[card.number]
    if card.aims_at_hand:
        _add_hands(moves, state, first)
    elif card.aims_at_structure:
        _add_targets(moves, state, card, first)
    elif card.effect == BARRICADE:
        _add_structures(moves, state, card, first, 0)
    else:
        moves.append(first)


def _add_hands(moves: list[int], state: GameState, first: i64) -> None:
    for offset in range(1, state.config.players):
        if hand_refusal(state, state.seat_at(offset)) is None:
            moves.append(first + offset - 1)


def _add_targets(moves: list[int], state: GameState, card: Card, first: i64) -> None:
    for offset in range(1, state.config.players):
        if aim_refusal(state, state.seat_at(offset)) is None:
            _add_structures(moves, state, card, first, offset)


def _add_structures(
    moves: list[int], state: GameState, card: Card, first: i64, offset: i64
) -> None:
    village = state.villages[state.seat_at(offset)]
    for row in range(i64(YARD + 1)):
        move = first + state.config.numbering.place_number(offset, row, 0)
        for structure in village.row(row):
            if _structure_refusal(card, village, structure) is None:
                moves.append(move)
            move += 1
