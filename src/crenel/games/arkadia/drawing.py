# crenel: compile
"""The cards: dealing them, drawing after a build, and dealing afresh what a seat cannot see."""

from librt.vecs import pop, vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.arkadia.happenings import DEALT, DRAWN, TAKEN, TURNED_UP
from crenel.games.arkadia.table import Table


def deal_cards(table: Table) -> None:
    box = table.box
    table.chance.shuffle(table.stack)
    for seat in range(box.players):
        cards: list[int] = [_top_card(table) for _ in range(box.hand_size)]
        cards.sort()
        table.screens[seat].cards = cards
        table.confide(1 << seat, tuple(cards), DEALT, seat, box.hand_size)
    for slot in range(box.open_size):
        table.open_cards.append(_top_card(table))
        table.announce(TURNED_UP, NOBODY, table.open_cards[slot], slot)


def can_draw(table: Table) -> bool:
    return len(table.stack) > 0 or len(table.open_cards) > 0


def draw_from_stack(table: Table) -> None:
    card: int = _top_card(table)
    table.mover().receive(card, False)
    table.confide(1 << table.seat, (card,), DRAWN, table.seat)


def take_open_card(table: Table, card: int) -> None:
    slot = table.open_cards.index(card)
    table.mover().receive(card, True)
    table.announce(TAKEN, table.seat, card, slot)
    if len(table.stack) > 0:
        table.open_cards[slot] = _top_card(table)
        table.announce(TURNED_UP, NOBODY, table.open_cards[slot], slot)
    else:
        table.open_cards.pop(slot)


def redeal_cards(table: Table, seat: i64) -> None:
    """Shuffles the stack with the cards that rivals were not seen to take."""
    own = table.screens[seat]
    rivals = [screen for screen in table.screens if screen is not own]
    unseen: list[int] = []
    for card in table.stack:
        unseen.append(card)
    for rival in rivals:
        unseen.extend(rival.unknown_cards())
    unseen.sort()
    table.stack = vec[i64](unseen)
    table.chance.shuffle(table.stack)
    for rival in rivals:
        cards = rival.known.copy()
        while len(cards) < len(rival.cards):
            cards.append(_top_card(table))
        cards.sort()
        rival.cards = cards


def _top_card(table: Table) -> i64:
    rest, card = pop(table.stack)
    table.stack = rest
    return card
