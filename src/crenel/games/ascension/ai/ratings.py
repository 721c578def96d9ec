# crenel: compile
"""How good a move looks at a glance, in tenths of a Tower built. Passing is 0.

It reads only what the mover knows: the public table, its own hand and its own memory.
"""

from typing import Final

from mypy_extensions import i64

from crenel.games.ascension.ai import estimates
from crenel.games.ascension.model.cards import BARRICADE, GIANT, ROOF, THIEF, WIZARD, Card
from crenel.games.ascension.model.moves import DISCARD, LOOK, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules import attacking
from crenel.games.ascension.rules.building import is_full

WIN: Final = 1000.0
# Defending
WIZARD_BASE: Final = 2.0
WIZARD_COVER: Final = 0.12  # of the worth of the castle
BARRICADE_COVER: Final = 0.2  # of the worth of the structure
# Attacking
DEFENCE: Final = 4.0  # a hit absorbed
CARD_LOST: Final = 2.5
CARD_GAINED: Final = 3.0
ROOF_LOST: Final = 12.0
ROOF_GAINED: Final = 10.0
ROOF_WANTED_NOW: Final = 4.0  # times as much, once the castle is ready for it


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
    village = state.villages[seat]
    if card.effect == ROOF:
        return WIN
    if card.effect == WIZARD:
        return WIZARD_BASE + WIZARD_COVER * estimates.STOREY * float(village.height)
    if card.effect == BARRICADE:
        target = village.row(move.row)[move.index]
        return BARRICADE_COVER * estimates.worth_standing(village, target)
    if card.aims_at_hand:
        return _robbing(state, card, seat)
    if card.aims_at_structure:
        return _attacking(state, card, seat, village.row(move.row)[move.index])
    return estimates.building_gain(state, card)


def _attacking(state: GameState, card: Card, rival: i64, target: Structure) -> float:
    village = state.villages[rival]
    worth = estimates.worth_standing(village, target)
    if card.effect == GIANT:
        gain = estimates.KEEP_SPARE_STOREY
        if not attacking.goes_into_hand(state, target.card):
            gain = estimates.building_gain(state, target.card)
        return gain + worth * estimates.harm(state, rival)
    hits, absorbed = attacking.hits_to_aim(state, card), attacking.hits_absorbed(village, target)
    damage = DEFENCE * float(min(absorbed, hits))
    if absorbed < hits:
        # Hits to spare will find other targets, if the village has any.
        others: i64 = len(village.castle) + len(village.yard) - 1
        damage += worth + DEFENCE * 2 * float(min(hits - absorbed - 1, others))
    return damage * estimates.harm(state, rival)


def _robbing(state: GameState, card: Card, rival: i64) -> float:
    count = float(attacking.cards_affected(state, card, rival))
    roof_taken = estimates.roof_odds(state, rival) * count / float(state.hands.size(rival))
    value = (CARD_LOST * count + ROOF_LOST * roof_taken) * estimates.harm(state, rival)
    if card.effect == THIEF:
        value += CARD_GAINED * count
        if not estimates.roofs_known(state, state.seat):
            ready = is_full(state, state.villages[state.seat])
            value += ROOF_GAINED * roof_taken * (ROOF_WANTED_NOW if ready else 1.0)
    return value


def _looking(state: GameState, rival: i64) -> float:
    unknown = state.hands.size(rival) - state.memories[state.seat].cards.size(rival)
    return (estimates.SPARE + float(unknown)) * estimates.harm(state, rival)
