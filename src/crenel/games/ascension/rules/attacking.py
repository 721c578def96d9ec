# crenel: compile
"""Attacking: hits, the Giant, and thieves and trolls."""

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ascension.model import events
from crenel.games.ascension.model.cards import BARREL, CASTLE, GIANT, THIEF, YARD, Card
from crenel.games.ascension.model.moves import Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Defence, Structure, Village
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.building import is_full


def attack(state: GameState, card: Card, move: Move) -> None:
    """Spends an action card. `state.attack` stays set while it has hits to aim."""
    rival = state.seat_at(move.offset)
    for _ in range(card.spent):
        state.discard(state.seat, card.number)
    events.record_action(state, card, rival)
    if card.aims_at_structure:
        state.attack = card
        state.hits_left = card.strength
        state.victim = NOBODY if card.effect == BARREL else rival
        aim(state, card, move)
    elif card.effect == THIEF:
        _steal(state, card, rival)
    else:
        _raid(state, card, rival)


def aim(state: GameState, card: Card, move: Move) -> None:
    """One hit, or one theft by a Giant. The next must be used if it has a target, or is wasted."""
    if card.effect == GIANT:
        _seize(state, card, state.seat_at(move.offset), move.row, move.index)
    else:
        _hit(state, card, state.seat_at(move.offset), move.row, move.index)
    state.hits_left -= 1
    if state.hits_left:
        if _has_target(state, card):
            return
        events.record_fizzle(state, card, state.hits_left)
    state.attack = None
    state.hits_left = 0
    state.victim = NOBODY


def hits_to_aim(state: GameState, card: Card) -> i64:
    """Counting the one now being chosen."""
    return card.strength if state.attack is None else state.hits_left


def aim_refusal(state: GameState, rival: i64) -> Refusal | None:
    """Why the attack under way cannot turn on a rival."""
    return None if state.victim in (NOBODY, rival) else refusals.SAME_RIVAL


def _has_target(state: GameState, card: Card) -> bool:
    for offset in range(1, state.config.players):
        village = state.villages[state.seat_at(offset)]
        if aim_refusal(state, state.seat_at(offset)) is None:
            for row in range(i64(YARD + 1)):
                for target in village.row(row):
                    if protection_refusal(card, village, target) is None:
                        return True
    return False


# Hits


def defender(village: Village, target: Structure) -> Defence | None:
    """What stands between an attack and its target: the Wizard first, then a Barricade."""
    return target.barricade if village.wizard is None else village.wizard


def hits_absorbed(village: Village, target: Structure) -> i64:
    """How many hits the defences take before the structure falls."""
    hits: i64 = 0 if village.wizard is None else village.wizard.hits
    return hits if target.barricade is None else hits + target.barricade.hits


def casualty(village: Village, target: Structure) -> Card | None:
    """The card that a hit would destroy; None if a defence would survive it."""
    defence = defender(village, target)
    if defence is None:
        return target.card
    return defence.card if defence.hits == 1 else None


def after_hit(village: Village, row: i64, index: i64) -> Village:
    defence = defender(village, village.row(row)[index])
    if defence is None:
        return village.without(row, index)
    worn = Defence(defence.card, defence.hits - 1) if defence.hits > 1 else None
    if defence is village.wizard:
        return village.with_wizard(worn)
    return village.with_barricade(row, index, worn)


def _hit(state: GameState, card: Card, rival: i64, row: i64, index: i64) -> None:
    village = state.villages[rival]
    target = village.row(row)[index]
    defence, lost = defender(village, target), casualty(village, target)
    if lost is not None:
        state.piles.discard(lost.number)
    state.villages[rival] = after_hit(village, row, index)
    absorbed_by = None if defence is None else defence.card
    events.record_hit(state, card, rival, row, index, target.card, absorbed_by, lost)


# The Giant


def protection_refusal(card: Card, village: Village, target: Structure) -> Refusal | None:
    """A protected structure is no target for a Giant. Hits may go anywhere."""
    if card.effect != GIANT or defender(village, target) is None:
        return None
    if village.wizard is None:
        return refusals.PROTECTED_BY_BARRICADE
    return refusals.PROTECTED_BY_WIZARD


def goes_into_hand(state: GameState, seized: Card) -> bool:
    return seized.row == CASTLE and is_full(state, state.villages[state.seat])


def _seize(state: GameState, giant: Card, rival: i64, row: i64, index: i64) -> None:
    seat = state.seat
    target = state.villages[rival].row(row)[index]
    state.villages[rival] = state.villages[rival].without(row, index)
    into_hand = goes_into_hand(state, target.card)
    if into_hand:
        state.gain_openly(seat, target.card.number)
    else:
        state.villages[seat] = state.villages[seat].with_structure(target)
    events.record_seize(state, giant, rival, index, target.card, into_hand)


# Thieves and trolls


def hand_refusal(state: GameState, rival: i64) -> Refusal | None:
    """Why a hand cannot be robbed, raided or looked at."""
    return None if state.hands.size(rival) else refusals.EMPTY_HAND


def cards_affected(state: GameState, card: Card, rival: i64) -> i64:
    """A Thief or a Troll Raid affects what there is."""
    return min(card.strength, state.hands.size(rival))


def _steal(state: GameState, thief: Card, rival: i64) -> None:
    """A Thief takes random cards, which only the two players see."""
    seat, hands = state.seat, state.hands
    count = cards_affected(state, thief, rival)
    stolen: list[int] = []
    for _ in range(count):
        card = hands.random_card(rival, state.chance)
        hands.add(rival, card, -1)
        hands.add(seat, card, 1)
        state.memories[seat].saw_loss(rival, card, hands.size(rival))
        state.memories[rival].saw_gain(seat, card)
        stolen.append(card)
    for onlooker in range(state.config.players):
        if onlooker not in (seat, rival):
            state.memories[onlooker].missed_theft(seat, rival, count, hands.size(rival))
    events.record_steal(state, thief, rival, tuple(stolen))


def _raid(state: GameState, troll_raid: Card, rival: i64) -> None:
    """A Troll Raid makes a rival discard random cards."""
    lost: list[int] = []
    for _ in range(cards_affected(state, troll_raid, rival)):
        card = state.hands.random_card(rival, state.chance)
        state.discard(rival, card)
        lost.append(card)
    events.record_raid(state, troll_raid, rival, tuple(lost))
