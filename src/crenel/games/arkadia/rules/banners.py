# crenel: compile
"""Banners: the workers that one brings, and selling seals."""

from mypy_extensions import i64

from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.screen import Screen
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules.castle import price_of


def workers_brought(config: Config, screen: Screen, banners: i64 = 1) -> i64:
    """The workers that so many banners would bring, while the supply lasts."""
    return min(banners * config.workers_per_banner, screen.supply)


def use_banner(state: GameState) -> None:
    screen = state.mover()
    workers = workers_brought(state.config, screen)
    screen.banners -= 1
    screen.supply -= workers
    screen.workers += workers
    events.record_banner(state, workers)


def sell(state: GameState, family: i64, count: i64) -> None:
    screen, price = state.mover(), price_of(state.castle, family)
    screen.seals[family] -= count
    screen.banner_sales += count * price
    events.record_sell(state, family, count, price)
