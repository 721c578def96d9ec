# crenel: compile
"""What the action cards do to a rival."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.games.ascension.model.cards import CASTLE, Card
from crenel.games.ascension.model.events import HIT, NO_CARD, RAIDED, SEIZED, STOLE

if TYPE_CHECKING:
    from crenel.games.ascension.model.state import GameState


def hit(state: "GameState", attack: Card, rival: i64, row: i64, index: i64) -> None:
    """One hit of an Exploding Barrel or a Dragon's Wrath."""
    village = state.villages[rival]
    target = village.row(row)[index]
    defender, lost = village.defender(target), village.casualty(target)
    if lost is not None:
        state.piles.discard(lost.number)
    village = state.villages[rival] = village.after_hit(row, index)
    detail = (
        attack.number,
        target.card.number,
        NO_CARD if defender is None else defender.card.number,
        NO_CARD if lost is None else lost.number,
        village.height,
    )
    state.confide(EVERYONE, detail, HIT, state.seat, rival, row, index)


def seize(state: "GameState", giant: Card, rival: i64, row: i64, index: i64) -> None:
    """A Giant carries one structure home."""
    seat = state.seat
    target = state.villages[rival].row(row)[index]
    state.villages[rival] = state.villages[rival].without(row, index)
    into_hand = goes_into_hand(state, target.card)
    if into_hand:
        state.gain_openly(seat, target.card.number)
    else:
        state.villages[seat] = state.villages[seat].with_structure(target)
    detail = (giant.number, target.card.number, int(into_hand), state.villages[rival].height)
    state.confide(EVERYONE, detail, SEIZED, seat, rival, row, index)


def goes_into_hand(state: "GameState", seized: Card) -> bool:
    return seized.row == CASTLE and state.is_full(state.villages[state.seat])


def cards_affected(state: "GameState", card: Card, rival: i64) -> i64:
    """A Thief or a Troll Raid affects what there is."""
    return min(card.strength, state.hands.size(rival))


def steal(state: "GameState", thief: Card, rival: i64) -> None:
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
    state.confide(1 << seat | 1 << rival, tuple(stolen), STOLE, seat, thief.number, rival, count)


def raid(state: "GameState", troll_raid: Card, rival: i64) -> None:
    """A Troll Raid makes a rival discard random cards."""
    count = cards_affected(state, troll_raid, rival)
    lost: list[int] = []
    for _ in range(count):
        card = state.hands.random_card(rival, state.chance)
        state.discard(rival, card)
        lost.append(card)
    state.confide(EVERYONE, tuple(lost), RAIDED, state.seat, troll_raid.number, rival, count)
