# crenel: compile
"""What the action cards do to a rival."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.games.ascension.cards import CASTLE, Card
from crenel.games.ascension.happenings import HIT, NO_CARD, RAIDED, SEIZED, STOLE

if TYPE_CHECKING:
    from crenel.games.ascension.table import Table


def hit(table: "Table", attack: Card, rival: i64, row: i64, index: i64) -> None:
    """One hit of an Exploding Barrel or a Dragon's Wrath."""
    village = table.villages[rival]
    target = village.row(row)[index]
    defender, lost = village.defender(target), village.casualty(target)
    if lost is not None:
        table.piles.discard(lost.number)
    village = table.villages[rival] = village.after_hit(row, index)
    detail = (
        attack.number,
        target.card.number,
        NO_CARD if defender is None else defender.card.number,
        NO_CARD if lost is None else lost.number,
        village.height,
    )
    table.confide(EVERYONE, detail, HIT, table.seat, rival, row, index)


def seize(table: "Table", giant: Card, rival: i64, row: i64, index: i64) -> None:
    """A Giant carries one structure home."""
    seat = table.seat
    target = table.villages[rival].row(row)[index]
    table.villages[rival] = table.villages[rival].without(row, index)
    into_hand = goes_into_hand(table, target.card)
    if into_hand:
        table.gain_openly(seat, target.card.number)
    else:
        table.villages[seat] = table.villages[seat].with_structure(target)
    detail = (giant.number, target.card.number, int(into_hand), table.villages[rival].height)
    table.confide(EVERYONE, detail, SEIZED, seat, rival, row, index)


def goes_into_hand(table: "Table", seized: Card) -> bool:
    return seized.row == CASTLE and table.is_full(table.villages[table.seat])


def cards_affected(table: "Table", card: Card, rival: i64) -> i64:
    """A Thief or a Troll Raid affects what there is."""
    return min(card.strength, table.hands.size(rival))


def steal(table: "Table", thief: Card, rival: i64) -> None:
    """A Thief takes random cards, which only the two players see."""
    seat, hands = table.seat, table.hands
    count = cards_affected(table, thief, rival)
    stolen: list[int] = []
    for _ in range(count):
        card = hands.random_card(rival, table.chance)
        hands.add(rival, card, -1)
        hands.add(seat, card, 1)
        table.memories[seat].saw_loss(rival, card, hands.size(rival))
        table.memories[rival].saw_gain(seat, card)
        stolen.append(card)
    for onlooker in range(table.box.players):
        if onlooker not in (seat, rival):
            table.memories[onlooker].missed_theft(seat, rival, count, hands.size(rival))
    table.confide(1 << seat | 1 << rival, tuple(stolen), STOLE, seat, thief.number, rival, count)


def raid(table: "Table", troll_raid: Card, rival: i64) -> None:
    """A Troll Raid makes a rival discard random cards."""
    count = cards_affected(table, troll_raid, rival)
    lost: list[int] = []
    for _ in range(count):
        card = table.hands.random_card(rival, table.chance)
        table.discard(rival, card)
        lost.append(card)
    table.confide(EVERYONE, tuple(lost), RAIDED, table.seat, troll_raid.number, rival, count)
