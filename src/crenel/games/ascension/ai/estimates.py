# crenel: compile
"""What cards and structures are worth to the mover, in tenths of a Tower built."""

from typing import Final

from mypy_extensions import i64

from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import (
    ACTION,
    CASTLE,
    GRANARY,
    ROOF,
    THIEF,
    YARD,
    YARD_CARD,
    Card,
)
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure, Village, are_working
from crenel.games.ascension.rules.building import is_full

# Building
STOREY: Final = 10.0  # a unit of height
TOPPING_OUT: Final = 20.0  # reaching the height for a Roof that is in hand
GRANARIES: Final = 11.0  # setting them working
WATCHTOWERS: Final = 3.0
FIRST_OF_PAIR: Final = 0.5  # the share of that for one that does not work yet
SPARE: Final = 0.1
# Attacking
HARM: Final = 0.25  # a rival's loss against an equal gain of one's own
HARM_BY_HEIGHT: Final = 0.4  # added in step with the rival's height
HARM_AT_THE_TOP: Final = 2.5  # added if a Roof would win for the rival, times the odds of one
ROOF_ODDS: Final = 0.4  # that a hand holds a Roof, where none is known
# Keeping cards in hand
KEEP_ROOF: Final = 40.0
KEEP_SECOND_ROOF: Final = 7.0
KEEP_SPARE_STOREY: Final = 5.0
KEEP_DEFENCE: Final = 3.0
KEEP_THIEF: Final = 7.0
KEEP_RAID: Final = 4.0
KEEP_ATTACK: Final = 9.0
KEEP_INCOMPLETE: Final = 0.4  # the share for an action that lacks its other copies
# Designed cards: what one unit of each verb usually brings the seat that it falls on,
USUAL_GAIN: Final = [6.0, -9.0, -12.0, -3.0, -3.0, -1.0, 3.0, -1.2, 4.5, 4.0, -9.0, 3.5]
TAKEN: Final = 0.6  # the share of a rival's loss that a thief gains,
USUAL_HARM: Final = 0.5  # and a rival's loss against a gain of one's own
TURNS_WORKING: Final = 3.5  # that a yard structure is expected to have
ODDS_OF_FALLING: Final = 0.3


def usual_worth(card: Card) -> float:
    """What a card's steps bring its owner each time, whatever the position."""
    total = 0.0
    for step in card.steps:
        gain = USUAL_GAIN[step.verb] * float(step.count)
        if step.target == steps.ME:
            total += gain
        else:
            share = USUAL_HARM + (TAKEN if step.verb in (steps.SEIZE, steps.STEAL) else 0.0)
            total -= gain * share * (1.5 if step.target == steps.EACH_RIVAL else 1.0)
    return total


def building_gain(state: GameState, card: Card) -> float:
    village = state.villages[state.seat]
    if card.row == YARD:
        pair = _worth_working(card)
        if _works(village, card, 0):
            return SPARE * pair
        return pair if _works(village, card, 1) else FIRST_OF_PAIR * pair
    lacking = state.config.castle_height - village.height
    if card.strength < lacking:
        return STOREY * float(card.strength)
    # The least card that will do, since a Blessing is as easily knocked down as a Tower.
    value = STOREY * float(lacking) - SPARE * float(card.strength - lacking)
    return value + TOPPING_OUT if roofs_known(state, state.seat) else value


def worth_in_hand(state: GameState, card: Card) -> float:
    """The worth of the last copy of a card in the mover's hand."""
    return _worth_held(state, card, 0)


def worth_of_another(state: GameState, card: Card) -> float:
    return _worth_held(state, card, 1)


def _worth_held(state: GameState, card: Card, more: i64) -> float:
    village = state.villages[state.seat]
    held = state.hands.count(state.seat, card.number) + more
    if card.effect == ROOF:
        return KEEP_ROOF if roofs_known(state, state.seat) + more == 1 else KEEP_SECOND_ROOF
    if card.row == CASTLE:
        needed = village.height + (held - 1) * card.strength < state.config.castle_height
        return (STOREY if needed else KEEP_SPARE_STOREY) * float(card.strength)
    if card.row == YARD:
        return building_gain(state, card) * (SPARE if _works(village, card, held - 1) else 1.0)
    if card.is_action or card.effect > ACTION:
        value = KEEP_ATTACK
        if card.is_designed:
            value = min(usual_worth(card), 2.0 * KEEP_ATTACK)
        elif card.aims_at_rival:
            value = KEEP_THIEF if card.effect == THIEF else KEEP_RAID
        return value * KEEP_INCOMPLETE if held % card.spent else value
    return KEEP_DEFENCE / float(held)


def worth_standing(village: Village, structure: Structure) -> float:
    """What its owner would lose with a structure."""
    card = structure.card
    if card.row == CASTLE:
        return STOREY * float(card.strength)
    pair = _worth_working(card)
    if _works(village, card, -1):
        return SPARE * pair
    return FIRST_OF_PAIR * pair * (1.5 if _works(village, card, 0) else 0.5)


def harm(state: GameState, rival: i64) -> float:
    """How much a loss to this rival is worth to the mover: most, when the rival is about to win."""
    village = state.villages[rival]
    share = HARM + HARM_BY_HEIGHT * float(village.height) / float(state.config.castle_height)
    return share + HARM_AT_THE_TOP * roof_odds(state, rival) if is_full(state, village) else share


def roof_odds(state: GameState, rival: i64) -> float:
    if roofs_known(state, rival):
        return 1.0
    all_known = state.memories[state.seat].cards.size(rival) == state.hands.size(rival)
    return 0.0 if all_known else ROOF_ODDS


def roofs_known(state: GameState, seat: i64) -> i64:
    """How many Roofs the mover knows a seat to hold."""
    cards = state.hands if seat == state.seat else state.memories[state.seat].cards
    roofs: i64 = 0
    for card in state.config.cards:
        if card.effect == ROOF:
            roofs += cards.count(seat, card.number)
    return roofs


def _worth_working(card: Card) -> float:
    if card.effect == YARD_CARD:
        times = TURNS_WORKING if card.when == steps.EACH_TURN else ODDS_OF_FALLING
        return times * usual_worth(card)
    return GRANARIES if card.effect == GRANARY else WATCHTOWERS


def _works(village: Village, card: Card, more: i64) -> bool:
    if card.effect == YARD_CARD:
        return village.standing(card) + more >= card.needs
    return are_working(village.yard, card.effect, card, more)
