# crenel: compile
"""Dealing afresh what a seat cannot see."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import NONE
from crenel.games.arkadia.model.state import GameState


def redeal(state: GameState, seat: i64) -> None:
    """Shuffles the stack with the cards that rivals were not seen to take.

    All else behind the screens follows from public moves.
    """
    if seat != state.seat and state.phase in (phases.ORIENT, phases.LAY):
        # Nobody but the mover has seen a card picked and turned.
        state.phase = phases.ACTION
        state.card = NONE
        state.orientation = NONE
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
            cards.append(state.top_card())
        cards.sort()
        rival.cards = cards
