# crenel: compile
"""Setting up."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.castle import bare_castle
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.screen import Screen
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import bare_town
from crenel.games.arkadia.rules import turn
from crenel.games.arkadia.rules.position import ArkadiaPosition


def set_up(config: Config, chance: Chance) -> ArkadiaPosition:
    screens = [_first_screen(config) for _ in range(config.players)]
    places: i64 = len(config.lot_shifts)
    shift: i64 = config.lot_shifts[chance.below(places)] if places else 0
    town, castle = bare_town(config, shift), bare_castle(config)
    state = ArkadiaPosition(chance, config, town, castle, screens, config.deck[:], [])
    state.neutral_pool = config.neutral_workers
    if places:
        events.record_lot(state, config.lot[0] + shift)
    _deal_cards(state)
    turn.begin_turn(state, 0)
    return state


def _first_screen(config: Config) -> Screen:
    screen = Screen([], [], vec[i64]([0, 0, 0, 0]))
    screen.workers = config.workers_at_start
    screen.supply = config.workers_a_colour - config.workers_at_start
    screen.banners = config.banners
    return screen


def _deal_cards(state: GameState) -> None:
    config = state.config
    state.chance.shuffle(state.stack)
    for seat in range(config.players):
        cards: list[int] = [state.top_card() for _ in range(config.hand_size)]
        cards.sort()
        state.screens[seat].cards = cards
        events.record_deal(state, seat, cards)
    for slot in range(config.open_size):
        state.open_cards.append(state.top_card())
        events.record_turn_up(state, slot)
