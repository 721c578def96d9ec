# crenel: compile
"""Setting up."""

from librt.vecs import vec

from crenel.core.chance import Chance
from crenel.games.ascension.model import events
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.memory import Memory, blank_memory
from crenel.games.ascension.model.piles import Piles, empty_hands
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import EMPTY_VILLAGE, Village
from crenel.games.ascension.rules.position import AscensionPosition


def set_up(config: Config, chance: Chance) -> GameState:
    """Seat 0 begins."""
    piles = Piles(config.deck[:], config.deck[:0])
    chance.shuffle(piles.pile)
    hands = empty_hands(config.players, config.kinds)
    villages = vec[Village]([EMPTY_VILLAGE] * config.players)
    memories = vec[Memory]([blank_memory(config) for _ in range(config.players)])
    state = AscensionPosition(config, chance, hands, piles, villages, memories)
    if config.starting_hand:
        for seat in range(config.players):
            events.record_deal(state, seat, state.take_from_pile(seat, config.starting_hand))
    events.record_turn(state)
    return state
