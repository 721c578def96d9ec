# crenel: compile
"""Banners, and the sale of seals at the castle's prices."""

from mypy_extensions import i64

from crenel.games.arkadia.happenings import BANNER_USED, SOLD, SOLD_AT_CLOSE
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import FAMILIES


def workers_brought(table: Table) -> i64:
    """The workers that a banner would bring the mover, while the supply lasts."""
    return min(table.box.workers_per_banner, table.mover().supply)


def use_banner(table: Table) -> None:
    screen = table.mover()
    workers = workers_brought(table)
    screen.banners -= 1
    screen.supply -= workers
    screen.workers += workers
    table.announce(BANNER_USED, table.seat, workers, screen.banners)


def sell(table: Table, family: i64, count: i64) -> None:
    table.mover().banner_sales += _sale(table, SOLD, table.seat, family, count)


def closing_sale(table: Table) -> None:
    """At the end, all seals left are sold."""
    for seat in range(table.box.players):
        screen = table.screens[seat]
        for family in range(FAMILIES):
            count = screen.seals[family]
            if count > 0:
                screen.closing_sale += _sale(table, SOLD_AT_CLOSE, seat, family, count)


def _sale(table: Table, happening: i64, seat: i64, family: i64, count: i64) -> i64:
    price = table.castle.price(family)
    table.screens[seat].seals[family] -= count
    table.announce(happening, seat, family, count, price)
    return count * price
