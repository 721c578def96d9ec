# crenel: compile
"""What the mover may do. Listing moves and refusing one share the same few tests."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ascension import refusals
from crenel.games.ascension.box import AIM, DISCARD, LOOK, PASS, PLAY, Move
from crenel.games.ascension.cards import BARRICADE, CASTLE, GIANT, ROOF, WIZARD, YARD, Card
from crenel.games.ascension.village import Structure, Village

if TYPE_CHECKING:
    from crenel.games.ascension.table import Table


def card_refusal(table: "Table", card: Card) -> Refusal | None:
    """Why the mover cannot play a card, whatever its target."""
    held = table.hands.count(table.seat, card.number)
    if held < card.spent:
        return refusals.TOO_FEW_COPIES if held else refusals.NOT_IN_HAND
    village = table.villages[table.seat]
    if card.row == CASTLE and table.is_full(village):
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


def hand_refusal(table: "Table", rival: i64) -> Refusal | None:
    """Why a hand cannot be robbed, raided or looked at."""
    return None if table.hands.size(rival) else refusals.EMPTY_HAND


def aim_refusal(table: "Table", rival: i64) -> Refusal | None:
    """Why the attack under way cannot turn on a rival."""
    return None if table.victim in (NOBODY, rival) else refusals.SAME_RIVAL


def move_refusal(table: "Table", move: Move) -> Refusal | None:
    if move.step != table.step:
        return step_refusal(table.step)
    card = move.card
    if move.step == DISCARD and card is not None:
        return None if table.hands.count(table.seat, card.number) else refusals.NOT_IN_HAND
    seat = table.box.seat_after(table.seat, move.offset)
    if move.step == LOOK:
        return hand_refusal(table, seat) if move.offset else None
    if move.step == AIM:
        card, refusal = table.attack, aim_refusal(table, seat)
    else:
        refusal = None if card is None else card_refusal(table, card)
    if refusal is not None or card is None:
        return refusal
    if card.aims_at_hand:
        return hand_refusal(table, seat)
    if card.aims_at_structure or card.effect == BARRICADE:
        village = table.villages[seat]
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


def list_moves(table: "Table") -> list[int]:
    box, hands, seat = table.box, table.hands, table.seat
    moves: list[int] = []
    if table.step == PLAY:
        moves.append(PASS)
        for number in range(box.kinds):
            if hands.count(seat, number) and card_refusal(table, box.cards[number]) is None:
                add_plays(moves, table, box.cards[number])
    elif table.step == AIM:
        add_aims(moves, table)
    elif table.step == LOOK:
        moves.append(box.decline)
        add_hands(moves, table, box.decline + 1)
    else:
        for number in range(box.kinds):
            if hands.count(seat, number):
                moves.append(box.first_discard + number)
    return moves


def add_plays(moves: list[int], table: "Table", card: Card) -> None:
    """One move for each target, so a card with no target cannot be played."""
    first = table.box.first_play[card.number]
    if card.aims_at_hand:
        add_hands(moves, table, first)
    elif card.aims_at_structure:
        for offset in range(1, table.box.players):
            _add_structures(moves, table, card, first, offset)
    elif card.effect == BARRICADE:
        _add_structures(moves, table, card, first, 0)
    else:
        moves.append(first)


def add_aims(moves: list[int], table: "Table") -> None:
    box, attack = table.box, table.attack
    assert attack is not None
    for offset in range(1, box.players):
        if aim_refusal(table, box.seat_after(table.seat, offset)) is None:
            _add_structures(moves, table, attack, box.first_aim, offset)


def add_hands(moves: list[int], table: "Table", first: i64) -> None:
    for offset in range(1, table.box.players):
        if hand_refusal(table, table.box.seat_after(table.seat, offset)) is None:
            moves.append(first + offset - 1)


def _add_structures(moves: list[int], table: "Table", card: Card, first: i64, offset: i64) -> None:
    village = table.villages[table.box.seat_after(table.seat, offset)]
    for row in range(i64(YARD + 1)):
        move = first + table.box.place_number(offset, row, 0)
        for structure in village.row(row):
            if structure_refusal(card, village, structure) is None:
                moves.append(move)
            move += 1
