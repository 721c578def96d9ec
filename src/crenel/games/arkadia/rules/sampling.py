# crenel: compile
"""The cards: dealing them, drawing after a build, and dealing afresh what a seat cannot see."""

from librt.vecs import pop, vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.arkadia.model.events import DEALT, DRAWN, TAKEN, TURNED_UP
from crenel.games.arkadia.model.state import GameState


def deal_cards(state: GameState) -> None:
    config = state.config
    state.chance.shuffle(state.stack)
    for seat in range(config.players):
        cards: list[int] = [_top_card(state) for _ in range(config.hand_size)]
        cards.sort()
        state.screens[seat].cards = cards
        state.confide(1 << seat, tuple(cards), DEALT, seat, config.hand_size)
    for slot in range(config.open_size):
        state.open_cards.append(_top_card(state))
        state.announce(TURNED_UP, NOBODY, state.open_cards[slot], slot)


def can_draw(state: GameState) -> bool:
    return len(state.stack) > 0 or len(state.open_cards) > 0


def draw_from_stack(state: GameState) -> None:
    card: int = _top_card(state)
    state.mover().receive(card, False)
    state.confide(1 << state.seat, (card,), DRAWN, state.seat)


def take_open_card(state: GameState, card: int) -> None:
    slot = state.open_cards.index(card)
    state.mover().receive(card, True)
    state.announce(TAKEN, state.seat, card, slot)
    if len(state.stack) > 0:
        state.open_cards[slot] = _top_card(state)
        state.announce(TURNED_UP, NOBODY, state.open_cards[slot], slot)
    else:
        state.open_cards.pop(slot)


def redeal_cards(state: GameState, seat: i64) -> None:
    """Shuffles the stack with the cards that rivals were not seen to take."""
    own = state.screens[seat]
    rivals = [screen for screen in state.screens if screen is not own]
    unseen: list[int] = []
    for card in state.stack:
        unseen.append(card)
    for rival in rivals:
        unseen.extend(rival.unknown_cards())
    unseen.sort()
    state.stack = vec[i64](unseen)
    state.chance.shuffle(state.stack)
    for rival in rivals:
        cards = rival.known.copy()
        while len(cards) < len(rival.cards):
            cards.append(_top_card(state))
        cards.sort()
        rival.cards = cards


def _top_card(state: GameState) -> i64:
    rest, card = pop(state.stack)
    state.stack = rest
    return card
