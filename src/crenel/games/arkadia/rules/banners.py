# crenel: compile
"""Banners, and the sale of seals at the castle's prices."""

from mypy_extensions import i64

from crenel.games.arkadia.model.constants import FAMILIES
from crenel.games.arkadia.model.events import BANNER_USED, SOLD, SOLD_AT_CLOSE
from crenel.games.arkadia.model.state import GameState


def workers_brought(state: GameState) -> i64:
    """The workers that a banner would bring the mover, while the supply lasts."""
    return min(state.config.workers_per_banner, state.mover().supply)


def use_banner(state: GameState) -> None:
    screen = state.mover()
    workers = workers_brought(state)
    screen.banners -= 1
    screen.supply -= workers
    screen.workers += workers
    state.announce(BANNER_USED, state.seat, workers, screen.banners)


def sell(state: GameState, family: i64, count: i64) -> None:
    state.mover().banner_sales += _sale(state, SOLD, state.seat, family, count)


def closing_sale(state: GameState) -> None:
    """At the end, all seals left are sold."""
    for seat in range(state.config.players):
        screen = state.screens[seat]
        for family in range(FAMILIES):
            count = screen.seals[family]
            if count > 0:
                screen.closing_sale += _sale(state, SOLD_AT_CLOSE, seat, family, count)


def _sale(state: GameState, happening: i64, seat: i64, family: i64, count: i64) -> i64:
    price = state.castle.price(family)
    state.screens[seat].seals[family] -= count
    state.announce(happening, seat, family, count, price)
    return count * price
