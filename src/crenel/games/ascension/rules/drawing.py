# crenel: compile
"""Drawing cards, and looking at a hand: what both a turn and a card's steps may do."""

from mypy_extensions import i64

from crenel.games.ascension.model import events
from crenel.games.ascension.model.memory import Look
from crenel.games.ascension.model.state import GameState


def cards_to_draw(state: GameState, seat: i64) -> i64:
    """At the end of its turn."""
    return state.config.granary_draw if state.villages[seat].granaries else i64(1)


def draw_some(state: GameState, seat: i64, most: i64) -> tuple[int, ...]:
    """As many as the pile holds. The discards are shuffled only when it is empty."""
    piles = state.piles
    if len(piles.pile) == 0:
        piles.reshuffle(state.chance)
        for memory in state.memories:
            memory.saw_shuffle(piles.pile)
        events.record_reshuffle(state)
    return state.take_from_pile(seat, min(most, i64(len(piles.pile))))


def look_at(state: GameState, rival: i64) -> tuple[int, ...]:
    cards = tuple(state.hands.cards(rival))
    state.memories[state.seat].saw_hand(rival, state.hands, Look(state.turn, cards))
    return cards
