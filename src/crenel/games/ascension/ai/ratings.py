# crenel: compile
"""How good a move looks at a glance, in tenths of a Tower built. Passing is 0.

It reads only what the mover knows: the public table, its own hand and its own memory.
"""

from typing import Final

from mypy_extensions import i64

from crenel.games.ascension.model.cards import (
    BARRICADE,
    CASTLE,
    GIANT,
    GRANARY,
    ROOF,
    THIEF,
    WIZARD,
    YARD,
    Card,
)
from crenel.games.ascension.model.moves import DISCARD, LOOK, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure, Village, are_working
from crenel.games.ascension.rules.attacking import (
    cards_affected,
    goes_into_hand,
    hits_absorbed,
    hits_to_aim,
)
from crenel.games.ascension.rules.building import is_full

WIN: Final = 1000.0
# Building
STOREY: Final = 10.0  # a unit of height
TOPPING_OUT: Final = 20.0  # reaching the height for a Roof that is in hand
GRANARIES: Final = 11.0  # setting them working
WATCHTOWERS: Final = 3.0
FIRST_OF_PAIR: Final = 0.5  # the share of that for one that does not work yet
SPARE: Final = 0.1
# Defending
WIZARD_BASE: Final = 2.0
WIZARD_COVER: Final = 0.12  # of the worth of the castle
BARRICADE_COVER: Final = 0.2  # of the worth of the structure
# Attacking
DEFENCE: Final = 4.0  # a hit absorbed
HARM: Final = 0.25  # a rival's loss against an equal gain of one's own
HARM_BY_HEIGHT: Final = 0.4  # added in step with the rival's height
HARM_AT_THE_TOP: Final = 2.5  # added if a Roof would win for the rival, times the odds of one
ROOF_ODDS: Final = 0.4  # that a hand holds a Roof, where none is known
CARD_LOST: Final = 2.5
CARD_GAINED: Final = 3.0
ROOF_LOST: Final = 12.0
ROOF_GAINED: Final = 10.0
ROOF_WANTED_NOW: Final = 4.0  # times as much, once the castle is ready for it
# Keeping cards in hand
KEEP_ROOF: Final = 40.0
KEEP_SECOND_ROOF: Final = 7.0
KEEP_SPARE_STOREY: Final = 5.0
KEEP_DEFENCE: Final = 3.0
KEEP_THIEF: Final = 7.0
KEEP_RAID: Final = 4.0
KEEP_ATTACK: Final = 9.0
KEEP_INCOMPLETE: Final = 0.4  # the share for an action that lacks its other copies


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
        return -_keeping(state, card)
    village = state.villages[seat]
    if card.effect == ROOF:
        return WIN
    if card.effect == WIZARD:
        return WIZARD_BASE + WIZARD_COVER * STOREY * float(village.height)
    if card.effect == BARRICADE:
        return BARRICADE_COVER * _worth(village, village.row(move.row)[move.index])
    if card.aims_at_hand:
        return _robbing(state, card, seat)
    if card.aims_at_structure:
        return _attacking(state, card, seat, village.row(move.row)[move.index])
    return _building(state, card)


def _building(state: GameState, card: Card) -> float:
    village = state.villages[state.seat]
    if card.row == YARD:
        pair = GRANARIES if card.effect == GRANARY else WATCHTOWERS
        if _works(village, card, 0):
            return SPARE * pair
        return pair if _works(village, card, 1) else FIRST_OF_PAIR * pair
    lacking = state.config.castle_height - village.height
    if card.strength < lacking:
        return STOREY * float(card.strength)
    # The least card that will do, since a Blessing is as easily knocked down as a Tower.
    value = STOREY * float(lacking) - SPARE * float(card.strength - lacking)
    return value + TOPPING_OUT if _roofs(state, state.seat) else value


def _attacking(state: GameState, card: Card, rival: i64, target: Structure) -> float:
    village = state.villages[rival]
    worth = _worth(village, target)
    if card.effect == GIANT:
        gain = KEEP_SPARE_STOREY
        if not goes_into_hand(state, target.card):
            gain = _building(state, target.card)
        return gain + worth * _harm(state, rival)
    hits, absorbed = hits_to_aim(state, card), hits_absorbed(village, target)
    damage = DEFENCE * float(min(absorbed, hits))
    if absorbed < hits:
        # Hits to spare will find other targets, if the village has any.
        others: i64 = len(village.castle) + len(village.yard) - 1
        damage += worth + DEFENCE * 2 * float(min(hits - absorbed - 1, others))
    return damage * _harm(state, rival)


def _robbing(state: GameState, card: Card, rival: i64) -> float:
    count = float(cards_affected(state, card, rival))
    roof_taken = _roof_odds(state, rival) * count / float(state.hands.size(rival))
    value = (CARD_LOST * count + ROOF_LOST * roof_taken) * _harm(state, rival)
    if card.effect == THIEF:
        value += CARD_GAINED * count
        if not _roofs(state, state.seat):
            ready = is_full(state, state.villages[state.seat])
            value += ROOF_GAINED * roof_taken * (ROOF_WANTED_NOW if ready else 1.0)
    return value


def _looking(state: GameState, rival: i64) -> float:
    unknown = state.hands.size(rival) - state.memories[state.seat].cards.size(rival)
    return (SPARE + float(unknown)) * _harm(state, rival)


def _keeping(state: GameState, card: Card) -> float:
    """The worth of the last copy of a card in the mover's hand."""
    village = state.villages[state.seat]
    held = state.hands.count(state.seat, card.number)
    if card.effect == ROOF:
        return KEEP_ROOF if _roofs(state, state.seat) == 1 else KEEP_SECOND_ROOF
    if card.row == CASTLE:
        needed = village.height + (held - 1) * card.strength < state.config.castle_height
        return (STOREY if needed else KEEP_SPARE_STOREY) * float(card.strength)
    if card.row == YARD:
        return _building(state, card) * (SPARE if _works(village, card, held - 1) else 1.0)
    if card.is_action:
        value = KEEP_ATTACK
        if card.aims_at_hand:
            value = KEEP_THIEF if card.effect == THIEF else KEEP_RAID
        return value * KEEP_INCOMPLETE if held % card.spent else value
    return KEEP_DEFENCE / float(held)


def _worth(village: Village, structure: Structure) -> float:
    """What its owner would lose with a structure."""
    card = structure.card
    if card.row == CASTLE:
        return STOREY * float(card.strength)
    pair = GRANARIES if card.effect == GRANARY else WATCHTOWERS
    if _works(village, card, -1):
        return SPARE * pair
    return FIRST_OF_PAIR * pair * (1.5 if _works(village, card, 0) else 0.5)


def _harm(state: GameState, rival: i64) -> float:
    """How much a loss to this rival is worth to the mover: most, when the rival is about to win."""
    village = state.villages[rival]
    harm = HARM + HARM_BY_HEIGHT * float(village.height) / float(state.config.castle_height)
    return harm + HARM_AT_THE_TOP * _roof_odds(state, rival) if is_full(state, village) else harm


def _roof_odds(state: GameState, rival: i64) -> float:
    if _roofs(state, rival):
        return 1.0
    all_known = state.memories[state.seat].cards.size(rival) == state.hands.size(rival)
    return 0.0 if all_known else ROOF_ODDS


def _roofs(state: GameState, seat: i64) -> i64:
    """How many Roofs the mover knows a seat to hold."""
    cards = state.hands if seat == state.seat else state.memories[state.seat].cards
    roofs: i64 = 0
    for card in state.config.cards:
        if card.effect == ROOF:
            roofs += cards.count(seat, card.number)
    return roofs


def _works(village: Village, card: Card, more: i64) -> bool:
    return are_working(village.yard, card.effect, card, more)
