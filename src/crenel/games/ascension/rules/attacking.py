# crenel: compile
"""Attacking: hits, the Giant's seizing, and thieves and trolls. `state.seat` is the attacker."""

from mypy_extensions import i64

from crenel.core.refusal import Refusal
from crenel.games.ascension.model import events, steps
from crenel.games.ascension.model.cards import CASTLE, Card
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import CardStep
from crenel.games.ascension.model.tallies import added, tally
from crenel.games.ascension.model.village import Defence, Structure, Village
from crenel.games.ascension.rules import refusals
from crenel.games.ascension.rules.building import is_full

# Hits


def blocks_of(state: GameState, seat: i64) -> i64:
    """The hits that a seat's cards will stop before any defence is touched."""
    return tally(state.blocks, seat) + tally(state.wards, seat)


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


def hit(state: GameState, card: Card, rival: i64, row: i64, index: i64) -> Card | None:
    """Gives the structure that fell, if one did."""
    village = state.villages[rival]
    target = village.row(row)[index]
    if blocks_of(state, rival):
        if tally(state.blocks, rival):
            state.blocks = added(state.blocks, rival, -1)
        else:
            state.wards = added(state.wards, rival, -1)
        events.record_blocked_hit(state, card, rival, index, target.card)
        return None
    defence, lost = defender(village, target), casualty(village, target)
    if lost is not None:
        state.piles.discard(lost.number)
    state.villages[rival] = after_hit(village, row, index)
    absorbed_by = None if defence is None else defence.card
    events.record_hit(state, card, rival, row, index, target.card, absorbed_by, lost)
    return lost if defence is None else None


# The Giant


def protection_refusal(step: CardStep, village: Village, target: Structure) -> Refusal | None:
    """A protected structure cannot be seized. Hits may go anywhere."""
    if step.verb != steps.SEIZE or defender(village, target) is None:
        return None
    if village.wizard is None:
        return refusals.PROTECTED_BY_BARRICADE
    return refusals.PROTECTED_BY_WIZARD


def goes_into_hand(state: GameState, seized: Card) -> bool:
    return seized.row == CASTLE and is_full(state, state.villages[state.seat])


def seize(state: GameState, giant: Card, rival: i64, row: i64, index: i64) -> None:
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


def cards_affected(state: GameState, count: i64, rival: i64) -> i64:
    """A Thief or a Troll Raid affects what there is."""
    return min(count, state.hands.size(rival))


def steal(state: GameState, thief: Card, rival: i64, most: i64) -> None:
    """A Thief takes random cards, which only the two players see."""
    seat, hands = state.seat, state.hands
    count = cards_affected(state, most, rival)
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


def raid(state: GameState, troll_raid: Card, rival: i64, most: i64) -> None:
    """A Troll Raid makes a rival discard random cards."""
    lost: list[int] = []
    for _ in range(cards_affected(state, most, rival)):
        card = state.hands.random_card(rival, state.chance)
        state.discard(rival, card)
        lost.append(card)
    events.record_raid(state, troll_raid, rival, tuple(lost))
